"""The secrets that a strategy is tried against."""

from array import array

from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.library.positions import secrets_of
from picomind.native import ptr32

_SAMPLE_SALT = 0x7FFF  # unlike any that a game uses


def sample_codes(rules: Rules, count: int, seed: int) -> ptr32:
    """That many different codes, or all if there are no more. A larger sample extends a smaller."""
    if count >= rules.size:
        return secrets_of(rules)
    rng = Rng()
    rng.seed(seed, _SAMPLE_SALT)
    drawn: dict[int, None] = {}
    while len(drawn) < count:
        drawn[rules.random_code(rng)] = None
    return array("i", drawn)
