"""A colour screen with an ST7789, on SPI. It sends the tiles of its `canvas` that have changed."""

from picomind.board.files import HANDOVER
from picomind.board.hardware import TICKS_MASK, Hardware
from picomind.board.outputs.canvas import TILE_HEIGHT, TILE_WIDTH, Canvas
from picomind.board.outputs.output import Output
from picomind.native import const, integers
from picomind.ui.scene import EXACT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.board.settings import Settings

_HZ = const(24_000_000)  # half of MicroPython's peripheral clock, which is the most
_RESET = const(0x01)
_SLEEP = const(0x10)
_WAKE = const(0x11)
_INVERT = const(0x21)
_SHOW = const(0x29)
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_PIXELS = const(0x2C)
_ORDER = const(0x36)
_DEPTH = const(0x3A)
_PAUSE_MS = const(7)  # before any command, after a reset and on falling asleep or waking
_SETTLING_MS = const(125)  # before the next of those, or the light
_TILES_A_TICK = const(4)
_TILES_A_SERVE = const(12)
_LEVELS = (0, 16000, 34000, 45000, 55000, 65535)  # of the backlight, for each brightness
_LINE_HEIGHT = const(16)

# The memory is 240 x 320, and a smaller panel shows only part of it. For each size and each turn:
# the order in which to write, and where the picture then starts.
_WINDOWS = {
    "240x240": {0: (0x60, 0, 0), 90: (0xC0, 0, 80), 180: (0xA0, 80, 0), 270: (0x00, 0, 0)},
    "240x135": {0: (0x60, 40, 53), 180: (0xA0, 40, 52)},
    "320x240": {0: (0x60, 0, 0), 180: (0xA0, 0, 0)},
}


class St7789(Output):
    """The backlight stays off until there is a picture, which outlasts a restart for memory."""

    def __init__(self, hardware: Hardware, settings: "Settings") -> None:
        width, height = settings.display_size.split("x")
        self.canvas = Canvas(int(width), int(height))
        self._hardware = hardware
        order, self._left, self._top = _WINDOWS[settings.display_size][int(settings.display_turn)]
        self._order = bytes((order,))
        select = settings.display_select_pin
        self._send = hardware.spi(
            settings.display_clock_pin, settings.display_data_pin, select, _HZ, select < 0
        )
        # After the bus, which on an older MicroPython takes this pin for its input.
        self._is_data = hardware.output_pin(settings.display_dc_pin)
        self._light = None
        if settings.display_light_pin >= 0:
            self._light = hardware.pwm(settings.display_light_pin)
        self._code = bytearray(1)
        self._span = bytearray(4)
        self._sent = integers(len(self.canvas.sums))
        self._level = 0
        self._wanted = _LEVELS[settings.brightness]
        self._waits = self._settling = self._awake = False
        self._since = 0
        reset: Any = settings.display_reset_pin >= 0 and hardware.output_pin(
            settings.display_reset_pin
        )
        if hardware.files.has(HANDOVER):  # it is set up anew, as the power may have failed since
            if self._light:
                self._light.duty_u16(self._wanted)
            return
        if reset:
            reset(0)
            hardware.sleep_ms(1, False)
            reset(1)
        else:
            self._command(_RESET)
        self._begin_settling()

    def _command(self, code: int, data: "Any" = None) -> None:
        self._code[0] = code
        self._is_data(0)
        self._send(self._code)
        self._is_data(1)
        if data is not None:
            self._send(data)

    def _begin_settling(self) -> None:
        self._settling, self._since = True, self._hardware.ticks_ms()

    def _has_waited(self, needed_ms: int) -> bool:
        waited = self._hardware.ticks_ms() - self._since & TICKS_MASK
        self._settling = self._settling and waited < _SETTLING_MS
        return not self._settling or waited >= needed_ms

    def _set_span(self, code: int, first: int, length: int) -> None:
        span, last = self._span, first + length - 1
        span[0], span[1] = first >> 8, first & 255
        span[2], span[3] = last >> 8, last & 255
        self._command(code, span)

    def _send_tiles(self, most: int) -> None:
        canvas = self.canvas
        sums = canvas.sums
        for step in range(len(sums)):
            tile = (canvas.first_tile + step) % len(sums)
            if self._sent[tile] != sums[tile] + 1:  # 0 is for one that has never been sent
                if not most:
                    return
                most -= 1
                left, top = tile % canvas.across * TILE_WIDTH, tile // canvas.across * TILE_HEIGHT
                canvas.paint(left, top)
                self._set_span(_COLUMNS, self._left + left, TILE_WIDTH)
                self._set_span(_ROWS, self._top + top, TILE_HEIGHT)
                self._command(_PIXELS, canvas.tile)
                self._sent[tile] = sums[tile] + 1
        canvas.changed = False

    def _set_level(self, level: int) -> None:
        self._level = level
        if self._light:
            self._light.duty_u16(level)

    def present(self, scene: Scene, redrawn: bool) -> None:
        self._waits = scene.unsettled
        self._wanted = _LEVELS[scene.brightness] // (6 if scene.dimmed else 1)
        if redrawn and self._level and self.canvas.changed and self.canvas.end:
            self._send_tiles(_TILES_A_TICK)

    def busy(self) -> bool:
        return self._level != self._wanted or (self.canvas.changed and self._wanted > 0)

    def serve(self) -> str:
        sends = self._awake and self._wanted and self.canvas.changed
        if not self._has_waited(_PAUSE_MS if sends else _SETTLING_MS):
            return ""
        if not self._wanted:
            if self._awake:
                self.hush()
                self._command(_SLEEP)
                self._awake = False
                self._begin_settling()
        elif not self._awake:
            self._command(_DEPTH, b"\x55")
            self._command(_ORDER, self._order)
            self._command(_INVERT)
            self._command(_WAKE)
            self._awake = True
            self._begin_settling()
        elif self.canvas.changed:
            self._send_tiles(1 if self._waits else _TILES_A_SERVE)
        elif self._level != self._wanted:
            self._command(_SHOW)
            self._set_level(self._wanted)
        return ""

    def tell(self, lines: "list[str]") -> None:
        """For when there is no game: the words, within the edge, above red, green and blue."""
        canvas = self.canvas
        width, height = canvas.width, canvas.height
        canvas.begin(False)
        canvas.box(0, 0, width, height, EXACT, 1)
        for colour in range(3):
            canvas.box(6 + colour * (width - 8) // 3, height - 20, (width - 20) // 3, 14, colour)
        for number, line in enumerate(lines[: (height - 24) // _LINE_HEIGHT]):
            canvas.write(6, 6 + _LINE_HEIGHT * number, canvas.glyphs(line), EXACT, True)
        canvas.keep()
        canvas.finish()

    def hold(self) -> None:
        self._set_level(self._level and _LEVELS[-1])  # as the PWM will stop wherever it is

    def hush(self) -> None:
        self._set_level(0)
