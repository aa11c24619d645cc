"""A strategy that is a person's function, `guess(history, candidates)` or `guess(history)`.

It allocates.
"""

from picomind.breakers.base import Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.notation import format_code
from picomind.core.plain_values import code_text, parse_guess, plain_clue
from picomind.core.rules import MAX_LISTED, Rules
from picomind.core.scoring import Scorer
from picomind.core.space import Space
from picomind.core.workspace import Workspace
from picomind.native import integers
from picomind.text.errors import InputError
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picomind.native import ptr32

    Row = tuple[str, Any]

_MOST_REPEATS = 100
_ROWS_NAMED = 6


def fitting(codes: "Iterable[int]", guess: int, clue: int, scorer: Scorer) -> "list[int]":
    return [code for code in codes if scorer.clue(guess, code) == clue]


def every_code(rules: Rules) -> "ptr32":
    """In dictionary order."""
    codes = integers(rules.size)
    Space(rules).read(codes)
    return codes


def position(rows: "list[Any]") -> str:
    """As `picomind hint` takes it."""
    named = [
        "%s=%s" % (guess, clue if isinstance(clue, str) else "%d,%d" % clue)
        for guess, clue in rows[:_ROWS_NAMED]
    ]
    return (
        "after " + " ".join(named + ["..."] if len(rows) > _ROWS_NAMED else named)
        if rows
        else "at the first guess"
    )


def takes_candidates(function: "Any") -> bool:
    """MicroPython cannot tell, so there it must."""
    try:
        signature = __import__("inspect").signature(function)
    except (ImportError, AttributeError, ValueError):
        return True
    try:
        signature.bind(None, None)
    except TypeError:
        return False
    return True


def _check_for_an_end(rows: "list[Any]") -> None:
    if len(rows) > _MOST_REPEATS and len(rows) - len(set(rows)) > _MOST_REPEATS:
        raise InputError("never ends the game: it keeps repeating guesses")


def _read_answer(answer: object, rules: Rules) -> int:
    """The code that a function has returned, or an InputError that says what it did instead."""
    try:
        text = code_text(answer)
    except InputError:
        shown = quoted(repr(answer))[1:-1]
        raise InputError("returned %s, not a string or a tuple of digits" % shown)
    try:
        return parse_guess(text, rules)
    except InputError as error:
        raise InputError("returned an illegal guess (%s)" % error)


class Function(Breaker):
    uses_seed = False
    plays_hard = True
    function: "Any"
    lists = True
    """Whether the function takes the candidates. If not, the rules may be of any size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._seen = workspace.new_history()
        self._rows: list[Row] = []
        self._left: list[Any] = [every_code(self.rules) if self.lists else []]
        """The candidates before the first row, and after each."""

    @classmethod
    def objection(cls, rules: Rules) -> str:
        if rules.listable or not cls.lists:
            return ""
        return "is given every candidate, so at most %d; guess(history) takes none" % MAX_LISTED

    def ask(self, *arguments: object) -> object:
        return self.function(*arguments)

    def fault(self, reason: str) -> BaseException:
        return InputError("the strategy %s, %s" % (reason, position(self._rows)))

    def begin_search(self, history: History) -> None:
        shared = self._seen.shared_rows(history)
        del self._rows[shared:], self._left[shared + 1 :]
        for row in range(shared, history.turns):
            guess, clue = history.guesses[row], history.clues[row]
            self._rows.append((format_code(guess, self.rules), plain_clue(clue, self.rules)))
            self._left.append(fitting(self._left[-1], guess, clue, self.workspace.scorer))
        self._seen.copy_from(history)
        if not self.lists:
            self.workspace.candidates.begin(history, 1)

    def first_fitting(self) -> int:
        """Or NO_CODE. Without `lists`, once the search for one has ended."""
        candidates = self.workspace.candidates
        if self.lists:
            return self._left[-1][0] if self._left[-1] else NO_CODE
        return candidates.codes[0] if candidates.size else NO_CODE

    def search(self) -> bool:
        rules, rows = self.rules, self._rows
        if not (self.lists or self.workspace.candidates.step()):
            return False
        self.guess = self.first_fitting()
        if self.guess == NO_CODE:
            return True
        given: list[object] = [rows[:]]
        if self.lists:
            candidates = [""] * len(self._left[-1])  # at its full size, as a Pico may lack a gap
            for place, code in enumerate(self._left[-1]):
                candidates[place] = format_code(code, rules)
            given.append(candidates)
        answer = self.ask(*given)
        try:
            _check_for_an_end(rows)
            if len(rows) == len(self._seen.clues) - 1 and not rules.listable:
                raise InputError("has not won in %d guesses" % len(rows))
            self.guess = _read_answer(answer, rules)
            row = self.workspace.scorer.first_conflict(self.guess, self._seen) if rules.hard else -1
            if row >= 0:
                shown = format_code(self.guess, rules)
                raise InputError("returned %s, which does not fit row %d" % (shown, row + 1))
        except InputError as error:
            raise self.fault(str(error))
        return True
