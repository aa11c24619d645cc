"""The part of `notation` that a board always needs: how a code is written."""

from picomind.core.codes import peg_at
from picomind.core.rules import Rules

COLOUR_NAMES = (
    "red",
    "green",
    "blue",
    "yellow",
    "magenta",
    "cyan",
    "white",
    "orange",
    "pink",
    "lime",
)
DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def format_code(code: int, rules: Rules) -> str:
    if rules.symbols:
        return str(rules.symbols.spell(code, rules.pegs))
    symbols = LETTERS if rules.words else DIGITS
    return "".join(symbols[peg_at(code, index, rules.pegs)] for index in range(rules.pegs))
