"""An opening with few repeated colours, which needs no search."""

from picomind.breakers.base import CANONICAL
from picomind.core.codes import PEG_BITS, has_repeats
from picomind.core.workspace import Workspace
from picomind.native import const

_TRIES = const(6)
_SALT = const(0x4F50)


def varied_opening(workspace: Workspace, seed: int) -> int:
    """Random if there is a seed. Otherwise 0123..., or always the same word of a dictionary."""
    rules = workspace.rules
    rng = workspace.rng
    rng.seed(max(seed, 0), _SALT)
    code = used = 0
    if rules.dictionary:
        for _ in range(_TRIES):
            code = rules.random_code(rng)
            if not has_repeats(code, rules.pegs):
                break
        return code
    for _ in range(rules.pegs):
        if used == (1 << rules.colours) - 1:
            used = 0
        colour = 0 if seed == CANONICAL else rng.below(rules.colours)
        while used >> colour & 1:
            colour = colour + 1 if seed == CANONICAL else rng.below(rules.colours)
        used |= 1 << colour
        code = code << PEG_BITS | colour
    return code
