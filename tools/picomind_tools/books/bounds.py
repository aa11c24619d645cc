"""Lower bounds on the cost of some candidates: the guesses that finding each of them takes, summed.

One fact gives them all. If no guess leaves more than `branches` classes besides the winning one,
then none does for any subset either, so at most 1 code is found by the first guess, `branches` by
the second, `branches`**2 by the third, and so on.

The loops run along rows of the clue table, over all guesses at once, so that they vectorise.
"""

import numpy as np

from picomind_tools.books.compiling import bits_set, inlined, kernel
from picomind_tools.books.tables import IMPOSSIBLE, Array, Game, Scratch

_MOST_SAVED = 32
"""More than the clues of any rules, and 2 for a guess that may win."""
_ROWS_PER_TALLY = 248
"""Whole batches of eight that cannot overflow a byte."""


@kernel
def fill_floors(floors: Array, most: int, branches: int, left: int) -> None:
    """For each number of candidates up to `most`, their least cost with `left` guesses."""
    floors[0] = 0
    depth = room = width = 1
    for size in range(1, most + 1):
        if room == 0:
            depth += 1
            width *= branches
            room = width
        room -= 1
        floors[size] = floors[size - 1] + depth if depth <= left else IMPOSSIBLE


@kernel
def is_large(game: Game, size: int) -> bool:
    """Whether the sizes of the classes are worth counting, and not just their number."""
    return size > 3 * game.win


@kernel
def base_cost(size: int) -> int:
    """What the items of `bounds` are counted from, so that they fit 16 bits."""
    return 3 * size - _MOST_SAVED


@kernel
def survey(
    game: Game, scratch: Scratch, codes: Array, bounds: Array, ceiling: int
) -> tuple[int, int]:
    """Bound the cost of `codes` after each guess. Return the least bound, and `branches`.

    Large classes are only looked for if the least bound would otherwise be below `ceiling`.
    """
    _mark_classes(game, scratch, codes)
    # Suppose that one code of each class takes two guesses, and all the others three.
    for guess in range(len(bounds)):
        bounds[guess] = _MOST_SAVED
    for plane in range(len(scratch.marks) // len(bounds)):
        marks = scratch.marks[plane * len(bounds) :]
        for guess in range(len(bounds)):
            bounds[guess] -= bits_set(marks[guess])
    least = _least(bounds)
    branches = _MOST_SAVED - least
    for code in codes:
        bounds[code] -= 2
        least = min(least, bounds[code])
    if is_large(game, len(codes)) and base_cost(len(codes)) + least < ceiling:
        _count_members(game, scratch.tallies, scratch.counts, codes)
        # Whatever a class holds beyond this takes a fourth guess.
        room = np.uint16(1 + branches)
        for clue in range(game.win):
            counts = scratch.counts[clue]
            for guess in range(len(bounds)):
                bounds[guess] += max(counts[guess], room) - room
        least = _least(bounds)
    return base_cost(len(codes)) + least, branches


@kernel
def _least(bounds: Array) -> int:
    least = bounds[0]
    for guess in range(len(bounds)):
        least = min(least, bounds[guess])
    return int(least)


@inlined
def _mark_classes(game: Game, scratch: Scratch, codes: Array) -> None:
    """Set the bits in `marks` of the clues that `codes` give."""
    marks, rows, where = scratch.marks, scratch.bit_rows, scratch.bit_row_of
    for i in range(len(marks)):
        marks[i] = 0
    last = len(codes) - 1
    for at in range(0, len(codes), 4):
        if where[-1] + 4 > len(rows):
            for code in range(game.size + 1):
                where[code] = 0
        a = rows[_bit_row(game.clues, rows, where, codes[at])]
        b = rows[_bit_row(game.clues, rows, where, codes[min(at + 1, last)])]
        c = rows[_bit_row(game.clues, rows, where, codes[min(at + 2, last)])]
        d = rows[_bit_row(game.clues, rows, where, codes[min(at + 3, last)])]
        for i in range(len(marks)):
            marks[i] |= a[i] | b[i] | c[i] | d[i]


@kernel
def _bit_row(table: Array, rows: Array, where: Array, code: int) -> int:
    """Where `bit_rows` has this code's clues as bits, eight clues to a plane of bytes."""
    if not where[code]:
        clues = table[code]
        row = rows[where[-1]]
        for plane in range(len(row) // len(clues)):
            bits = row[plane * len(clues) :]
            for guess in range(len(clues)):
                clue = clues[guess]
                # 1 << (clue & 7), spelt out because vectors of bytes have no variable shift.
                bit = (4 if clue & 2 else 1) * (2 if clue & 1 else 1) * (16 if clue & 4 else 1)
                bits[guess] = bit if clue >> 3 == np.uint8(plane) else 0
            bits[code] = 0  # the winning class needs no more guesses
        where[-1] += 1
        where[code] = where[-1]
    return int(where[code]) - 1


@inlined
def _count_members(game: Game, tallies: Array, counts: Array, codes: Array) -> None:
    """Set counts[clue, guess], by way of byte-wide tallies: twice as many fit in a vector."""
    clues, spare = game.clues, game.size
    columns = counts.shape[1]
    for start in range(0, len(codes), _ROWS_PER_TALLY):
        batch = codes[start : start + _ROWS_PER_TALLY]
        for clue in range(game.win):
            tally = tallies[clue]
            for guess in range(columns):
                tally[guess] = 0
        for at in range(0, len(batch), 8):
            a, b = clues[_row(spare, batch, at)], clues[_row(spare, batch, at + 1)]
            c, d = clues[_row(spare, batch, at + 2)], clues[_row(spare, batch, at + 3)]
            e, f = clues[_row(spare, batch, at + 4)], clues[_row(spare, batch, at + 5)]
            g, h = clues[_row(spare, batch, at + 6)], clues[_row(spare, batch, at + 7)]
            for clue in range(game.win):
                tally = tallies[clue]
                it = np.uint8(clue)
                for i in range(columns):
                    some = (a[i] == it) + (b[i] == it) + (c[i] == it) + (d[i] == it)
                    tally[i] += some + (e[i] == it) + (f[i] == it) + (g[i] == it) + (h[i] == it)
        for clue in range(game.win):
            tally, count = tallies[clue], counts[clue]
            for guess in range(columns):
                count[guess] = tally[guess] + (count[guess] if start else 0)


@kernel
def _row(spare: int, codes: Array, at: int) -> int:
    """The table's row for `codes[at]`, or past their end the spare one, which matches no clue."""
    return int(codes[at]) if at < len(codes) else spare
