"""Dictionary order and stride order, each as a key that sorts codes.

A key is packed like a code. In dictionary order it is the code. In stride order, where peg i has
the colour stride[i] * (first peg + digit[i]) modulo the number of colours, it is

    key = | digit 1 | digit 2 | ... | last digit | first peg |
"""

from picomind.core.codes import NO_CODE
from picomind.core.rules import Rules
from picomind.native import const, integers, micropython, ptr32

_PEGS = const(0)
_COLOURS = const(1)
_STRIDING = const(2)
_STRIDES = const(3)
_INVERSES = const(9)
_START = const(15)
_DISTANCE = const(16)
_NEAREST = const(17)
_TABLE_WORDS = const(18)

_KEY_MASK = const(0x3FFFFFFF)


@micropython.viper
def _approach(table: ptr32, codes: ptr32, first: int, end: int) -> int:
    """Keep the code that comes soonest from the start, wrapping round; return the last key."""
    pegs = table[_PEGS]
    colours = table[_COLOURS]
    key = 0
    while first < end:
        code = key = codes[first]
        first += 1
        if table[_STRIDING]:
            leader = key = code >> 5 * (pegs - 1)
            peg = 1
            while peg < pegs:
                colour = code >> 5 * (pegs - 1 - peg) & 31
                digit = (colour * table[_INVERSES + peg] + colours - leader) % colours
                key |= digit << 5 * (pegs - peg)
                peg += 1
        distance = key - table[_START] & _KEY_MASK
        if distance <= table[_DISTANCE]:
            table[_DISTANCE] = distance
            table[_NEAREST] = code
    return key


@micropython.viper
def _pin(table: ptr32, key: int, level: int, low: int, high: int, leader: int, pins: ptr32) -> int:
    pegs = table[_PEGS]
    peg = table[_STRIDING]
    pins[0] = 1 << leader
    digit = 0
    while digit <= level and peg < pegs:
        first = last = key >> 5 * (pegs - 1 - digit) & 31
        if digit == level:
            first = low
            last = high
        colours = 0
        while first <= last:
            colours |= 1 << (table[_STRIDES + peg] * (leader + first) % table[_COLOURS])
            first += 1
        pins[peg] = colours
        digit += 1
        peg += 1
    return peg


class Order:
    """Without `strides` it is dictionary order. Of the codes shown to it, it keeps the next."""

    def __init__(self, rules: Rules, strides: "list[int] | None") -> None:
        self._table = table = integers(_TABLE_WORDS)
        self._code = integers(1)
        self.striding = 1 if strides else 0
        table[_PEGS] = rules.pegs
        table[_COLOURS] = rules.colours
        table[_STRIDING] = self.striding
        for peg in range(rules.pegs):
            table[_STRIDES + peg] = stride = strides[peg] if strides else 1
            while stride * table[_INVERSES + peg] % rules.colours != 1:
                table[_INVERSES + peg] += 1

    def start_at(self, code: int) -> int:
        """Forget what was shown, count from `code` on, and return its key."""
        self._code[0] = code
        self._table[_START] = key = _approach(self._table, self._code, 0, 1)
        self._table[_DISTANCE] = _KEY_MASK
        self._table[_NEAREST] = NO_CODE
        return key

    def show(self, codes: ptr32, first: int, end: int) -> int:
        """Consider `codes[first:end]`, and return the key of the last."""
        return _approach(self._table, codes, first, end)

    def nearest(self) -> int:
        """NO_CODE if none was shown."""
        return self._table[_NEAREST]

    def pin(self, key: int, level: int, low: int, high: int, leader: int, pins: ptr32) -> int:
        """Write a block of keys as a set of colours for each leading peg; return how many pegs.

        The block has the digits of `key` before `level`, and `low` to `high` there. `leader` is the
        first peg in stride order, and 0 in dictionary order.
        """
        return _pin(self._table, key, level, low, high, leader, pins)
