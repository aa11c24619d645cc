"""What is left in a position, and why a guess is good there."""

import dataclasses

from picomind.breakers import live_strategy
from picomind.breakers.base import Breaker
from picomind.breakers.from_book import FromBook
from picomind.core.candidates import Candidates
from picomind.core.history import History
from picomind.core.limits import DESKTOP
from picomind.core.rng import Rng
from picomind.native import integers
from picomind_tools.jit.kernels import accelerate


@dataclasses.dataclass(frozen=True)
class Left:
    """The codes that fit. Unless `counted`, there are at least so many."""

    count: int
    counted: bool

    def __str__(self) -> str:
        return f"{'' if self.counted else 'at least '}{self.count} code{'s' * (self.count != 1)}"


def _finish(candidates: Candidates) -> None:
    while not candidates.step():
        pass


def find(candidates: Candidates, history: History) -> Left:
    candidates.begin(history)
    _finish(candidates)
    if not history.turns:
        return Left(candidates.rules.size, True)
    return Left(candidates.count, candidates.counted)


def count_all(candidates: Candidates, history: History) -> Left:
    """`find`, but a desktop goes through more codes than the handheld would."""
    from picomind.core.listed_candidates import ListedCandidates

    rules = candidates.rules
    left = find(candidates, history)
    if left.counted or (not accelerate() and rules.words):
        return left
    counter = ListedCandidates(rules, integers(1), bytearray(DESKTOP.chunk), Rng(), DESKTOP)
    counter.begin(history)
    _finish(counter)
    return Left(counter.count, True)


def why(candidates: Candidates, guess: int) -> str:
    """After `find`."""
    if candidates.counted and candidates.count == 1:
        return split_reason([1], candidates.codes[0] == guess)
    candidates.begin_split(guess)
    _finish(candidates)
    sizes = [size for size in candidates.classes if size]
    if not candidates.counted:
        share = f"{max(sizes) / sum(sizes):.0%}"
        return f"it splits a sample {len(sizes)} ways, and leaves at worst {share} of it"
    return split_reason(sizes, candidates.classes[candidates.rules.win] > 0)


def split_reason(sizes: list[int], may_win: bool) -> str:
    """From the sizes of a guess's classes."""
    if sizes == [1]:
        return "it is the only code that fits" if may_win else "it cannot win"
    wins = "; it may also win" * may_win
    ways = f"{len(sizes)} way{'s' * (len(sizes) > 1)}"
    return f"it splits {sum(sizes)} codes {ways}, and leaves at most {max(sizes)}{wins}"


def who_played(breaker: Breaker, name: str) -> str:
    """The strategy that made the last move, where `name` was asked for."""
    if not isinstance(breaker, FromBook):
        return name
    return live_strategy(breaker.rules) if breaker.searching else breaker.playing
