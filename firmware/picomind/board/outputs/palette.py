"""The colours and the effects, as the table that a frame looks them up in.

An effect is a level for each of 32 steps of 100 ms. None turns round more than five times a
second, so none flashes more than 2.5 times a second.
"""

from picomind.native import const

STEPS = const(32)

_MARKS = b"\x00\x00\x00\xff\xff\xff\x96\x64\x00\x00\x50\xff\x00\xff\x00\xff\x00\x00"
_COLOURS = (0xFF0000, 0x00FF00, 0x0000FF, 0xFFDC00, 0xFF00DC, 0x00E6FF, 0xEBEBEB, 0xFF6E00)
# As far apart as these names allow under protanopia, deuteranopia and tritanopia, when dimmest.
_SAFE_COLOURS = (0x9C0000, 0x007F6E, 0x0000CA, 0xFFDD00, 0xB45AFF, 0x7FCAFF, 0xFFFFFF, 0xEF6E00)
_ON_A_SCREEN = (0xE8352E, 0x2FBF4F, 0x2B62F0, 0xFFD60A, 0xE64FD2, 0x2AD8EE, 0xF4F4F4, 0xFF8A1F)
_PINK_AND_LIME = (0xFF8CA0, 0xA0FF00)

# Each pattern repeats to fill the steps. The levels are in ninths.
_EFFECTS = ("9", "5", "3", "99987678", "99990000", "9987655445567899", "99754457")
_SAFE_CURSOR = "99999900"
# A character lasts two steps, and `_` is a dip.
_DIPS = ("", "_", "_ _", "_ _ _", "____", "____ _", "____ ____", "_ _ _ _ _ _ _ _")


def _inks(colours: "tuple[int, ...]") -> bytes:
    """The letters after the tenth reuse the colours, at two lower levels."""
    values = colours + _PINK_AND_LIME
    values += tuple(rgb >> 1 & 0x7F7F7F | 0x202020 for rgb in colours)
    values += tuple(rgb >> 1 & 0x7F7F7F for rgb in colours)
    return b"".join(rgb.to_bytes(3, "big") for rgb in values) + _MARKS


def _levels(cursor: str, dips: "tuple[str, ...]") -> bytes:
    effects = _EFFECTS[:3] + (cursor,) + _EFFECTS[4:]
    table = b"".join(
        bytes((ord(digit) - 48) * 255 // 9 for digit in pattern) * (STEPS // len(pattern))
        for pattern in effects
    )
    for pattern in dips:
        rhythm = b"\xff\xff" + pattern.encode().replace(b"_", b"\x8c\x8c").replace(
            b" ", b"\xff\xff"
        )
        table += rhythm + b"\xff" * (STEPS - len(rhythm))
    return table


def for_a_screen(colour_blind: bool) -> "tuple[int, ...]":
    """Each colour's red, green and blue. A screen needs softer ones than an LED does."""
    return (_SAFE_COLOURS if colour_blind else _ON_A_SCREEN) + _PINK_AND_LIME


def table(colour_blind: bool) -> bytes:
    """The inks, and then the levels."""
    if colour_blind:
        return _inks(_SAFE_COLOURS) + _levels(_SAFE_CURSOR, _DIPS)
    return _inks(_COLOURS) + _levels(_EFFECTS[3], ("",) * len(_DIPS))
