"""The arrays that the compiled search works on. In them a code is its index in dictionary order,
and a clue is its index in `Rules.clues`, so the winning clue is the last."""

import itertools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from picomind.core import scoring  # noqa: F401 (it adds its kernel to KERNELS)
from picomind.core.codes import CLUE_SLOTS, PEG_BITS, PEG_MASK
from picomind.core.rules import ALPHABET, Rules
from picomind.native import KERNELS
from picomind_tools.books.compiling import entry, kernel

Array = NDArray[Any]

IMPOSSIBLE = 1 << 24
"""The cost of what cannot be done within the guesses left."""
UNLIMITED = 255
"""As the guesses left: no limit."""
NO_GUESS = -1
MAX_LEVELS = 40
NO_CLUE = 31
"""Fills the table's spare last row, which pads a batch of rows."""
_BIT_ROW_BYTES = 1 << 27
_LANES = 128
_ESTIMATE_UNIT = 64


def one_less(left: int) -> int:
    return left if left == UNLIMITED else left - 1


class Game(NamedTuple):
    """What all threads share."""

    clues: Array
    """[code, code]. Rows are padded for whole vectors, with guesses that tell nothing."""
    pegs: Array
    """[code, position]"""
    numbers: Array
    """Each code read as a number in base `colours`."""
    orders: Array
    """Every permutation of the positions, the identity first."""
    estimates: Array
    """By number of candidates, their likely cost. It only decides which guess is tried first."""
    stop: Array
    """Set its one item, and every search returns IMPOSSIBLE soon."""
    size: int
    colours: int
    repeats: int
    win: int


class Scratch(NamedTuple):
    """One thread's memory. What must outlast a deeper search has a row for each level."""

    bounds: Array
    """[level, guess]: a lower bound on its cost, less `base_cost`."""
    queue: Array
    members: Array
    """[level]: the candidates, sorted into the classes of the guess being tried."""
    classes: Array
    floors: Array
    """[level, size]: the least that a class of that size can cost."""
    marks: Array
    """[plane of eight clues and guess]: a bit for each clue that some candidate gives."""
    bit_rows: Array
    """A cache of `marks` for single codes."""
    bit_row_of: Array
    """By code, 1 + its row of `bit_rows`, or 0. The last item counts the rows in use."""
    tallies: Array
    counts: Array
    """[clue, guess]: the sizes of the classes, after a survey of many candidates."""
    sizes: Array
    widths: Array
    """By number of candidates, how many guesses to try."""


def new_game(rules: Rules, codes: Array) -> Game:
    """The clues are left for `fill_clues`."""
    # An odd multiple, or the rows would all compete for the same lines of the processor's cache.
    columns = (-(-rules.size // _LANES) | 1) * _LANES
    clues = np.zeros((rules.size + 1, columns), np.uint8)
    clues[rules.size] = NO_CLUE
    places = np.arange(rules.pegs)[::-1]
    pegs = codes[:, None] >> PEG_BITS * places & PEG_MASK
    sizes = np.arange(rules.size + 1)
    likely = np.maximum(2 * sizes - 1, sizes * (1 + 0.44 * np.log(np.maximum(sizes, 1))))
    return Game(
        clues=clues,
        pegs=pegs.astype(np.uint8),
        numbers=(pegs @ rules.colours**places).astype(np.uint32),
        orders=np.array(list(itertools.permutations(range(rules.pegs))), np.uint8),
        estimates=np.rint(_ESTIMATE_UNIT * np.maximum(likely, 0)).astype(np.int32),
        stop=np.zeros(1, np.uint8),
        size=rules.size,
        colours=rules.colours,
        repeats=int(rules.repeats),
        win=len(rules.clues) - 1,
    )


def new_scratch(game: Game) -> Scratch:
    columns = game.clues.shape[1]
    kinds = game.win + 1
    marks = -(-game.win // 8) * columns
    return Scratch(
        bounds=np.empty((MAX_LEVELS, columns), np.uint16),
        queue=np.empty((MAX_LEVELS, game.size), np.int64),
        members=np.empty((MAX_LEVELS, game.size), np.uint16),
        classes=np.empty((MAX_LEVELS, kinds, 4), np.int64),
        floors=np.empty((MAX_LEVELS, game.size + 1), np.int32),
        marks=np.empty(marks, np.uint8),
        bit_rows=np.empty((min(game.size + 4, _BIT_ROW_BYTES // marks), marks), np.uint8),
        bit_row_of=np.zeros(game.size + 1, np.uint16),
        tallies=np.empty((kinds, columns), np.uint8),
        counts=np.empty((kinds, columns), np.uint16),
        sizes=np.empty(kinds, np.int64),
        widths=np.full(game.size + 1, game.size, np.int64),
    )


# By name, because the lab may have put a compiled one in the module.
_score_codes = kernel(next(each for each in KERNELS if each.__name__ == "score_codes"))


@entry
def _fill(clues: Array, codes: Array, pegs: int, rows: Array, units: Array, index: Array) -> None:
    for guess in rows:
        row = clues[guess]
        _score_codes(codes[guess], pegs, codes, len(codes), units, row)
        for code in range(len(codes)):
            row[code] = index[row[code]]


def fill_clues(game: Game, rules: Rules, codes: Array, rows: Array) -> None:
    """Score those rows with the device's own kernel."""
    index = np.zeros(CLUE_SLOTS, np.uint8)
    index[list(rules.clues)] = range(len(rules.clues))
    _fill(game.clues, codes, rules.pegs, rows, np.zeros(ALPHABET, np.int32), index)
