"""Codes and clues as a person's program has them, and rows as they were played elsewhere."""

from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import parse_code
from picomind.core.rules import Rules
from picomind.text.errors import InputError
from picomind.text.marks import format_marks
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


def parse_guess(text: str, rules: Rules) -> int:
    """One that may be played: a code, or one of the `others`."""
    code = parse_code(text, any_guess(rules))
    return code if code in rules.others else parse_code(text, rules)


def plain_clue(clue: int, rules: Rules) -> "Any":
    """Exact and misplaced; or marks, such as `gy--`."""
    if rules.positional:
        return format_marks(clue, rules.pegs)
    return exact_of(clue), misplaced_of(clue)
