"""What the strategies share that play any code that fits the clues they have in mind."""

from picomind.breakers.base import Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.rng import mix
from picomind.core.workspace import Workspace
from picomind.native import const, micropython, ptr32

_CHECKING = const(0)
_CHOOSING = const(1)


@micropython.viper
def _pick(codes: ptr32, length: int, played: ptr32, turns: int, salt: int) -> int:
    """One that has not been played, or -1. The order of `codes` makes no difference."""
    best = -1
    least = 1 << 20
    while length:
        length -= 1
        code = codes[length]
        rank = ((code ^ salt) & 0x7FFF) * 27893 + ((code ^ salt) >> 15) * 10007
        rank = ((rank ^ rank >> 13) & 0x7FFF) * 20219 >> 10
        if rank < least or (rank == least and code < best):
            turn = 0
            while turn < turns and played[turn] != code:
                turn += 1
            if turn == turns:
                best = code
                least = rank
    return best


class Fallible(Breaker):
    """It never repeats a guess, and it does notice when no code fits."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._in_mind = History(workspace.limits.turns)
        self._phase = _CHECKING
        self._salt = 0

    def overlooks(self, age: int) -> bool:
        """For a strategy to define: whether to miss the row that many guesses before the last."""
        return False

    def begin_search(self, history: History) -> None:
        self._salt = mix(max(self.seed, 0), 0)
        for row in range(history.turns):
            self._salt = mix(self._salt ^ history.guesses[row], history.clues[row])
        self.workspace.rng.seed(self._salt, 1)
        self._in_mind.turns = 0
        for row in range(history.turns):
            if not self.overlooks(history.turns - 1 - row):
                self._in_mind.add(history.guesses[row], history.clues[row])
        self._phase = _CHECKING
        self.workspace.candidates.begin(history)

    def search(self) -> bool:
        candidates = self.workspace.candidates
        history = self._history
        if not candidates.step():
            return False
        guess = _pick(candidates.codes, candidates.size, history.guesses, history.turns, self._salt)
        if self._phase == _CHOOSING:
            self.guess = self.guess if guess == NO_CODE else guess
            return True
        # After a win, the one code that fits has been played.
        self.guess = candidates.codes[0] if candidates.size and guess == NO_CODE else guess
        if guess == NO_CODE or self._in_mind.turns == history.turns:
            return True
        self._phase = _CHOOSING
        candidates.begin(self._in_mind)
        return False
