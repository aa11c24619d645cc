"""The next fitting code in an order, for rules small enough to look at every code."""

from picomind.breakers.order import Order
from picomind.core.history import History
from picomind.core.listed_candidates import ListedCandidates
from picomind.core.workspace import Workspace


class ListedWalk:
    """Shows every candidate to the order: from memory if they surely fit there, or from a scan."""

    def __init__(self, workspace: Workspace, order: Order) -> None:
        self._candidates: ListedCandidates = workspace.candidates  # type: ignore[assignment]
        self._order = order
        self._chunk = workspace.limits.chunk
        self._in_memory = workspace.rules.size <= workspace.limits.listed
        self._history = History(0)
        self._next = 0

    def begin(self, history: History, start: int) -> None:
        self._history = history
        self._next = 0
        if self._in_memory:
            self._candidates.begin(history)
        else:
            self._candidates.scan.space.rewind()

    def step(self) -> bool:
        candidates = self._candidates
        if not self._in_memory:
            scan = candidates.scan
            self._order.show(scan.found, 0, scan.next_chunk(self._history))
            return not scan.space.left
        if not candidates.step():
            return False
        end = min(candidates.size, self._next + self._chunk)
        self._order.show(candidates.codes, self._next, end)
        self._next = end
        return end == candidates.size
