"""The game with positional clues, outside the handheld: for the library and the desk."""

from array import array

from picomind.breakers.function import check_for_an_end, position, read_answer, takes_candidates
from picomind.core.codes import NO_CODE
from picomind.core.marks import mark_codes
from picomind.core.notation import format_code
from picomind.core.plain_values import code_text
from picomind.core.rules import MAX_LISTED, Rules
from picomind.library.game import LibraryGame, Player, check_strategy_type
from picomind.library.lookahead import Lookahead, most_parts
from picomind.library.marks import format_marks, parse_marks
from picomind.native import ON_PICO, integers
from picomind.text.errors import InputError
from picomind.text.words import key_name, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picomind.library.game import Rows
    from picomind.native import ptr32

STRATEGIES = ("lookahead", "most-parts")
INTERPRETED_PAIRS = 1 << 21
_MOST_LOOKED_AHEAD = 400  # candidates


def _spread(codes: "ptr32", count: int) -> "ptr32":
    """At most that many, evenly."""
    return array("i", [codes[at] for at in range(0, len(codes), -(-len(codes) // count))])


class _Marking(Player):
    def __init__(self, game: "MarkedGame", opening: int) -> None:
        self.game = game
        self._opening = opening
        self._left = {(): game.secrets()}

    def left(self, rows: "Rows") -> "ptr32":
        """Each position is worked out once, from the one before."""
        key: Any = tuple(rows)
        if key not in self._left:
            self._left[key] = self.game.fitting(rows[-1:], self.left(rows[:-1]))
        return self._left[key]

    def choose(self, rows: "Rows") -> int:
        if not rows and self._opening != NO_CODE:
            return self._opening
        return self.move(rows, self.left(rows)) if self.left(rows) else NO_CODE

    def move(self, rows: "Rows", codes: "ptr32") -> int:
        raise NotImplementedError


class _Searching(_Marking):
    looks_ahead = True

    def move(self, rows: "Rows", codes: "ptr32") -> int:
        return self.game.best_among(codes, self.looks_ahead)


class _Asking(_Marking):
    def __init__(self, game: "MarkedGame", opening: int, function: "Any") -> None:
        super().__init__(game, opening)
        self.function = function
        self.lists = takes_candidates(function)

    def move(self, rows: "Rows", codes: "ptr32") -> int:
        game = self.game
        history = game.plain_rows(rows)
        given: list[Any] = [history[:]]
        if self.lists:
            given.append([format_code(code, game.rules) for code in codes])
        answer = self.function(*given)
        try:
            check_for_an_end(history)
            return read_answer(answer, game.read_allowed)
        except InputError as error:
            raise InputError("the strategy %s, %s" % (error, position(history)))

    def is_steady(self) -> bool:
        secrets = self.left([])
        rows = self.game.play(self, secrets[len(secrets) * 6 // 7])
        return all(self.choose(rows[:turn]) == rows[turn][0] for turn in range(len(rows))[::-1])


class MarkedGame(LibraryGame):
    def __init__(self, rules: Rules, others: "Iterable[int]" = ()) -> None:
        """`others` may be guessed, but are never the secret."""
        super().__init__(rules, 3**rules.pegs - 1)
        self._others = set(others)
        self._guesses = array("i")
        self.pairs = INTERPRETED_PAIRS
        """The most guesses times candidates that it weighs for a move."""
        self.sampled = False
        """Whether it has had to leave guesses out."""

    def secrets(self) -> "ptr32":
        if self.rules.words and not self.rules.dictionary:
            raise InputError(
                "positional clues need at most %d codes; for words, give a dictionary" % MAX_LISTED
            )
        return super().secrets()

    def read_clue(self, clue: "Any") -> int:
        if not isinstance(clue, (str, tuple, list)):
            raise InputError("marks are like 'gy---' or (2, 1, 0, 0, 0), not %r" % (clue,))
        text = clue if isinstance(clue, str) else " ".join(str(mark) for mark in clue)
        return parse_marks(text, self.rules.pegs)

    def plain_clue(self, clue: int) -> str:
        return format_marks(clue, self.rules.pegs)

    def clues(self, guess: int, codes: "ptr32") -> "ptr32":
        marks = integers(len(codes))
        mark_codes(guess, self.rules.pegs, codes, len(codes), marks)
        return marks

    def allows(self, guess: int) -> bool:
        return guess in self._others or self.rules.allows(guess)

    def read_allowed(self, guess: "Any") -> int:
        code = self.read_guess(guess)
        if not self.allows(code):
            why = "is in no word list" if self.rules.words else "repeats a colour"
            raise InputError("%s %s; choose another guess" % (quoted(code_text(guess)), why))
        return code

    def best_among(self, codes: "ptr32", looks_ahead: bool = True) -> int:
        """The guess for those candidates, which are in order."""
        size, pegs = len(codes), self.rules.pegs
        if size <= self.win + 1:
            guess, parts = most_parts(codes, codes, pegs)
            if parts == size:
                return guess
        if not self._guesses:
            self._guesses = array("i", sorted(self._others.union(self.secrets())))
        pairs = size * len(self._guesses)
        if pairs > self.pairs:
            self.sampled = True
            share = max(1, self.pairs // size // 2)
            return most_parts(_spread(codes, share) + _spread(self._guesses, share), codes, pegs)[0]
        if looks_ahead and size <= _MOST_LOOKED_AHEAD and 8 * pairs <= self.pairs and not ON_PICO:
            return Lookahead(self._guesses, codes, pegs).best_guess()
        return most_parts(self._guesses, codes, pegs)[0]

    def player(self, strategy: "Any", opening: "Any" = None) -> Player:
        check_strategy_type(strategy)
        first = NO_CODE if opening is None else self.read_allowed(opening)
        if callable(strategy):
            return _Asking(self, first, strategy)
        searching = _Searching(self, first)
        searching.looks_ahead = strategy_named(strategy) == STRATEGIES[0]
        return searching


def strategy_named(text: "str | None") -> str:
    name = STRATEGIES[0] if key_name(text or "best") == "best" else key_name(text or "")
    if name not in STRATEGIES:
        raise InputError(
            "%s does not play positional clues; choose %s, or one of your own"
            % (quoted(text or ""), " or ".join(STRATEGIES))
        )
    return name
