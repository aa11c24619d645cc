"""Finds the rows whose clue alone could be the wrong one."""

from picomind.core.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from picomind.core.candidates import Candidates

    class HasCandidates(Protocol):
        candidates: Candidates


class Suspects:
    """A row is a suspect if some code fits all the other rows.

    Call `begin` with a history that no code fits, then `step` until it returns True.
    """

    def __init__(self, workspace: "HasCandidates", others: History) -> None:
        """`others` is scratch space, as long as any history to come."""
        self._workspace = workspace
        self._others = others
        self.rows = bytearray(len(others.clues))
        """1 for each suspect."""
        self.count = 0
        self._history = others
        self._row = -1

    def begin(self, history: History) -> None:
        self._history = history
        self.count = 0
        self._row = history.turns
        self._next_row()

    def _next_row(self) -> None:
        self._row -= 1
        if self._row >= 0:
            self._others.copy_from(self._history, self._row)
            self._workspace.candidates.begin(self._others, 1)

    def step(self) -> bool:
        candidates = self._workspace.candidates
        if self._row >= 0 and candidates.step():
            self.rows[self._row] = candidates.count > 0
            self.count += self.rows[self._row]
            self._next_row()
        return self._row < 0

    def turns(self) -> "list[int]":
        """The suspects, counted from 1. Allocates."""
        return [row + 1 for row in range(self._history.turns) if self.rows[row]]
