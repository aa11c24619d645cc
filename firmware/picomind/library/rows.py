"""The rows of a game that is played elsewhere, read together: for the library and for `hint`."""

from picomind.core.notation import checked_clue, parse_code
from picomind.core.plain_values import any_guess
from picomind.core.rules import Rules
from picomind.text.clue_words import STYLES
from picomind.text.clues import ClueReader
from picomind.text.errors import InputError
from picomind.text.marks import parse_marks
from picomind.text.parsing import parse_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picomind.library.naming import Naming


class RowReader:
    def __init__(self, rules: Rules, style: "str | None", naming: "Naming") -> None:
        if style is not None and rules.positional:
            raise InputError("%s is for clues that count; leave it out" % naming("clue_style"))
        self.rules = rules
        self._style = "" if style is None else parse_choice(style, naming("clue_style"), STYLES)
        self._naming = naming
        self.confirmed: list[str] = []
        """The notations that the player has said are theirs."""
        self.notations: list[str] = []
        """That of each row that was last read: see `ClueReader.read`."""

    def read(self, typed: "Sequence[tuple[str, str]]") -> "list[tuple[int, int]]":
        """From the text of each guess and clue. An InputError may have the `readings`."""
        rules = self.rules
        reader = ClueReader(rules.pegs, self.confirmed, self._style)
        reader.hear([clue for _, clue in typed])
        rows, notations = [], []
        for number, (guess, text) in enumerate(typed, 1):
            code = parse_code(guess, any_guess(rules))
            try:
                if rules.positional:
                    clue, notation = parse_marks(text, rules.pegs, rules.words), "marks"
                else:
                    counts, notation = reader.read(text, rules.words)
                    clue = checked_clue(counts, rules)
            except InputError as error:
                worded = InputError("row %d: %s%s" % (number, error, self._remedy(text, error)))
                worded.readings = getattr(error, "readings", {})  # type: ignore[attr-defined]
                raise worded
            rows.append((code, clue))
            notations.append(notation)
        self.notations = notations
        return rows

    def _remedy(self, text: str, error: InputError) -> str:
        readings = getattr(error, "readings", {})
        styles = [readings[counts] for counts in sorted(readings)[::-1]]
        if styles and all(style in STYLES for style in styles):
            return ", or add " + " or ".join([self._naming("clue_style", each) for each in styles])
        try:
            parse_marks(text, self.rules.pegs)
        except InputError:
            return ""
        remedy = "; or if that is a mark for each place, add " + self._naming("clues", "positional")
        return "" if self.rules.positional else remedy
