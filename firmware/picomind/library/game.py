"""What the library's two kinds of game share. Inside it, codes and clues are integers."""

from array import array

from picomind.breakers.function import every_code
from picomind.core.notation import format_code, parse_code
from picomind.core.plain_values import any_guess, code_text
from picomind.core.rules import MAX_LISTED, Rules
from picomind.text.errors import InputError
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picomind.native import ptr32

    Rows = list[tuple[int, int]]


class Contradiction(InputError):
    """No code fits the history."""


class Player:
    """A strategy in one kind of game."""

    def choose(self, rows: "Rows") -> int:
        """Its guess; or NO_CODE, if it finds that no code fits."""
        raise NotImplementedError

    def is_steady(self) -> bool:
        """Whether it always answers the same rows alike, so that it need be asked only once."""
        return True

    def close(self) -> None:
        """Release any open file."""


class LibraryGame:
    def __init__(self, rules: Rules, win: int) -> None:
        self.rules = rules
        self.win = win

    def read_clue(self, clue: "Any") -> int:
        raise NotImplementedError

    def read_clues(self, clues: "list[Any]") -> "list[int]":
        """Those of one game."""
        return [self.read_clue(clue) for clue in clues]

    def plain_clue(self, clue: int) -> "Any":
        raise NotImplementedError

    def clues(self, guess: int, codes: "ptr32") -> "Iterable[int]":
        """That which each of the codes gives."""
        raise NotImplementedError

    def player(self, strategy: "Any", opening: "Any" = None) -> Player:
        raise NotImplementedError

    def clue(self, guess: int, secret: int) -> int:
        return next(iter(self.clues(guess, array("i", [secret]))))

    def read_guess(self, guess: "Any") -> int:
        return parse_code(code_text(guess), any_guess(self.rules))

    def read_rows(self, history: "Any") -> "Rows":
        try:
            given = [(guess, clue) for guess, clue in history]
        except (TypeError, ValueError):
            example = (format_code(self.rules.first_code, self.rules), self.plain_clue(1))
            shown = quoted(repr(history))[1:-1]
            raise InputError("in the list history, a row is like %r, not %s" % (example, shown))
        guesses = [self.read_guess(guess) for guess, _ in given]
        return list(zip(guesses, self.read_clues([clue for _, clue in given])))

    def plain_rows(self, rows: "Rows") -> "list[tuple[str, Any]]":
        return [(format_code(guess, self.rules), self.plain_clue(clue)) for guess, clue in rows]

    def secrets(self) -> "ptr32":
        if not self.rules.listable:
            raise InputError(
                "%s make too many codes to list; the limit is %d" % (self.rules, MAX_LISTED)
            )
        return array("i", every_code(self.rules))

    def fitting(self, rows: "Rows", codes: "ptr32") -> "ptr32":
        for guess, clue in rows:
            given = zip(codes, self.clues(guess, codes))
            codes = array("i", [code for code, its_clue in given if its_clue == clue])
        return codes

    def left(self, rows: "Rows") -> "ptr32":
        """The codes that fit, in order. Raises Contradiction if none does."""
        codes = self.secrets()
        for number, row in enumerate(rows, 1):
            codes = self.fitting([row], codes)
            if not codes:
                raise Contradiction(
                    "no code fits: row %d (%s) cannot be true with those before it"
                    % (number, format_code(row[0], self.rules))
                )
        return codes

    def classes(self, guess: int, codes: "ptr32") -> "dict[int, ptr32]":
        classes: dict[int, ptr32] = {}
        for code, clue in zip(codes, self.clues(guess, codes)):
            if clue not in classes:
                classes[clue] = array("i")
            classes[clue].append(code)
        return classes

    def play(self, player: Player, secret: int) -> "Rows":
        rows: Rows = []
        while not rows or rows[-1][1] != self.win:
            guess = player.choose(rows)
            rows.append((guess, self.clue(guess, secret)))
        return rows

    def histogram(self, player: Player, secrets: "ptr32") -> "list[int]":
        """How many of their games take one guess, two, and so on."""
        groups = [secrets] if player.is_steady() else [array("i", [code]) for code in secrets]
        waiting = [(0, (0, 0), codes) for codes in groups]
        histogram: list[int] = []
        rows: Rows = []
        while waiting:
            turns, row, codes = waiting.pop()
            rows[max(0, turns - 1) :] = [row] if turns else []
            guess = player.choose(rows)
            classes = self.classes(guess, codes)
            histogram += [0] * (turns + 1 - len(histogram))
            histogram[turns] += len(classes.pop(self.win, ()))
            waiting += [(turns + 1, (guess, clue), part) for clue, part in classes.items()]
        return histogram


def check_strategy_type(strategy: object) -> None:
    if not (strategy is None or isinstance(strategy, str) or callable(strategy)):
        raise InputError("strategy is a name or a function, not %s" % quoted(repr(strategy))[1:-1])
