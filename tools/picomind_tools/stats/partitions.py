"""How a first guess splits the codes."""

import itertools
import math
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator

from picomind.core.codes import PEG_BITS, exact_of, misplaced_of, peg_at
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.library.positions import secrets_of


def pack(pegs: Iterable[int]) -> int:
    code = 0
    for peg in pegs:
        code = code << PEG_BITS | peg
    return code


def clue_key(clue: int) -> str:
    return f"{exact_of(clue)},{misplaced_of(clue)}"


def _weighted_codes(guess: int, rules: Rules) -> Iterator[tuple[int, int]]:
    """Codes, and how many each stands for.

    Colours that are not in the guess all score alike, so one of them stands for the rest. That
    leaves at most 7**6 codes, even of the 309 million words of six letters.
    """
    used = {peg_at(guess, position, rules.pegs) for position in range(rules.pegs)}
    others = [colour for colour in range(rules.colours) if colour not in used]
    for pegs in itertools.product([*used, *others[:1]], repeat=rules.pegs):
        free = pegs.count(others[0]) if others else 0
        if rules.repeats:
            yield pack(pegs), len(others) ** free
        elif len(used.intersection(pegs)) + free == rules.pegs:
            yield pack(pegs), math.perm(len(others), free)


def partition(guess: int, rules: Rules) -> dict[int, int]:
    """The size of each class that is not empty, by clue, in order."""
    if rules.dictionary:
        weights = dict.fromkeys(secrets_of(rules), 1)
    else:
        weights = dict(_weighted_codes(guess, rules))
    clues = bytearray(len(weights))
    Scorer(rules.pegs).clues(guess, array("i", weights), len(weights), clues)
    classes: Counter[int] = Counter()
    for clue, weight in zip(clues, weights.values(), strict=True):
        classes[clue] += weight
    return {clue: classes[clue] for clue in rules.clues if classes[clue]}


def _patterns(pegs: int, longest: int) -> Iterator[tuple[int, ...]]:
    """The ways to share out the pegs in runs that never grow."""
    if not pegs:
        yield ()
    for run in range(min(pegs, longest), 0, -1):
        for rest in _patterns(pegs - run, run):
            yield (run, *rest)


def distinct_openings(rules: Rules) -> list[int]:
    """The lowest code of each pattern of repeats, in order. For rules without a dictionary."""
    return sorted(
        pack(colour for colour, run in enumerate(runs) for _ in range(run))
        for runs in _patterns(rules.pegs, rules.pegs if rules.repeats else 1)
        if len(runs) <= rules.colours
    )
