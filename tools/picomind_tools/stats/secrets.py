"""The secrets that a strategy is tried against."""

from array import array

from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.space import Space
from picomind.native import integers, ptr32

_SAMPLE_SALT = 0x7FFF  # unlike any that a game uses


def all_codes(rules: Rules) -> ptr32:
    """In order. The rules must be listable."""
    codes = integers(rules.size)
    Space(rules).read(codes)
    return codes


def sample_codes(rules: Rules, count: int, seed: int) -> ptr32:
    """That many different codes, or all if there are no more. A larger sample extends a smaller."""
    if count >= rules.size:
        return all_codes(rules)
    rng = Rng()
    rng.seed(seed, _SAMPLE_SALT)
    drawn: dict[int, None] = {}
    while len(drawn) < count:
        drawn[rules.random_code(rng)] = None
    return array("i", drawn)
