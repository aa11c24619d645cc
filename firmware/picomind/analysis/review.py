"""Compares a guess that was played with the best one, by the most codes that each could leave."""

from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from picomind.breakers.base import Breaker
    from picomind.core.candidates import Candidates

    class Solvers(Protocol):
        candidates: Candidates
        reviewer: Breaker


_CHOOSING = const(0)
_LISTING = const(1)
_SPLITTING_PLAYED = const(2)
_SPLITTING_BEST = const(3)


class Review:
    """Call `choose` and `begin`, then `step` until it returns True.

    Of `codes` candidates the guess played could leave `played_leaves`, and `best` could leave
    `best_leaves`. Unless `counted`, these are the numbers of a sample.
    """

    def __init__(self, solvers: "Solvers", before: History) -> None:
        self._solvers = solvers
        self._before = before
        self.row = -1
        self.played = self.best = NO_CODE
        self.codes = self.played_leaves = self.best_leaves = 0
        self.counted = True
        self._stage = _CHOOSING

    def choose(self, history: History, row: int) -> None:
        self.row = row
        self.played = history.guesses[row]

    def begin(self, history: History) -> None:
        self._before.copy_from(history)
        self._before.turns = self.row
        self._solvers.reviewer.new_game()
        self._solvers.reviewer.begin(self._before)
        self._stage = _CHOOSING

    def step(self) -> bool:
        candidates = self._solvers.candidates
        if not (self._solvers.reviewer.step() if self._stage == _CHOOSING else candidates.step()):
            return False
        if self._stage == _CHOOSING:
            self.best = self._solvers.reviewer.guess
            candidates.begin(self._before)
        elif self._stage == _LISTING:
            self.counted = candidates.counted
            self.codes = candidates.count if self.counted else candidates.size
            candidates.begin_split(self.played)
        elif self._stage == _SPLITTING_PLAYED:
            self.played_leaves = candidates.largest_class()
            candidates.begin_split(self.best)
        else:
            self._compare(candidates.largest_class())
            return True
        self._stage += 1
        return False

    def _compare(self, best_leaves: int) -> None:
        self.best_leaves = min(best_leaves, self.played_leaves)
        if self.played_leaves <= best_leaves:
            self.best = self.played


class MarkedReview(Review):
    """For positional clues, where `best` is only what a hint would have been."""

    def step(self) -> bool:
        adviser: Any = self._solvers.reviewer
        if not adviser.step():
            return False
        self.best, self.codes = adviser.guess, adviser.size
        self.counted = adviser.counted and adviser.count == adviser.size
        self.played_leaves = adviser.most_left(self.played)
        self._compare(adviser.most_left(self.best))
        return True
