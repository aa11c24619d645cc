"""Codes as a person's program gives them, and rows as they were played elsewhere."""

from picomind.core.rules import Rules
from picomind.text.errors import InputError
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _is_peg(peg: "Any") -> bool:
    """A name, or an integer of one digit. NumPy's have `__index__`."""
    whole = hasattr(peg, "__index__") or isinstance(peg, int)
    return isinstance(peg, str) or (whole and not isinstance(peg, bool) and 0 <= peg <= 9)


def code_text(code: "Any") -> str:
    """As it would be typed, from a string or from a tuple or list of pegs."""
    if isinstance(code, str):
        return code
    if isinstance(code, (tuple, list)) and all(_is_peg(peg) for peg in code):
        return " ".join(str(peg) for peg in code)
    shown = quoted(repr(code))[1:-1]
    raise InputError("a code is a string such as '0012', or a tuple of digits, not " + shown)


def any_guess(rules: Rules) -> Rules:
    """For reading a guess that has been played: it may repeat a colour, and need not be a word."""
    wider = Rules(rules.pegs, rules.colours, True, rules.limit)
    wider.symbols, wider.digits = rules.symbols, rules.digits
    return wider
