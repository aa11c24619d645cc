"""A 128 x 64 OLED on I2C, as eight lines of text. Each line is one page of its memory.

page = | three commands that say where, each after 0x80 | 0x40 | a byte for each of 128 columns |
"""

from picomind.board.hardware import Hardware
from picomind.board.outputs.font import FIRST, GLYPHS
from picomind.board.outputs.letters import glyphs_of
from picomind.board.outputs.output import Output
from picomind.native import const, micropython, ptr8
from picomind.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings

LINES = const(8)
_WIDTH = const(21)
_HEAD = const(7)
_ADDRESSES = (0x3C, 0x3D)
# Off; 64 rows from the first; the right way up; the usual wiring of the rows; lit where 1.
_SETUP = b"\x00\xae\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\xa4\xa6"
# The pump that makes the panel's voltage, and on an SSD1306, page addressing.
_POWER = {"ssd1306": b"\x8d\x14\x20\x02", "sh1106": b"\xad\x8b"}
_OFF = b"\x00\xae"
_LEVELS = (_OFF, b"\x00\x81\x08\xaf", b"\x00\x81\x9f\xaf")


@micropython.viper
def _draw(text: ptr8, glyphs: ptr8, first: int, invert: int, page: ptr8) -> int:
    at = _HEAD + 1
    page[_HEAD] = page[_HEAD + 127] = invert
    place = 0
    while place < _WIDTH:
        glyph = 5 * (text[place] - first) if text[place] > first else 0
        column = 0
        while column < 5:
            page[at + column] = glyphs[glyph + column] ^ invert
            column += 1
        page[at + 5] = invert
        at += 6
        place += 1
    return 0


class Oled(Output):
    """It sends one page in a tick, 3 ms on the bus, and none in a tick that a press is using."""

    def __init__(self, hardware: Hardware, settings: "Settings") -> None:
        self._bus = hardware.i2c(settings.sda_pin, settings.scl_pin)
        self._setup = _SETUP + _POWER[settings.display]
        column = 2 if settings.display == "sh1106" else 0  # its memory is wider than its panel
        self._page = bytearray(bytes((0x80, 0, 0x80, column, 0x80, 0x10, 0x40)) + bytes(128))
        self._lines = [b" " * _WIDTH] * LINES
        self._unsent = (1 << LINES) - 1
        self._address = self._level = 0
        self._wanted_level = 2
        self._waits = self._lost = False

    def tell(self, lines: "list[str]") -> None:
        for number in range(LINES):
            text = lines[number] if number < len(lines) else ""
            line = (glyphs_of(text) + b" " * _WIDTH)[:_WIDTH]
            if line != self._lines[number]:
                self._lines[number] = line
                self._unsent |= 1 << number

    def present(self, scene: Scene, redrawn: bool) -> None:
        self._waits = redrawn or scene.unsettled
        self._wanted_level = scene.brightness and (1 if scene.dimmed else 2)

    def busy(self) -> bool:
        return not self._lost and (self._unsent != 0 or self._level != self._wanted_level)

    def serve(self) -> str:
        if self.busy() and not self._waits:
            try:
                self._send_next()
            except OSError:
                self._lost = True
                return "note.display"
        return ""

    def _send_next(self) -> None:
        if not self._address:
            self._find()
        elif self._unsent:  # it is switched on only afterwards, as its memory starts as noise
            line = 0
            while not self._unsent >> line & 1:
                line += 1
            self._unsent ^= 1 << line
            self._page[1] = 0xB0 + line
            _draw(self._lines[line], GLYPHS, FIRST, 0 if line else 255, self._page)
            self._bus.writeto(self._address, self._page)
        else:
            self._level = self._wanted_level
            self._bus.writeto(self._address, _LEVELS[self._level])

    def _find(self) -> None:
        try:
            self._address = _ADDRESSES[0]
            self._bus.writeto(self._address, self._setup)
        except OSError:
            self._address = _ADDRESSES[1]
            self._bus.writeto(self._address, self._setup)

    def hush(self) -> None:
        self._level = 0
        try:
            self._bus.writeto(self._address or _ADDRESSES[0], _OFF)
        except OSError:
            pass  # `serve` reports that
