"""A price for the classes of a split, which more than one strategy uses."""

from picomind.native import micropython, ptr32


@micropython.viper
def price_pairs(costs: ptr32, largest: int) -> int:
    """The pairs in a class rank guesses as its square does, and stay within 32 bits for longer."""
    size = 0
    while size <= largest:
        costs[size] = size * (size - 1) >> 1
        size += 1
    return 0
