"""Random numbers that are the same on every runtime and never leave 30 bits."""

from picomind.native import const

MAX_SEED = const(0x3FFFFFFF)
_HALF = const(0x7FFF)
_MULTIPLIER = const(32718)
_MODULUS = const(_MULTIPLIER * 32768 - 1)


def mix(seed: int, salt: int) -> int:
    """A seed that looks unrelated to `seed`; each `salt` below 32768 gives another."""
    high = seed >> 15
    low = seed & _HALF
    for round_ in range(4):
        product = (low ^ salt) * 27893 + 10007 * (round_ + 1)
        spread = (product ^ product >> 13) & _HALF
        spread ^= high
        high = low
        low = spread
    return high << 15 | low


class Rng:
    """Multiply-with-carry in base 2**15. A kernel that draws numbers steps `state` the same way."""

    def __init__(self, seed: int = 0) -> None:
        self.seed(seed, 0)

    def seed(self, seed: int, salt: int) -> None:
        self.state = mix(seed, salt) % (_MODULUS - 1) + 1

    def _draw(self) -> int:
        self.state = (self.state & _HALF) * _MULTIPLIER + (self.state >> 15)
        return self.state & _HALF

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1. The bias is below `bound` / 2**30."""
        return (self._draw() << 15 | self._draw()) % bound
