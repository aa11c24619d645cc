"""The cell that each LED shows, and the colour that it has as time passes."""

from picomind.native import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings

STEP_MS = const(100)
STEPS = const(32)  # as in the palette
_WAVE = const(6 << 5)  # as in the scene; a kernel sees only the constants of its own module
_INK_BYTES = const(3 * 32)
_RHYTHMS = const(7)  # the effect after the last: one for each colour
_RHYTHM_COUNT = const(8)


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
        from picomind.board.outputs import palette

        self._usual = palette.table(False)
        self._safe = palette.table(True)

    def shade(self, step: int, colour_blind: bool) -> bool:
        """Bring `picture` up to date, and return whether it changed."""
        table = self._safe if colour_blind else self._usual
        return _shade(self.cells, self._places, self.length, table, step, self.picture) != 0
