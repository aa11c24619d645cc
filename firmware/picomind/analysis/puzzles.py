"""Makes puzzles: rows that exactly one code fits, of which none is spare or is the answer.

One solves a puzzle by crossing a colour off a place whenever no code that is still possible, and
fits the rows in mind, has it there. Grade 1 yields to one row at a time. Grade 2 needs one pair of
rows to be thought about together, once. Grade 3 needs more than that.

    table = | each code | for each code, a bit for each row that it fits | scratch |
"""

from picomind.core.history import History
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.space import Space
from picomind.native import const, micropython, ptr8, ptr32

_FITS = const(1296)
_SEEN = const(2592)  # whether a wrong code fits just that set of rows
_OPEN = const(2848)  # for each place, a bit for each colour that is not crossed off
_DRAWN = const(8)
_MOST_ROWS = const(6)
_TRIES = const(50)  # which a Pico makes within 2 s
_NONE = const(9)
_SALT = const(2000)


@micropython.viper
def _note_row(table: ptr32, size: int, clues: ptr8, clue: int, bit: int) -> int:
    while size:
        size -= 1
        fits = table[_FITS + size] & bit - 1
        table[_FITS + size] = fits | bit if clues[size] == clue else fits
    return 0


@micropython.viper
def _needed_rows(table: ptr32, size: int, secret: int) -> int:
    """Drop rows, from the last, while the secret alone fits the rest. 0 if it never does."""
    fits = 0
    while fits < 1 << _DRAWN:
        table[_SEEN + fits] = 0
        fits += 1
    while size:
        size -= 1
        if table[size] != secret:
            table[_SEEN + table[_FITS + size]] = 1
    rows = (1 << _DRAWN) - 1
    if table[_SEEN + rows]:
        return 0
    bit = 1 << _DRAWN - 1
    while bit:
        fewer = rows ^ bit
        fits = fewer
        while fits < 1 << _DRAWN and not table[_SEEN + fits]:
            fits = fits + 1 | fewer  # the next set that has them all
        if fits >= 1 << _DRAWN:
            rows = fewer
        bit >>= 1
    return rows


@micropython.viper
def _cross_off(table: ptr32, size: int, pegs: int, rows: int) -> int:
    """By those rows. Swap the codes that are still possible to the front, and return how many."""
    peg = 0
    while peg < pegs:
        table[_OPEN + peg] = 0
        peg += 1
    index = 0
    while index < size:
        if table[_FITS + index] & rows == rows:
            code = table[index]
            peg = 0
            while peg < pegs:
                table[_OPEN + peg] |= 1 << (code & 31)
                code >>= 5
                peg += 1
        index += 1
    left = 0
    index = 0
    while index < size:
        code = table[index]
        peg = 0
        while peg < pegs and table[_OPEN + peg] >> (code >> 5 * peg & 31) & 1:
            peg += 1
        if peg == pegs:
            table[index] = table[left]
            table[left] = code
            code = table[_FITS + index]
            table[_FITS + index] = table[_FITS + left]
            table[_FITS + left] = code
            left += 1
        index += 1
    return left


def _by_single_rows(table: ptr32, size: int, pegs: int, rows: "list[int]") -> int:
    """Cross off until no row says more, and return how many codes are left."""
    idle = turn = 0
    while idle < len(rows) and size > 1:
        left = _cross_off(table, size, pegs, rows[turn % len(rows)])
        idle = idle + 1 if left == size else 1
        size = left
        turn += 1
    return size


def _grade(table: ptr32, rules: Rules, needed: int) -> int:
    rows = [1 << row for row in range(_DRAWN) if needed >> row & 1]
    stuck = _by_single_rows(table, rules.size, rules.pegs, rows)
    if stuck == 1:
        return 1
    for pair in [one | other for one in rows for other in rows if one < other]:
        left = _cross_off(table, stuck, rules.pegs, pair)
        if left < stuck and _by_single_rows(table, left, rules.pegs, rows) == 1:
            return 2
    return 3


def make_puzzle(
    rules: Rules, grade: int, seed: int, rows: History, table: ptr32, clues: bytearray
) -> "tuple[int, int]":
    """Fill `rows`, and return the secret and the grade. Allocates.

    Small rules may have no puzzle of the grade asked for; then it is the nearest that was found.
    """
    rng = Rng()
    rng.seed(seed, _SALT + grade)
    scorer = Scorer(rules.pegs)
    Space(rules).read(table)
    best = (0, _NONE, [0])
    tries = 0
    while best[1] != grade and (tries < _TRIES or best[1] == _NONE):
        tries += 1
        at = rng.below(rules.size)
        secret = table[at]
        others = [(at + 1 + rng.below(rules.size - 1)) % rules.size for _ in range(_DRAWN)]
        guesses = [table[other] for other in others]
        for row, guess in enumerate(guesses):
            scorer.clues(guess, table, rules.size, clues)
            _note_row(table, rules.size, clues, clues[at], 1 << row)
        needed = _needed_rows(table, rules.size, secret)
        kept = [guess for row, guess in enumerate(guesses) if needed >> row & 1]
        if 0 < len(kept) <= _MOST_ROWS:
            found = _grade(table, rules, needed)
            if abs(found - grade) < abs(best[1] - grade):
                best = secret, found, kept
    rows.turns = 0
    for guess in best[2]:
        rows.add(guess, scorer.clue(guess, best[0]))
    return best[0], best[1]
