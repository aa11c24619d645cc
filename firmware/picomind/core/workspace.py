"""The memory that all thinking shares."""

from picomind.core.buffers import Buffers
from picomind.core.candidates import Candidates
from picomind.core.history import History
from picomind.core.limits import HANDHELD, Limits
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.weigher import Weigher
from picomind.native import integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.core.symmetry import Representatives


def open_shipped_book(name: str) -> "Any":
    """Open `books/NAME.book` of the installed package, or raise OSError."""
    package = __file__.replace("\\", "/").rsplit("/", 2)[0]
    return open("%s/books/%s.book" % (package, name), "rb")


class Workspace:
    """One search at a time may use it: whoever begins another abandons the last."""

    def __init__(
        self,
        rules: Rules,
        limits: Limits = HANDHELD,
        open_book: "Callable[[str], Any]" = open_shipped_book,
        buffers: "Buffers | None" = None,
    ) -> None:
        """Nothing is written to `buffers` before the first search begins."""
        # First, while the gaps in the heap are at their largest: one kernel takes 5 KB.
        finder: Any
        if rules.listable:
            from picomind.core.listed_candidates import ListedCandidates as finder
        else:
            from picomind.core.searched_candidates import SearchedCandidates as finder
        self.rules = rules
        self.limits = limits
        self.open_book = open_book
        table = buffers.table if buffers else None
        self.weigher = Weigher(rules, limits, table)
        self.rng = Rng()
        self.scorer = Scorer(rules.pegs)
        codes = buffers.codes if buffers else integers(limits.listed)
        clues = buffers.clues if buffers else bytearray(max(limits.listed, limits.chunk))
        self._representatives: Representatives | None = None
        if rules.listable:
            candidates = finder(rules, codes, clues, self.rng, limits)
        else:
            candidates = finder(rules, codes, clues, self.rng, limits, table)
        self.candidates: Candidates = candidates

    def new_history(self) -> History:
        return History(self.limits.turns)

    @property
    def representatives(self) -> "Representatives | None":
        """Of colours, if they can be listed. This allocates the first time."""
        if not self._representatives and self.rules.listable and not self.rules.words:
            from picomind.core.symmetry import Representatives

            # Guesses are weighed only once the scan for candidates is over.
            listed: Any = self.candidates
            self._representatives = Representatives(self.rules, listed.scan.found)
        return self._representatives
