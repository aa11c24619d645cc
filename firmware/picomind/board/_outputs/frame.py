"""The cell that each LED shows, and the colour that it has as time passes.

An effect is a level for each of 32 steps of 100 ms. None turns round more than five times a
second, so none flashes more than 2.5 times a second.
"""

from picomind.core._native import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings

STEP_MS = const(100)
STEPS = const(32)
_WAVE = const(6 << 5)  # as in the scene; a kernel sees only the constants of its own module
_INK_BYTES = const(3 * 32)
_RHYTHMS = const(7)  # the effect after the last: one for each colour
_RHYTHM_COUNT = const(8)

_MARKS = b"\x00\x00\x00\xff\xff\xff\x96\x64\x00\x00\x50\xff\x00\xff\x00\xff\x00\x00"
_COLOURS = (0xFF0000, 0x00FF00, 0x0000FF, 0xFFDC00, 0xFF00DC, 0x00E6FF, 0xEBEBEB, 0xFF6E00)
# As far apart as these names allow under protanopia, deuteranopia and tritanopia, when dimmest.
_SAFE_COLOURS = (0x9C0000, 0x007F6E, 0x0000CA, 0xFFDD00, 0xB45AFF, 0x7FCAFF, 0xFFFFFF, 0xEF6E00)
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


@micropython.viper
def _shade(cells: ptr8, places: ptr8, length: int, table: ptr8, step: int, picture: ptr8) -> int:
    """`table` has the inks and then the levels. Return 1 if the picture changed."""
    changed = 0
    index = 0
    while index < length:
        ink = cells[index] & 31
        effect = cells[index] - ink
        level = table[_INK_BYTES + effect + (step - index & 31 if effect == _WAVE else step)]
        if ink < _RHYTHM_COUNT:
            level = level * (table[_INK_BYTES + (_RHYTHMS + ink) * STEPS + step] + 1) >> 8
        target = 3 * places[index]
        channel = 0
        while channel < 3:
            value = table[3 * ink + channel] * (level + 1) >> 8
            if picture[target + channel] != value:
                picture[target + channel] = value
                changed = 1
            channel += 1
        index += 1
    return changed


class Frame:
    """`cells` run row by row from the top left. `picture` has their colours along the strip."""

    def __init__(self, settings: "Settings") -> None:
        self.rows = settings.rows
        self.columns = settings.columns
        self.length = self.rows * self.columns
        self.cells = bytearray(self.length)
        self.picture = bytearray(3 * self.length)
        self._places = bytes(
            settings.led_index(row, column)
            for row in range(self.rows)
            for column in range(self.columns)
        )
        self._usual = _inks(_COLOURS) + _levels(_EFFECTS[3], ("",) * len(_DIPS))
        self._safe = _inks(_SAFE_COLOURS) + _levels(_SAFE_CURSOR, _DIPS)

    def shade(self, step: int, colour_blind: bool) -> bool:
        """Bring `picture` up to date, and return whether it changed."""
        table = self._safe if colour_blind else self._usual
        return _shade(self.cells, self._places, self.length, table, step, self.picture) != 0
