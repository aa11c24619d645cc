"""Guesses on when no code fits, by taking any one clue to be wrong."""

from picomind.breakers.base import Breaker
from picomind.breakers.prices import price_pairs
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.weigher import GUESS_OVERHEAD
from picomind.core.workspace import Workspace
from picomind.native import const, integers, micropython, ptr32

_LISTING = const(0)
_CANDIDATES = const(1)
_OTHERS = const(2)
_SAMPLE = const(64)  # for rules whose codes do not all fit in memory
_SALT = const(400)


@micropython.viper
def _append(pool: ptr32, size: int, codes: ptr32, length: int) -> int:
    while length:
        length -= 1
        pool[size + length] = codes[length]
    return 0


class Forgiving(Breaker):
    """For a history that no code fits. Its candidates are the codes that fit all rows but one.

    It plays the guess that leaves the fewest of them on average, which need not be one of them:
    candidates alone would take up to 11 guesses in the classic game. `guess` is NO_CODE if there
    is none. There are `count` of them; or at least so many, unless `counted`.
    """

    def __init__(self, workspace: Workspace, others: History) -> None:
        """`others` is scratch space, as long as any history to come."""
        super().__init__(workspace)
        self._others = others
        self._representatives = workspace.representatives
        room = workspace.weigher.room
        small = self.rules.size <= workspace.limits.listed
        self._pool = integers(room if small else min(room, _SAMPLE))
        self._phase = self._row = self._size = self._weighed = self.count = 0
        self.counted = True

    def begin_search(self, history: History) -> None:
        self.workspace.rng.seed(0, _SALT + history.turns)
        self._phase = _LISTING
        self._size = self._weighed = self.count = 0
        self.counted = True
        self._leave_out(history.turns - 1)

    def _leave_out(self, row: int) -> None:
        self._row = row
        self._others.copy_from(self._history, row)
        self.workspace.candidates.begin(self._others)

    def search(self) -> bool:
        if self._phase == _LISTING:
            return self.workspace.candidates.step() and self._listed()
        done = self._weigh_candidates() if self._phase == _CANDIDATES else self._weigh_others()
        self.guess = self.workspace.weigher.best_guess()
        return done

    def _listed(self) -> bool:
        """No code is found twice, as each fails the row that was left out."""
        candidates = self.workspace.candidates
        length = min(candidates.size, len(self._pool) - self._size)
        _append(self._pool, self._size, candidates.codes, length)
        self._size += length
        self.count += candidates.count
        self.counted = self.counted and candidates.counted
        if self._row:
            self._leave_out(self._row - 1)
        elif self._size:
            self.workspace.weigher.load(self._pool, self._size, price_pairs)
            self._phase = _CANDIDATES
        else:
            self.guess = NO_CODE
            return True
        return False

    def _weigh_candidates(self) -> bool:
        weigher = self.workspace.weigher
        end = min(self._size, self._weighed + weigher.per_step())
        weigher.weigh(self._pool, self._weighed, end)
        self._weighed = end
        if end < self._size:
            return False
        weigher.stop_at_ideal(True)
        others = self._representatives
        if others is None or weigher.stopped():
            return True
        others.begin(self._history, self._pool, 0)
        self._phase = _OTHERS
        return False

    def _weigh_others(self) -> bool:
        weigher = self.workspace.weigher
        others = self._representatives
        assert others
        pairs = self.workspace.limits.step_pairs
        length = others.read(len(others.guesses), pairs, self._size + GUESS_OVERHEAD)
        weigher.weigh(others.guesses, 0, length)
        return others.finished() or weigher.stopped()
