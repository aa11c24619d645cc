"""A colour panel with an ST7789, on SPI, as it is seen on a kit that is held the right way up.

The controller's memory has 240 columns and 320 rows, and the glass shows a part of it. On all the
kits it lies on its side: its rows run from left to right, and its columns from the bottom up. Its
colours are right only with inversion on. Nothing here comes from the game's driver, and the tests
hold it against the makers' own.
"""

from picomind_sim.pico.chip import Chip

_COLUMNS, _ROWS = 240, 320
_GLASS = {"240x240": (0, 0, 240, 240), "240x135": (52, 40, 135, 240), "320x240": (0, 0, 240, 320)}
"""Its first column and row, and how many of each."""
_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BLUE_FIRST = 0x80, 0x40, 0x20, 0x08
_DEAF_MS, _RESTING_MS = 5, 120  # after a reset: to any command, and to waking
_FULL = 65535
_LINE_BYTES = 2 * _ROWS

SPARE_MEMORY: "list[bytearray]" = []
"""For a capped heap, which has no room to make one later."""


def new_memory() -> bytearray:
    return bytearray(_COLUMNS * _LINE_BYTES)


class St7789Panel:
    def __init__(self, chip: Chip, size: str, pins: "list[int]") -> None:
        """`pins` are the clock, the data, select, data/command, reset and the backlight, or -1."""
        self._chip = chip
        self._data = pins[1]
        self._select, self._is_data, self._reset, self._light = [
            chip.pads[pin] if pin >= 0 else None for pin in pins[2:]
        ]
        column, self._left, self.height, self.width = _GLASS[size]
        self._top = _COLUMNS - column - self.height
        self._memory = SPARE_MEMORY.pop() if SPARE_MEMORY else new_memory()
        """As it is seen: a line for each of its columns, the last first."""
        self._touched = bytearray(_COLUMNS)
        self._was_lit = False
        self._writes = self.pixels_written = 0
        self.connected = True
        self.reset()
        chip.spi_parts[pins[0]] = self
        if self._reset:
            self._reset.listener = self._on_reset_pin

    def reset(self) -> None:
        """The power comes on, and the memory holds noise."""
        for line in range(_COLUMNS):
            self._memory[line * _LINE_BYTES : (line + 1) * _LINE_BYTES] = b"\x5a\xc3" * _ROWS
        self._restart(-_RESTING_MS)

    def _restart(self, at_ms: int) -> None:
        self._reset_ms = at_ms
        self._awake = self._on = self._inverted = self._sixteen_bits = False
        self._order = self._code = self._x = self._y = 0
        self._window = [0, _COLUMNS - 1, 0, _ROWS - 1]
        self._values = bytearray()

    def _on_reset_pin(self) -> None:
        if self._reset and self._reset.function == "out" and not self._reset.level:
            self._restart(self._chip.now_ms)

    def clock_in(self, pin: int, rising: bool, data: "bytes | bytearray", hz: int) -> None:
        select, is_data = self._select, self._is_data
        selected = not select or (select.function == "out" and not select.level)
        if not (self.connected and selected and rising and pin == self._data):
            return
        if is_data and is_data.function == "out":
            self.receive(bytes(data), bool(is_data.level))

    def receive(self, data: bytes, is_data: bool) -> None:
        if self._chip.now_ms - self._reset_ms < _DEAF_MS:
            return
        if not is_data:
            for code in data:
                self._obey(code)
        elif self._code == 0x2C:
            self._store(data)
        else:
            self._values.extend(data)
            self._take(self._values)

    def _obey(self, code: int) -> None:
        self._code, self._values = code, bytearray()
        if code == 0x01:
            self._restart(self._chip.now_ms)
        elif code in (0x10, 0x11):
            self._awake = code == 0x11 and self._chip.now_ms - self._reset_ms >= _RESTING_MS
        elif code in (0x20, 0x21):
            self._inverted = code == 0x21
        elif code in (0x28, 0x29):
            self._on = code == 0x29
        elif code == 0x2C:
            self._x, self._y = self._window[0], self._window[2]

    def _take(self, values: bytearray) -> None:
        if self._code == 0x36:
            self._order = values[0]
        elif self._code == 0x3A:
            self._sixteen_bits = values[0] & 7 == 5
        elif self._code in (0x2A, 0x2B) and len(values) == 4:
            at = 2 * (self._code - 0x2A)
            self._window[at : at + 2] = [values[0] << 8 | values[1], values[2] << 8 | values[3]]

    def _place(self, x: int, y: int) -> int:
        """Of that address, among the pixels of the memory; or -1 beyond it."""
        column, row = (y, x) if self._order & _EXCHANGE else (x, y)
        if column >= _COLUMNS or row >= _ROWS:
            return -1
        column = _COLUMNS - 1 - column if self._order & _MIRROR_COLUMNS else column
        row = _ROWS - 1 - row if self._order & _MIRROR_ROWS else row
        return (_COLUMNS - 1 - column) * _ROWS + row

    def _store(self, data: bytes) -> None:
        first, last, top, bottom = self._window
        at = 0
        self._writes += 1
        self.pixels_written += len(data) // 2
        while self._sixteen_bits and at + 1 < len(data):
            count = max(1, min(last + 1 - self._x, (len(data) - at) // 2))
            place = self._place(self._x, self._y)
            if self._place(self._x + count - 1, self._y) != place + count - 1:
                count = 1  # they do not lie side by side
            if place >= 0:
                self._memory[2 * place : 2 * (place + count)] = data[at : at + 2 * count]
                self._touched[place // _ROWS] = 1
            at += 2 * count
            self._x += count
            if self._x > last:
                self._x, self._y = first, top if self._y >= bottom else self._y + 1

    @property
    def light(self) -> int:
        """How brightly the picture shows, in percent."""
        pad = self._light
        if not (self.connected and self._awake and self._on):
            return 0
        if pad and pad.function == "pwm":
            return 100 * pad.duty // _FULL
        return 100 * (not pad or (pad.function == "out" and pad.level))

    @property
    def changes(self) -> int:
        return 2 * self._writes + 1 if self.light else 0

    def line(self, y: int) -> bytes:
        """Two bytes a pixel, the high one first: five bits of red, six of green, five of blue."""
        if not self.light:
            return bytes(2 * self.width)
        start = (self._top + y) * _LINE_BYTES + 2 * self._left
        seen = bytes(self._memory[start : start + 2 * self.width])
        if self._inverted and not self._order & _BLUE_FIRST:
            return seen
        pixels = [seen[at] << 8 | seen[at + 1] for at in range(0, len(seen), 2)]
        if self._order & _BLUE_FIRST:
            pixels = [each >> 11 | each & 0x7E0 | (each & 31) << 11 for each in pixels]
        return b"".join(
            [(each ^ _FULL * (not self._inverted)).to_bytes(2, "big") for each in pixels]
        )

    def pixels(self) -> bytes:
        return b"".join([self.line(y) for y in range(self.height)])

    def take_changed_lines(self, every: bool = False) -> "list[int]":
        """Those that may look different since this was last called."""
        lit = self.light > 0
        every, self._was_lit = every or lit != self._was_lit, lit
        lines = [y for y in range(self.height) if every or (lit and self._touched[self._top + y])]
        self._touched[:] = bytes(_COLUMNS)
        return lines
