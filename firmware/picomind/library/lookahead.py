"""Chooses a guess for positional clues: by its number of classes, or by playing the best few on.

A guess with `parts` classes, of which `wins` is the winning one, costs n candidates at least
3n - parts - wins guesses in all. So guesses are tried in that order, until none can do better.

    table = | the marks of guess 0, for each candidate | of guess 1 | ...
"""

from array import array

from picomind.core.marks import mark_codes
from picomind.native import clear, const, integers, micropython, ptr32

_KINDS = const(729)  # of marks, for six pegs
_WIDTH = const(24)  # guesses that are played on, in each position
_INDEX_BITS = const(18)


@micropython.viper
def _rank(table: ptr32, width: int, guesses: int, members: ptr32, size: int, work: ptr32) -> int:
    """For those candidates, the guesses with the highest parts + wins, and of equals the first.

    `work` has the winning marks; `_WIDTH` ranks, which start at 0; and then a 0 for each kind.
    A rank is parts + wins, above the guess's distance from the end of the table.
    """
    guess = 0
    while guess < guesses:
        guess += 1
        start = (guess - 1) * width
        parts = 0
        index = 0
        while index < size:
            seen = 1 + _WIDTH + table[start + members[index]]
            if work[seen] != guess:
                work[seen] = guess
                parts += 1
            index += 1
        if work[1 + _WIDTH + work[0]] == guess:
            parts += 1
        rank = parts << _INDEX_BITS | guesses - guess
        index = _WIDTH
        while index and work[index] < rank:
            if index < _WIDTH:
                work[index + 1] = work[index]
            work[index] = rank
            index -= 1
    return 0


@micropython.viper
def _count_parts(marks: ptr32, size: int, seen: ptr32, stamp: int) -> int:
    parts = 0
    while size:
        size -= 1
        if seen[marks[size]] != stamp:
            seen[marks[size]] = stamp
            parts += 1
    return parts


def most_parts(guesses: ptr32, codes: ptr32, pegs: int) -> "tuple[int, int]":
    """The guess with the most classes, and how many. Of equals a candidate, and then the first."""
    size, win = len(codes), 3**pegs - 1
    marks, seen = integers(size), integers(_KINDS)
    best = most = 0
    for stamp, guess in enumerate(guesses, 1):
        mark_codes(guess, pegs, codes, size, marks)
        merit = 2 * _count_parts(marks, size, seen, stamp) + (seen[win] == stamp)
        if merit > most:
            best, most = guess, merit
            if merit > 2 * size:
                break
    return best, most >> 1


class Lookahead:
    """For one position. Within it, a candidate goes by its place in `codes`."""

    def __init__(self, guesses: ptr32, codes: ptr32, pegs: int) -> None:
        self._guesses = guesses
        self._width = len(codes)
        self._win = 3**pegs - 1
        self._table = array("i")
        marks = integers(len(codes))
        for guess in guesses:
            mark_codes(guess, pegs, codes, len(codes), marks)
            self._table.extend(marks)
        self._work = integers(1 + _WIDTH + _KINDS)
        self._known: dict[tuple[int, ...], tuple[int, int]] = {}

    def best_guess(self) -> int:
        return self._guesses[self._solve(tuple(range(self._width)))[1]]

    def _ranked(self, members: "tuple[int, ...]") -> "list[tuple[int, int]]":
        """The least that each guess could cost, and its place in the table."""
        work, count, size = self._work, len(self._guesses), len(members)
        clear(work, len(work))
        work[0] = self._win
        _rank(self._table, self._width, count, array("i", members), size, work)
        ranks = (divmod(rank, 1 << _INDEX_BITS) for rank in work[1 : 1 + _WIDTH] if rank)
        return [(3 * size - merit, count - 1 - from_end) for merit, from_end in ranks]

    def _classes(self, guess: int, members: "tuple[int, ...]") -> "list[tuple[int, ...]]":
        classes: dict[int, list[int]] = {}
        for member in members:
            classes.setdefault(self._table[guess * self._width + member], []).append(member)
        return [tuple(classes[marks]) for marks in sorted(classes) if marks != self._win]

    def _solve(self, members: "tuple[int, ...]") -> "tuple[int, int]":
        """The least total of guesses that it finds for three or more, and the guess to play."""
        if members not in self._known:
            best = (1 << 29, 0)
            for cost, guess in self._ranked(members):
                if cost >= best[0]:
                    break
                for part in self._classes(guess, members):
                    if len(part) == len(members):
                        cost = best[0]  # it tells nothing
                    elif len(part) > 2 and cost < best[0]:
                        cost += self._solve(part)[0] - (2 * len(part) - 1)
                if cost < best[0]:
                    best = (cost, guess)
            self._known[members] = best
        return self._known[members]
