"""`hint --follow`: goes along with a game on a real board, a typed line at a time."""

import sys

from picomind.core.notation import format_code, parse_code
from picomind.core.rules import MAX_TURNS
from picomind.text.errors import InputError
from picomind.text.parsing import parse_number
from picomind.text.words import quoted
from picomind_tools.commands.reading import split_rows, tell
from picomind_tools.commands.typed_rows import TypedRows
from picomind_tools.hints.clue_forms import clue_text
from picomind_tools.hints.report import Report
from picomind_tools.io.text import typed_lines

_HOW = "type its clue, or GUESS=CLUE for another guess; or undo, rows, fix, secret or quit"
_LONGEST_LINE = 200


class Follower:
    """A faulty line changes nothing."""

    def __init__(self, game: TypedRows) -> None:
        self._game = game
        self._report = Report(game.adviser, following=True)
        self._asked: tuple[str, dict[tuple[int, int], str]] = "", {}
        """The guess whose clue had two readings, and those."""
        self._suggested: str | None = None

    def run(self, as_json: bool) -> None:
        """Until it is solved, or the input ends."""
        game = self._game
        self._suggested = self._report.show(game.rows, as_json)
        if sys.stdin.isatty():
            tell(_HOW)
        for line in filter(None, map(str.strip, typed_lines())):
            if line.lower() in ("quit", "q", "exit"):
                return
            try:
                if not self._obey(line):
                    continue
            except InputError as error:
                tell(str(error))
                continue
            carried_on, self._asked = self._report.carries_on, ("", {})
            self._report.adviser = game.adviser
            self._suggested = self._report.show(game.rows, as_json)
            if self._solved(carried_on):
                return

    def _solved(self, carried_on: bool) -> bool:
        """A win that is the first sign of a wrong clue may be the slip, and can still be fixed."""
        rows, rules = self._game.rows, self._game.adviser.rules
        if not (self._suggested and any(clue == rules.win for _, clue in rows)):
            return False
        if not self._report.carries_on:
            return True
        guess, clue = rows[-1]
        return carried_on and clue == rules.win and self._suggested == format_code(guess, rules)

    def _obey(self, line: str) -> bool:
        """Return whether there is new advice."""
        game, adviser = self._game, self._game.adviser
        if len(line) > _LONGEST_LINE:
            raise InputError(f"that is over the limit of {_LONGEST_LINE} characters; give one row")
        match line.lower().split(None, 2):
            case ["help" | "?"]:
                raise InputError(_HOW)
            case ["rows"]:
                for number, (guess, clue) in enumerate(game.rows, 1):
                    code = format_code(guess, adviser.rules)
                    print(number, code, clue_text(clue, adviser.rules), file=sys.stderr)
                return False
            case ["undo" | "u"] | ["fix", _, _] if not game.rows:
                raise InputError("there is no row to take back")
            case ["undo" | "u"]:
                game.replace(game.typed[:-1])
            case ["fix", number_text, text]:
                row = parse_number(number_text, "the row", 1, len(game.rows)) - 1
                fixed = (game.typed[row][0], text)
                game.confirmed += filter(None, game.notations)  # that row may have settled them
                game.replace([*game.typed[:row], fixed, *game.typed[row + 1 :]])
            case ["secret", *pegs] if pegs:
                adviser.secret = parse_code(" ".join(pegs), adviser.rules)
            case _:
                self._add(*self._row_of(line))
        return True

    def _is_clue(self, text: str) -> bool:
        rules = self._game.adviser.rules
        try:
            self._game.reader().read([(format_code(rules.first_code, rules), text)])
        except InputError as error:
            return bool(getattr(error, "readings", None))
        return True

    def _row_of(self, line: str) -> tuple[str | None, str]:
        """The guess, if the line has one, and the clue."""
        adviser = self._game.adviser
        first, _, rest = line.partition(" ")
        if "=" not in line and self._is_clue(line):
            return None, line
        if "=" in line or ":" in line:
            row, *more = split_rows([line])
            if more:
                raise InputError("give one row a line")
            return row
        if len(first) == adviser.rules.pegs and self._is_clue(rest):
            return first, rest
        is_name = len(line) > 2 and line.isalnum() and line.lower().strip("bwxogy")
        if is_name and not adviser.rules.positional:
            raise InputError(f"{quoted(line)} is not a clue, such as 1 2 or BWW; {_HOW}")
        return None, line

    def _add(self, guess: str | None, clue: str) -> None:
        game = self._game
        if len(game.rows) == MAX_TURNS:
            raise InputError(f"that is over the limit of {MAX_TURNS} rows; type undo, or quit")
        played = guess or self._asked[0] or self._suggested
        if not played:
            raise InputError("no code fits; type undo, fix ROW CLUE, or quit")
        # The first guess that is typed may show how the colours are written.
        first_of_colours = played != self._suggested and not game.rows
        rereads = first_of_colours and not game.adviser.rules.dictionary
        try:
            (game.begin if rereads else game.replace)([*game.typed, (played, clue)])
        except InputError as error:
            if readings := getattr(error, "readings", None):
                self._asked = played, readings
                answers = " or ".join("{} {}".format(*counts) for counts in readings)
                raise InputError(
                    f"{str(error).partition(';')[0]}. Which is it? Type {answers}"
                ) from None
            remedy = "; for other names, start again with --symbols" * ("colour" in str(error))
            raise InputError(f"{error}{remedy * (not rereads)}") from None
        if notation := self._asked[1].get(divmod(game.rows[-1][1], 8)):
            game.confirmed.append(notation)
