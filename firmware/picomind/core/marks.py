"""Positional clues, in which each peg shows its own result.

The marks of a guess are a number in base 3, with the last peg lowest. Exact pegs are marked first,
and then misplaced ones from the left, so the counts are those of the usual clue.
"""

from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.native import const, integers, micropython, ptr8, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WRONG = const(0)
MISPLACED = const(1)
EXACT = const(2)
SEEN_WORDS = const(46)  # for 3 ** 6 marks


@micropython.viper
def mark_codes(guess: int, pegs: int, codes: ptr32, length: int, marks: ptr32) -> int:
    while length:
        length -= 1
        code = codes[length]
        differing = code ^ guess
        free = 0  # bit 5 * n: that peg of the code is not yet accounted for
        shift = 0
        while shift < 5 * pegs:
            if differing >> shift & 31:
                free |= 1 << shift
            shift += 5
        result = 0
        while shift:
            shift -= 5
            result *= 3
            if differing >> shift & 31:
                other = 0
                while other < 5 * pegs:
                    if free >> other & 1 and (code >> other ^ guess >> shift) & 31 == 0:
                        free ^= 1 << other
                        result += MISPLACED
                        break
                    other += 5
            else:
                result += EXACT
        marks[length] = result
    return 0


@micropython.viper
def keep_marked(codes: ptr32, marks: ptr32, length: int, wanted: int) -> int:
    """Move the codes with those marks to the front, and return how many there are."""
    kept = 0
    index = 0
    while index < length:
        if marks[index] == wanted:
            codes[kept] = codes[index]
            kept += 1
        index += 1
    return kept


@micropython.viper
def count_kinds(marks: ptr32, length: int, seen: ptr32) -> int:
    """How many different marks there are. `seen` is left with a bit for each, 16 to a word."""
    kinds = SEEN_WORDS
    while kinds:
        kinds -= 1
        seen[kinds] = 0
    while length:
        length -= 1
        bit = 1 << (marks[length] & 15)
        if seen[marks[length] >> 4] & bit == 0:
            seen[marks[length] >> 4] |= bit
            kinds += 1
    return kinds


@micropython.viper
def _match(given: ptr32, length: int, marks: int, matches: ptr8) -> int:
    while length:
        length -= 1
        matches[length] = 1 if given[length] == marks else 0
    return 0


def match_marks(
    guess: int, marks: int, pegs: int, codes: ptr32, length: int, matches: bytearray
) -> None:
    """Write 1 for each code that gives the guess those marks, and otherwise 0. Allocates."""
    given = integers(length)
    mark_codes(guess, pegs, codes, length, given)
    _match(given, length, marks, matches)


class Marker:
    """Marks guesses by the secret of a game."""

    def __init__(self, game: "Any") -> None:
        self._game = game
        self._pegs: int = game.rules.pegs
        self._one = integers(1)

    def _marks_by(self, guess: int, secret: int) -> int:
        self._one[0] = secret
        mark_codes(guess, self._pegs, self._one, 1, self._one)
        return self._one[0]

    def marks(self, guess: int) -> int:
        return self._marks_by(guess, self._game.secret)

    def mark(self, guess: int, place: int) -> int:
        marks = self.marks(guess)
        for _ in range(self._pegs - 1 - place):
            marks //= 3
        return marks % 3

    def first_conflict(self, code: int, history: History) -> int:
        for row in range(history.turns):
            if self._marks_by(history.guesses[row], code) != self.marks(history.guesses[row]):
                return row
        return -1


class MarkingCodemaker:
    """An honest one, which counts the codes that are left while the player thinks."""

    def __init__(self, solvers: "Any") -> None:
        self._solvers = solvers

    def finder(self) -> "Any":
        return self._solvers.adviser

    def most_left(self, guess: int) -> int:
        return int(self.finder().most_left(guess))

    def begin(self, history: History, seed: int) -> None:
        self.finder().begin(history)

    def step(self, guess: int) -> bool:
        return guess != NO_CODE or bool(self.finder().find())

    def secret_after(self, guess: int, secret: int, cheat: bool) -> int:
        return secret
