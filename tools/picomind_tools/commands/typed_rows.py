"""The rows of a game on a real board, as they were typed and as they are read."""

from collections.abc import Callable

from picomind.core.plain_values import parse_guess
from picomind.library.naming import as_option
from picomind.library.rows import RowReader
from picomind.text.errors import InputError
from picomind.text.words import quoted
from picomind.ui.words import mark_names
from picomind_tools.commands.reading import counts_either_way, tell
from picomind_tools.hints.adviser import Adviser, Rows
from picomind_tools.hints.clue_forms import clue_text

_OF_BULLS_AND_COWS = {"bulls-cows", "a-b"}


class TypedRows:
    """They are read together, so a later row may settle how an earlier one is meant."""

    def __init__(
        self, adviser_for: Callable[..., Adviser], style: str | None, has_own_rules: bool
    ) -> None:
        """`adviser_for` takes the guesses, which may show how the colours are written."""
        self._adviser_for = adviser_for
        self._style = style
        self._has_own_rules = has_own_rules
        self.typed: list[tuple[str, str]] = []
        self.rows: Rows = []
        self.confirmed: list[str] = []
        self.notations: list[str] = []
        self._said: list[str] = []

    def begin(self, typed: list[tuple[str, str]]) -> None:
        """With rules to suit these rows."""
        self.replace(typed, self._adviser_for(*(guess for guess, _ in typed)))

    def reader(self, adviser: Adviser | None = None) -> RowReader:
        reader = RowReader((adviser or self.adviser).rules, self._style, as_option)
        reader.confirmed = self.confirmed
        return reader

    def replace(self, typed: list[tuple[str, str]], adviser: Adviser | None = None) -> None:
        """Say what is new about how they are read; or raise InputError, and change nothing."""
        reader = self.reader(adviser)
        rows = reader.read(typed)
        notes = self._notes(typed, rows, reader)
        if new := [note for note in dict.fromkeys(notes) if note not in self._said]:
            tell("; ".join(new))
        self.adviser: Adviser = adviser or self.adviser
        self.adviser.either_way = counts_either_way([guess for guess, _ in typed], reader.rules)
        self.typed, self.rows, self._said = typed, rows, notes
        self.notations = reader.notations

    def _notes(self, typed: list[tuple[str, str]], rows: Rows, reader: RowReader) -> list[str]:
        rules, notes = reader.rules, []
        for (guess, text), (_, clue), notation in zip(typed, rows, reader.notations, strict=True):
            if rules.positional:
                notes.append(f"{quoted(text)} is {', '.join(mark_names(clue, rules.pegs))}")
            elif notation and text.strip() != clue_text(clue, rules):
                black = notation == "black-white" and not self._style
                notes.append(
                    f"{quoted(text)} is {clue_text(clue, rules)}{' (black is exact)' * black}"
                )
            try:
                parse_guess(guess, rules)
            except InputError:
                fault = "is in no word list" if rules.dictionary else "has a repeat"
                notes.append(f"{quoted(guess)} {fault}, but its clue counts")
        if not self._has_own_rules and not rules.words and _OF_BULLS_AND_COWS & {*reader.notations}:
            notes.append("for four different digits of ten, add --preset bulls-and-cows")
        return notes
