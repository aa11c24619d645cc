"""Chooses a guess for positional clues: by its number of classes, or by playing the best few on.

A guess with `parts` classes, of which `wins` is the winning one, costs n candidates at least
3n - parts - wins guesses in all. So guesses are tried in that order, until none can do better.

    table = | the marks of guess 0, for each candidate | of guess 1 | ...
"""

from array import array

from picomind.core.marks import SEEN_WORDS, count_kinds, mark_codes
from picomind.library.marked import marked_as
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


def most_parts(guesses: ptr32, codes: ptr32, pegs: int) -> "tuple[int, int]":
    """The guess with the most classes, and how many. Of equals a candidate, and then the first."""
    size, win = len(codes), 3**pegs - 1
    marks, seen = integers(size), integers(SEEN_WORDS)
    best = most = 0
    for guess in guesses:
        mark_codes(guess, pegs, codes, size, marks)
        merit = 2 * count_kinds(marks, size, seen) + (seen[win >> 4] >> (win & 15) & 1)
        if merit > most:
            best, most = guess, merit
            if merit > 2 * size:
                break
    return best, most >> 1


class Lookahead:
    """For one position. Within it, a candidate goes by its place in `codes`."""

    def __init__(self, guesses: ptr32, codes: ptr32, pegs: int, hard: bool) -> None:
        self._codes = codes
        self._pegs = pegs
        self._hard = hard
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

    def best(self) -> "tuple[int, int]":
        """The least total of guesses that it finds, and the guess to play."""
        total, place = self._solve(tuple(range(self._width)))
        return total, self._guesses[place]

    def _total_after(self, guess: int, part: "tuple[int, ...]") -> int:
        """Under hard rules only the guesses that fit are left, and so it needs a new table."""
        if not self._hard:
            return self._solve(part)[0]
        marks = self._table[guess * self._width + part[0]]
        guesses = marked_as(self._guesses, self._guesses[guess], marks, self._pegs)
        codes = array("i", [self._codes[member] for member in part])
        return Lookahead(guesses, codes, self._pegs, True).best()[0]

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
                        cost += self._total_after(guess, part) - (2 * len(part) - 1)
                if cost < best[0]:
                    best = (cost, guess)
            self._known[members] = best
        return self._known[members]
