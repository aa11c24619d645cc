"""The codes that fit some rows, gone through one by one."""

from picomind.breakers.function import every_code
from picomind.core.notation import format_code
from picomind.core.rules import MAX_LISTED, Rules
from picomind.core.scoring import Scorer
from picomind.native import integers
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.native import ptr32


class Contradiction(InputError):
    """No code fits the history."""


def scorer_for(rules: Rules) -> Scorer:
    if not rules.positional:
        return Scorer(rules.pegs)
    from picomind.library.marked import MarkScorer

    return MarkScorer(rules.pegs)


def secrets_of(rules: Rules) -> "ptr32":
    """Every code, in order."""
    if not rules.listable:
        raise InputError("%s make too many codes to list; the limit is %d" % (rules, MAX_LISTED))
    return every_code(rules)


def classes_of(guess: int, codes: "ptr32", rules: Rules, scorer: Scorer) -> "dict[int, list[int]]":
    """The codes, by the clue that they give."""
    clues: Any = integers(len(codes)) if rules.positional else bytearray(len(codes))
    scorer.clues(guess, codes, len(codes), clues)
    classes: dict[int, list[int]] = {}
    for code, clue in zip(codes, clues):
        if clue in classes:
            classes[clue].append(code)
        else:
            classes[clue] = [code]
    return classes


def codes_left(rows: "list[tuple[int, int]]", rules: Rules) -> "ptr32":
    """In order. Raises Contradiction if none fits."""
    codes, scorer = secrets_of(rules), scorer_for(rules)
    for number, (guess, clue) in enumerate(rows, 1):
        fitting = classes_of(guess, codes, rules, scorer).get(clue)
        if not fitting:
            raise Contradiction(
                "no code fits: row %d (%s) cannot be true with those before it"
                % (number, format_code(guess, rules))
            )
        codes = type(codes)("i", fitting)
    return codes
