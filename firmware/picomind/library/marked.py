"""Positional clues in the shapes that counted ones have, so that all else serves both."""

from picomind.breakers.function import every_code
from picomind.core.candidates import ALL, Candidates
from picomind.core.history import History
from picomind.core.limits import Limits
from picomind.core.marks import keep_marked, mark_codes
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.workspace import Workspace
from picomind.native import clear, integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.native import ptr32


class MarkScorer(Scorer):
    def clue(self, guess: int, secret: int) -> int:
        self._code[0] = secret
        mark_codes(guess, self.pegs, self._code, 1, self._code)
        return self._code[0]

    def clues(self, guess: int, codes: "ptr32", length: int, out: "Any") -> None:
        """`out` holds integers, as marks do not fit a byte."""
        mark_codes(guess, self.pegs, codes, length, out)


class MarkedHistory(History):
    def __init__(self, capacity: int) -> None:
        super().__init__(capacity)
        self.clues = integers(capacity)  # type: ignore[assignment]

    def row(self, row: int) -> "tuple[int, int]":
        return self.guesses[row], self.clues[row]

    def shared_rows(self, other: "Any") -> int:
        row = 0
        while row < min(self.turns, other.turns) and self.row(row) == other.row(row):
            row += 1
        return row


def marked_as(codes: "ptr32", guess: int, marks: int, pegs: int) -> "ptr32":
    """Those that give the guess these marks."""
    kept, given = codes[:], integers(len(codes))
    mark_codes(guess, pegs, kept, len(kept), given)
    return kept[: keep_marked(kept, given, len(kept), marks)]


class MarkedCandidates(Candidates):
    """Those of `codes` that fit, in order. Each position is worked out from the one before."""

    def __init__(self, rules: Rules, codes: "ptr32", seen: History) -> None:
        self.rules = rules
        self.counted = True
        self.classes = integers(rules.win + 1)
        self._seen = seen
        self._left = [codes]

    def begin(self, history: History, enough: int = ALL) -> None:
        left = self._left
        del left[self._seen.shared_rows(history) + 1 :]
        for row in range(len(left) - 1, history.turns):
            guess, marks = history.guesses[row], history.clues[row]
            left.append(marked_as(left[-1], guess, marks, self.rules.pegs))
        self._seen.copy_from(history)
        self.codes = left[-1]
        self.size = self.count = len(self.codes)

    def step(self) -> bool:
        return True

    def begin_split(self, guess: int) -> None:
        marks = integers(self.size)
        mark_codes(guess, self.rules.pegs, self.codes, self.size, marks)
        clear(self.classes, len(self.classes))
        for each in marks:
            self.classes[each] += 1


class MarkedWorkspace(Workspace):
    def __init__(self, rules: Rules, limits: Limits) -> None:
        self.rules = rules
        self.limits = limits
        self.scorer = MarkScorer(rules.pegs)
        self.secrets = every_code(rules)
        self.candidates = MarkedCandidates(rules, self.secrets, self.new_history())

    def new_history(self) -> History:
        return MarkedHistory(self.limits.turns)
