"""A 128 x 64 OLED module on I2C, with an SSD1306 or an SH1106.

A control byte says whether commands (0x00) or pixels (0x40) follow, and with 0x80, that only one
does. Memory is eight pages, in which a byte is a column of eight pixels. The SH1106 has 132
columns, of which the panel shows 2 to 129, and knows only page addressing. Modules are mounted so
that they read upright with both directions reversed.
"""

from picomind.board.outputs.font import ACCENTED, FIRST, GLYPHS
from picomind_sim.pico.chip import Chip

WIDTH = 128
PAGES = 8
_ARGUMENTS = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_OWN_ARGUMENTS = {"ssd1306": {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}, "sh1106": {0xAD: 1}}
_PAGE_ADDRESSING = 2
_CHARACTERS = "".join(chr(number) for number in range(FIRST, 127)) + ACCENTED
_ARROWS = {"{": "\u2190", "}": "\u2192", "|": "\u2191", "~": "\u2193"}


class OledModule:
    def __init__(self, chip: Chip, controller: str, sda: int, scl: int) -> None:
        self.sda = sda
        self.scl = scl
        self.address = 0x3C
        self.connected = True
        self.changes = 0
        self._controller = controller
        self._columns = WIDTH if controller == "ssd1306" else WIDTH + 4
        self.reset()
        chip.i2c_parts.append(self)

    def reset(self) -> None:
        self._memory = bytearray(b"\x5a\xc3\x17\x68" * (PAGES * self._columns // 4))  # noise
        self._command: list[int] = []
        self._page = self._column = 0
        self._window = [0, WIDTH - 1, 0, PAGES - 1]
        self._mode = _PAGE_ADDRESSING
        self._pumping = self._controller == "sh1106"
        self._on = self._reversed_columns = self._reversed_rows = self._inverted = False
        self.contrast = 0x7F
        self.changes += 1

    def answer(self, buffer: bytearray) -> None:
        """An SH1106 gives its status, and an SSD1306 nothing of use."""

    def receive(self, data: "bytes | bytearray") -> None:
        self.changes += 1
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            for index in range(at + 1, min(end, len(data))):
                (self._store if control & 0x40 else self._take)(data[index])
            at = end

    def _store(self, byte: int) -> None:
        if self._column < self._columns:
            self._memory[self._page * self._columns + self._column] = byte
        self._column += 1
        left, right, top, bottom = self._window
        if self._controller == "ssd1306" and self._column > right:
            self._column = left
            if self._mode != _PAGE_ADDRESSING:
                self._page = top if self._page == bottom else self._page + 1

    def _take(self, byte: int) -> None:
        command = self._command
        command.append(byte)
        code = command[0]
        if len(command) > _OWN_ARGUMENTS[self._controller].get(code, _ARGUMENTS.get(code, 0)):
            self._command = []
            self._obey(code, command[1:])

    def _obey(self, code: int, values: "list[int]") -> None:
        if code < 0x20:
            shift = code >> 2 & 4
            self._column = self._column & ~(15 << shift) | (code & 15) << shift
        elif code & 0xF8 == 0xB0:
            self._page = code & 7
        elif code & 0xFE == 0xAE:
            self._on = code == 0xAF
        elif code & 0xFE == 0xA0:
            self._reversed_columns = code == 0xA1
        elif code & 0xFE == 0xA6:
            self._inverted = code == 0xA7
        elif code & 0xF0 == 0xC0:
            self._reversed_rows = code & 8 != 0
        elif values and code == 0x81:
            self.contrast = values[0]
        elif values and code in (0x8D, 0xAD):
            self._pumping = values[0] & (4 if code == 0x8D else 1) != 0
        elif values and code == 0x20:
            self._mode = values[0] & 3
        elif values and code == 0x21:
            self._window[:2] = values
            self._column = values[0]
        elif values and code == 0x22:
            self._window[2:] = values
            self._page = values[0]

    def pixels(self) -> bytes:
        """What the panel shows, as eight pages of 128 columns, top row lowest."""
        if not (self._on and self._pumping and self.connected):
            return bytes(PAGES * WIDTH)
        shown = bytearray()
        for page in range(PAGES):
            start = (page if self._reversed_rows else PAGES - 1 - page) * self._columns
            start += (self._columns - WIDTH) // 2
            for x in range(WIDTH):
                byte = self._memory[start + (x if self._reversed_columns else WIDTH - 1 - x)]
                if not self._reversed_rows:
                    byte = sum((byte >> bit & 1) << 7 - bit for bit in range(8))
                shown.append(byte ^ 255 * self._inverted)
        return bytes(shown)

    def lines(self) -> "list[str]":
        """The text, read off the pixels. What is no character of the font reads as `?`."""
        pixels = self.pixels()
        lines = []
        for start in range(0, len(pixels), WIDTH):
            page = bytes(byte ^ pixels[start] for byte in pixels[start : start + WIDTH])
            lines.append("".join(_read(page[x : x + 5]) for x in range(1, WIDTH - 6, 6)).rstrip())
        return lines


def _read(glyph: bytes) -> str:
    at = GLYPHS.find(glyph)
    while at > 0 and at % 5:
        at = GLYPHS.find(glyph, at + 1)
    return "?" if at < 0 else character_of(FIRST + at // 5)


def character_of(glyph: int) -> str:
    char = _CHARACTERS[glyph - FIRST]
    return _ARROWS.get(char, char)
