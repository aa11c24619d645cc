"""The rows of a game on a real board, as they were typed and as they are read."""

from picomind.core.notation import parse_code
from picomind.core.plain_values import any_guess
from picomind.text.words import quoted
from picomind_tools.commands.reading import tell
from picomind_tools.hints.adviser import Adviser, Rows
from picomind_tools.hints.clue_reader import ClueReader


class TypedRows:
    """They are read together, so a later row may change how an earlier one is understood."""

    def __init__(self, adviser: Adviser, reader: ClueReader) -> None:
        self.adviser = adviser
        self.reader = reader
        self.typed: list[tuple[str, str]] = []
        self.rows: Rows = []
        self._said: list[str] = []

    def replace(self, typed: list[tuple[str, str]], adviser: Adviser | None = None) -> None:
        """Say what is new about how they are read; or raise InputError, and change nothing."""
        adviser = adviser or self.adviser
        guesses = [parse_code(guess, any_guess(adviser.rules)) for guess, _ in typed]
        clues, notes = self.reader.read([clue for _, clue in typed], adviser.rules)
        for (text, _), guess in zip(typed, guesses, strict=True):
            if not adviser.allows(guess):
                fault = "is in no word list" if adviser.rules.dictionary else "has a repeat"
                notes.append(f"{quoted(text)} {fault}, but its clue counts")
        if new := [note for note in dict.fromkeys(notes) if note not in self._said]:
            tell("; ".join(new))
        self.adviser, self.typed, self._said = adviser, typed, notes
        self.rows = list(zip(guesses, clues, strict=True))
