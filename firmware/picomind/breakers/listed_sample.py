"""A sample of the candidates of listable rules that is the same within any limits."""

from picomind.core.history import History
from picomind.core.listed_candidates import ListedCandidates, _sample
from picomind.core.workspace import Workspace
from picomind.native import integers


class ListedSample:
    """After `begin` and enough of `step`, the sample is `codes[:size]`.

    The workspace's candidates will not do: their number and order depend on its memory, and on
    what it was asked before.
    """

    def __init__(self, workspace: Workspace, room: int) -> None:
        candidates: ListedCandidates = workspace.candidates  # type: ignore[assignment]
        self.codes = integers(room)
        self.size = 0
        self._scan = candidates.scan
        self._rng = workspace.rng
        self._history = History(0)
        self._seen = 0

    def begin(self, history: History) -> None:
        self._history = history
        self._seen = 0
        self._scan.space.rewind()

    def step(self) -> bool:
        scan = self._scan
        room = len(self.codes)
        length = scan.next_chunk(self._history)
        self._rng.state = _sample(scan.found, length, self.codes, room, self._seen, self._rng.state)
        self._seen += length
        self.size = min(self._seen, room)
        return not scan.space.left
