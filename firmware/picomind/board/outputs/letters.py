"""Text as places in the font, for either kind of display. Allocates."""

from picomind.board.outputs.font import ACCENTED
from picomind.native import const

NO_BREAK = const(31)
"""A space at which no line is broken. It comes just before the font."""
_AFTER_ASCII = const(127)


def _glyph_of(char: str) -> int:
    if char <= "~":
        return ord(char)
    if char in ACCENTED:
        return _AFTER_ASCII + ACCENTED.index(char)
    return NO_BREAK if char == "\u00a0" else ord("?")


def glyphs_of(text: str) -> bytes:
    data = text.encode()
    return data if len(data) == len(text) else bytes([_glyph_of(char) for char in text])
