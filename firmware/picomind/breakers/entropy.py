"""The guess whose clue carries the most information."""

from picomind.breakers.one_step import OneStep
from picomind.core.workspace import Workspace
from picomind.native import const, micropython, ptr32

_FRACTION_BITS = const(14)
_ONE = const(1 << _FRACTION_BITS)


@micropython.viper
def price_information(costs: ptr32, largest: int) -> int:
    """size * log2(size) in fixed point, as finely as 29 bits allow."""
    mantissa = 0  # named first, so that viper keeps it in a register
    coarser = 0
    while largest >> coarser > 2048:
        coarser += 1
    costs[0] = 0
    whole = 0
    odd = 1
    while odd <= largest:
        if odd >> whole > 1:
            whole += 1
        # Squaring a mantissa between 1 and 2 yields the next bit of its logarithm.
        mantissa = odd << _FRACTION_BITS >> whole
        logarithm = whole << _FRACTION_BITS
        bit = _ONE >> 1
        while bit:
            mantissa = mantissa * mantissa + (_ONE >> 1) >> _FRACTION_BITS
            if mantissa >> _FRACTION_BITS + 1:
                mantissa >>= 1
                logarithm |= bit
            bit >>= 1
        size = odd
        while size <= largest:
            costs[size] = size * logarithm >> coarser
            size <<= 1
            logarithm += _ONE
        odd += 2
    return 0


class Strategy(OneStep):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, price_information)
