"""`hint --follow`: goes along with a game on a real board, a typed line at a time."""

import sys
from collections.abc import Callable

from picomind.core.errors import InputError
from picomind.core.history import History
from picomind.core.notation import (
    format_clue,
    format_code,
    parse_clue,
    parse_code,
    parse_number,
    quoted,
)
from picomind.core.rules import MAX_TURNS
from picomind_tools._commands.reading import read_clues, split_rows, tell
from picomind_tools._desk.adviser import Adviser
from picomind_tools._io.text import typed_lines

_HOW = "type its clue, or GUESS=CLUE for another guess; or undo, rows, fix, secret or quit"
_LONGEST_LINE = 200


class Follower:
    """A faulty line changes nothing."""

    def __init__(
        self, adviser: Adviser, history: History, adviser_for: Callable[[str], Adviser]
    ) -> None:
        self._adviser = adviser
        self._history = history
        self._adviser_for = adviser_for
        self._suggested: str | None = None

    def run(self, as_json: bool) -> None:
        """Until it is solved, or the input ends."""
        history = self._history
        self._suggested = self._adviser.show(history, as_json, following=True)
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
            carried_on = self._adviser.carries_on
            self._suggested = self._adviser.show(history, as_json, following=True)
            if self._solved(carried_on):
                return

    def _solved(self, carried_on: bool) -> bool:
        """A win that is the first sign of a wrong clue may be the slip, and can still be fixed."""
        history, rules = self._history, self._adviser.rules
        if not (self._suggested and rules.win in history.clues[: history.turns]):
            return False
        if not self._adviser.carries_on:
            return True
        last = history.turns - 1
        won = history.clues[last] == rules.win
        return carried_on and won and self._suggested == format_code(history.guesses[last], rules)

    def _obey(self, line: str) -> bool:
        """Return whether there is new advice."""
        history, rules = self._history, self._adviser.rules
        if len(line) > _LONGEST_LINE:
            raise InputError(f"that is over the limit of {_LONGEST_LINE} characters; give one row")
        match line.lower().split(None, 2):
            case ["help" | "?"]:
                raise InputError(_HOW)
            case ["rows"]:
                for row in range(history.turns):
                    guess, clue = history.guesses[row], history.clues[row]
                    print(row + 1, format_code(guess, rules), format_clue(clue), file=sys.stderr)
                return False
            case ["undo" | "u"] | ["fix", _, _] if not history.turns:
                raise InputError("there is no row to take back")
            case ["undo" | "u"]:
                history.turns -= 1
            case ["fix", number, clue_text]:
                row = parse_number(number, "the row", 1, history.turns)
                [history.clues[row - 1]] = read_clues([clue_text], rules, row)
            case ["secret", *code] if code:
                self._adviser.secret = parse_code(" ".join(code), rules)
            case _:
                self._add(*self._row_of(line))
        return True

    def _is_clue(self, text: str) -> bool:
        try:
            parse_clue(text, self._adviser.rules)
        except InputError:
            return False
        return True

    def _row_of(self, line: str) -> tuple[str | None, str]:
        """The guess, if the line has one, and the clue."""
        pegs = self._adviser.rules.pegs
        first, _, rest = line.partition(" ")
        if "=" not in line and self._is_clue(line):
            return None, line
        if "=" in line or ":" in line:
            row, *more = split_rows([line])
            if more:
                raise InputError("give one row a line")
            return row
        if len(first) == pegs and self._is_clue(rest):
            return first, rest
        if len(line) > 2 and line.isalnum() and line.lower().strip("bwxo"):
            raise InputError(f"{quoted(line)} is not a clue, such as 1 2 or BWW; {_HOW}")
        return None, line

    def _add(self, guess: str | None, clue: str) -> None:
        history = self._history
        if history.turns == MAX_TURNS:
            raise InputError(f"that is over the limit of {MAX_TURNS} rows; type undo, or quit")
        if not (guess or self._suggested):
            raise InputError("no code fits; type undo, fix ROW CLUE, or quit")
        # The first guess that is typed may show how the colours are written.
        adviser = self._adviser_for(guess) if guess and not history.turns else self._adviser
        try:
            code = parse_code(guess or self._suggested or "", adviser.rules)
        except InputError as error:
            remedy = "; for other names, start again with --symbols" * ("colour" in str(error))
            raise InputError(f"{error}{remedy}") from None
        history.add(code, *read_clues([clue], adviser.rules, history.turns + 1))
        self._adviser = adviser
