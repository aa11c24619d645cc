"""Compares a guess that was played with the best one, by the most codes that each could leave."""

from picomind.core._native import const
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.game._codemaker import largest_class
from picomind.game._mind import Mind

_CHOOSING = const(0)
_LISTING = const(1)
_SPLITTING_PLAYED = const(2)
_SPLITTING_BEST = const(3)


class Review:
    """Call `choose` and `begin`, then `step` until it returns True.

    Of `codes` candidates the guess played could leave `played_leaves`, and `best` could leave
    `best_leaves`. Unless `counted`, these are the numbers of a sample.
    """

    def __init__(self, mind: Mind, before: History) -> None:
        self._mind = mind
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
        self._mind.reviewer.new_game()
        self._mind.reviewer.begin(self._before)
        self._stage = _CHOOSING

    def step(self) -> bool:
        candidates = self._mind.candidates
        if not (self._mind.reviewer.step() if self._stage == _CHOOSING else candidates.step()):
            return False
        if self._stage == _CHOOSING:
            self.best = self._mind.reviewer.guess
            candidates.begin(self._before)
        elif self._stage == _LISTING:
            self.counted = candidates.counted
            self.codes = candidates.count if self.counted else candidates.size
            candidates.begin_split(self.played)
        elif self._stage == _SPLITTING_PLAYED:
            self.played_leaves = largest_class(candidates)
            candidates.begin_split(self.best)
        else:
            self.best_leaves = largest_class(candidates)
            if self.played_leaves <= self.best_leaves:
                self.best = self.played
                self.best_leaves = self.played_leaves
            return True
        self._stage += 1
        return False
