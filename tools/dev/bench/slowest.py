"""Finds the positions in which a Pico thinks longest, by counting its work on the desktop."""

import copy
import dataclasses
from collections.abc import Iterable, Iterator
from unittest import mock

from picomind.breakers import live_strategy, make_breaker
from picomind.core.history import History
from picomind.core.limits import HANDHELD, THUMB_STEP_PAIRS
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.weigher import GUESS_OVERHEAD
from picomind.core.workspace import Workspace
from picomind.library.positions import secrets_of
from picomind.library.referee import Referee
from picomind.native import ptr32
from picomind_tools.jit.kernels import accelerate
from picomind_tools.stats.partitions import distinct_openings

ONE_STEP_STRATEGIES = ("knuth", "most-parts", "expected-size", "entropy")
_STEP_PAIRS = 18_000
"""What a step costs apart from its weighing, the handheld's tick included, counted in pairs."""

Rows = tuple[tuple[int, int], ...]


@dataclasses.dataclass(frozen=True)
class Position:
    """`rows` are (guess, clue) as the firmware packs them. `work` is counted in pairs."""

    strategy: str
    rows: Rows
    guess: int
    work: int

    def history(self) -> History:
        return _history(self.rows)


def _history(rows: Rows) -> History:
    history = History()
    for row in rows:
        history.add(*row)
    return history


def _think(rules: Rules, strategy: str, rows: Rows) -> Position:
    """In a fresh workspace, as for a first hint: nothing is known from earlier moves."""
    limits = copy.copy(HANDHELD)
    limits.step_pairs = THUMB_STEP_PAIRS
    breaker = make_breaker(strategy, Workspace(rules, limits))
    weigher = breaker.workspace.weigher
    weigh = weigher.weigh
    work = 0

    def counting(guesses: ptr32, first: int, end: int) -> int:
        nonlocal work
        weighed = weigh(guesses, first, end)
        work += weighed * (weigher.size + GUESS_OVERHEAD)
        return weighed

    with mock.patch.object(weigher, "weigh", counting):
        breaker.begin(_history(rows))
        while not breaker.step():
            work += _STEP_PAIRS
    return Position(strategy, rows, breaker.guess, work)


def _tree_positions(rules: Rules, strategy: str) -> set[Rows]:
    referee = Referee(make_breaker(strategy, Workspace(rules)))
    games = (tuple(referee.play(secret)) for secret in secrets_of(rules))
    return {rows[:turn] for rows in games for turn in range(len(rows))}


def _random_positions(rules: Rules, count: int, seed: int) -> Iterator[Rows]:
    """One to three random guesses, honestly answered."""
    rng = Rng(seed)
    scorer = Scorer(rules.pegs)
    for _ in range(count):
        secret = rules.random_code(rng)
        guesses = [rules.random_code(rng) for _ in range(1 + rng.below(3))]
        yield tuple((guess, scorer.clue(guess, secret)) for guess in guesses)


def _slowest(rules: Rules, strategies: Iterable[str], positions: list[Rows]) -> Position:
    thought = (_think(rules, name, rows) for name in strategies for rows in positions)
    return max(thought, key=lambda position: position.work)


def _first_rows(rules: Rules) -> list[Rows]:
    """Every clue for every kind of opening. All other first guesses are relabellings of these."""
    return [((guess, clue),) for guess in distinct_openings(rules) for clue in rules.clues]


def slow_classic_moves(
    strategies: Iterable[str] = ONE_STEP_STRATEGIES, random: int = 200, seed: int = 0
) -> list[Position]:
    """Of 4x6: for each strategy the opening, and the most work after each first guess and later.

    The search covers every first guess and clue, each played twice too, Knuth's tree, and `random`
    other positions. Counted work only ranks positions of one kind, so all are to be timed.
    """
    accelerate()
    rules = Rules()
    first = _first_rows(rules)
    later = [*sorted(_tree_positions(rules, "knuth")), *_random_positions(rules, random, seed)]
    kinds: list[list[Rows]] = [[()], [2 * first[0]], [2 * rows for rows in first], later]
    kinds += [[rows for rows in first if rows[0][0] == guess] for guess in distinct_openings(rules)]
    return [_slowest(rules, [name], positions) for name in strategies for positions in kinds]


def slow_super_hint(random: int = 200, seed: int = 0) -> Position:
    """Of 5x8, over every clue for every kind of opening, and `random` other positions."""
    accelerate()
    rules = Rules(5, 8)
    positions: list[Rows] = [(), *_random_positions(rules, random, seed)]
    positions += _first_rows(rules)
    return _slowest(rules, [live_strategy(rules)], positions)
