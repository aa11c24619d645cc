"""What the strategies share that go their way without looking for the candidates."""

from picomind.breakers.base import Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History


class Checked(Breaker):
    """Before each move it still makes sure that one code fits, so a wrong clue is noticed."""

    uses_seed = False

    def begin_search(self, history: History) -> None:
        self.workspace.candidates.begin(history, 1)

    def search(self) -> bool:
        candidates = self.workspace.candidates
        if not candidates.step():
            return False
        self.guess = self.move(self._history, candidates.codes[0]) if candidates.size else NO_CODE
        return True

    def move(self, history: History, candidate: int) -> int:
        """For a strategy to define: the next guess, given any one code that fits."""
        raise NotImplementedError
