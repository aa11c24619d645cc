"""The strategies for positional clues: `most-parts`, and `lookahead`."""

from array import array

from picomind.breakers.base import Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.library.lookahead import Lookahead, most_parts
from picomind.library.marked import MarkedCandidates, MarkedWorkspace
from picomind.native import ON_PICO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.native import ptr32

# The most guesses times candidates for a move: within a handheld's limits, and with none.
_FEW_PAIRS = 1 << 21
_MANY_PAIRS = 1 << 26
_MOST_LOOKED_AHEAD = 400  # candidates


def _spread(codes: "ptr32", count: int) -> "ptr32":
    """At most that many, evenly."""
    return array("i", [codes[at] for at in range(0, len(codes), -(-len(codes) // count))])


class MostParts(Breaker):
    uses_seed = False
    plays_hard = True
    looks_ahead = False

    def __init__(self, workspace: MarkedWorkspace) -> None:
        super().__init__(workspace)
        self._pairs = _FEW_PAIRS if workspace.limits.move_pairs else _MANY_PAIRS
        self._all = array("i", sorted(set(self.rules.others).union(workspace.secrets)))
        self._allowed = MarkedCandidates(self.rules, self._all, workspace.new_history())

    def begin_search(self, history: History) -> None:
        self.workspace.candidates.begin(history)
        if self.rules.hard:
            self._allowed.begin(history)

    def search(self) -> bool:
        codes = self.workspace.candidates.codes
        guesses = self._allowed.codes if self.rules.hard else self._all
        self.guess = self.best_among(codes, guesses) if codes else NO_CODE
        return True

    def best_among(self, codes: "ptr32", guesses: "ptr32 | None" = None) -> int:
        """The guess for those candidates. Both are in order."""
        guesses = guesses or self._all
        size, pegs = len(codes), self.rules.pegs
        if size <= self.rules.win + 1:
            guess, parts = most_parts(codes, codes, pegs)
            if parts == size:
                return guess
        pairs = size * len(guesses)
        if pairs > self._pairs:
            self.sampled = True
            share = max(1, self._pairs // size // 2)
            return most_parts(_spread(codes, share) + _spread(guesses, share), codes, pegs)[0]
        small = size <= _MOST_LOOKED_AHEAD and 8 * pairs <= self._pairs and not ON_PICO
        if self.looks_ahead and small:
            return Lookahead(guesses, codes, pegs, self.rules.hard).best()[1]
        return most_parts(guesses, codes, pegs)[0]


class LookingAhead(MostParts):
    looks_ahead = True
