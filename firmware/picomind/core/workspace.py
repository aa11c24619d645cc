"""The memory that all thinking shares."""

from picomind.core._native import integers
from picomind.core.candidates import Candidates
from picomind.core.limits import HANDHELD, Limits
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.weigher import Weigher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.core._symmetry import Representatives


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
    ) -> None:
        self.rules = rules
        self.limits = limits
        self.open_book = open_book
        self.weigher = Weigher(rules, limits)
        self.rng = Rng()
        self.scorer = Scorer(rules.pegs)
        codes = integers(limits.listed)
        clues = bytearray(max(limits.listed, limits.chunk))
        self.representatives: Representatives | None = None
        # Imported on demand: a Pico keeps every imported module in its heap.
        if rules.listable:
            from picomind.core._listed_candidates import ListedCandidates

            listed = ListedCandidates(rules, codes, clues, self.rng, limits)
            self.candidates: Candidates = listed
            if not rules.words:
                from picomind.core import _symmetry

                # Guesses are weighed only once the scan for candidates is over.
                self.representatives = _symmetry.Representatives(rules, listed.scan.found)
        else:
            from picomind.core._searched_candidates import SearchedCandidates

            self.candidates = SearchedCandidates(rules, codes, clues, self.rng, limits)
