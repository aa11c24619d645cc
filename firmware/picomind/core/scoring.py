"""Clues: exact pegs from the XOR of two codes, common colours from a table of colour counts.

For a guess, the table gives each of its colours a nibble, so a code's counts of those colours are
one lookup a peg, and the smaller of each pair of counts is taken for all nibbles at once:

    counts = | 6th colour of the guess | ... | 2nd | 1st |     4 bits each
"""

from picomind.core.history import History
from picomind.native import THUMB, const, integers, micropython, ptr8, ptr32

if THUMB:
    from picomind.core.kernels.thumb import score_many

_PEG_LOW_BITS = const(0x1EF7BDEF)
_PEG_TOP_BITS = const(0x21084210)
_NIBBLE_TOP_BITS = const(0x888888)
# Thumb code takes four arguments, so it finds these after the 26 colours of `units`.
_GUESS = const(26)
_GUESS_PEGS = const(27)
_TOP_BITS = const(28)


@micropython.viper
def score_codes(guess: int, pegs: int, codes: ptr32, length: int, units: ptr32, clues: ptr8) -> int:
    """Write the clue of each of `codes` to `clues`. `units` is all zero before and after."""
    rest = guess
    counts = 0
    peg = 0
    while peg < pegs:
        if units[rest & 31] == 0:
            units[rest & 31] = 1 << 4 * peg
        counts += units[rest & 31]
        rest >>= 5
        peg += 1
    wanted = counts
    index = 0
    while index < length:
        rest = codes[index]
        differing = rest ^ guess
        counts = 0
        peg = pegs
        while peg:
            counts += units[rest & 31]
            rest >>= 5
            peg -= 1
        excess = (counts | _NIBBLE_TOP_BITS) - wanted
        rest = excess & _NIBBLE_TOP_BITS
        counts -= excess & (rest - (rest >> 3))
        counts += counts >> 12
        rest = (((differing & _PEG_LOW_BITS) + _PEG_LOW_BITS | differing) & _PEG_TOP_BITS) >> 4
        rest += rest >> 15
        exact = pegs - (rest + (rest >> 5) + (rest >> 10) & 31)
        clues[index] = 7 * exact + (counts + (counts >> 4) + (counts >> 8) & 15)
        index += 1
    rest = guess
    peg = pegs
    while peg:
        units[rest & 31] = 0
        rest >>= 5
        peg -= 1
    return 0


class Scorer:
    """Scores codes of `pegs` pegs, which may be changed at any time."""

    def __init__(self, pegs: int) -> None:
        self.pegs = pegs
        self._units = integers(32)
        if THUMB:
            self._units[_TOP_BITS] = _NIBBLE_TOP_BITS
        self._code = integers(1)
        self._clue = bytearray(1)

    def clue(self, guess: int, secret: int) -> int:
        self._code[0] = secret
        score_codes(guess, self.pegs, self._code, 1, self._units, self._clue)
        return self._clue[0]

    def clues(self, guess: int, codes: ptr32, length: int, out: bytearray) -> None:
        """Write the clues that the first `length` of `codes` give for `guess` to `out`."""
        if THUMB:
            self._units[_GUESS] = guess
            self._units[_GUESS_PEGS] = self.pegs
            score_many(self._units, codes, length, out)
        else:
            score_codes(guess, self.pegs, codes, length, self._units, out)

    def first_conflict(self, code: int, history: History) -> int:
        """The first row whose clue rules `code` out, or -1 if it fits them all."""
        for row in range(history.turns):
            if self.clue(history.guesses[row], code) != history.clues[row]:
                return row
        return -1
