"""Codes and clues as small integers.

A code has five bits a peg, the first peg highest, so integer order is dictionary order and six
letters stay below 2**30, where a Pico's integers begin to allocate:

    code = | peg 0 | peg 1 | ... | last peg |        clue = | exact | misplaced |
               5       5              5                         3         3
"""

from picomind.native import const

PEG_BITS = const(5)
PEG_MASK = const(31)
MAX_PEGS = const(6)
NO_CODE = const(-1)
CLUE_SLOTS = const(49)
"""The length of a table indexed by clue."""


def peg_at(code: int, position: int, pegs: int) -> int:
    """The colour at `position`, counted from the left and from 0."""
    return code >> PEG_BITS * (pegs - 1 - position) & PEG_MASK


def with_peg(code: int, position: int, pegs: int, colour: int) -> int:
    """`code` with one peg replaced."""
    shift = PEG_BITS * (pegs - 1 - position)
    return code ^ ((code >> shift & PEG_MASK) ^ colour) << shift


def has_repeats(code: int, pegs: int) -> bool:
    seen = 0
    for _ in range(pegs):
        bit = 1 << (code & PEG_MASK)
        if seen & bit:
            return True
        seen |= bit
        code >>= PEG_BITS
    return False


def make_clue(exact: int, misplaced: int) -> int:
    return exact << 3 | misplaced


def exact_of(clue: int) -> int:
    return clue >> 3


def misplaced_of(clue: int) -> int:
    return clue & 7
