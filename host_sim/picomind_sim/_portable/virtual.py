"""A Pico made of variables: pin levels, the LED wire, a clock, a serial port and files."""

from picomind.board.files import Files
from picomind.board.hardware import TICKS_MASK, Hardware
from picomind.board.settings import Settings
from picomind.core.rng import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BOUNCE_MS = 8
_BOUNCE_PATTERN = 0b01011010  # a bit for each millisecond in which the contact is the wrong way
_FIRST_TICK = TICKS_MASK - 1500  # so that the clock wraps in every game


class VirtualPico(Hardware):
    """`wiring` is how the thing is really built, which its settings may get wrong.

    Nothing that the firmware calls in a tick allocates.
    """

    def __init__(self, wiring: Settings, files: Files, seed: int = 0) -> None:
        self.wiring = wiring
        self.files = files
        self.wire = bytearray(wiring.rows * wiring.columns * len(wiring.colour_order))
        self.frames = 0
        self.now_ms = 0
        """Virtual time since the start, which unlike the Pico's clock does not wrap."""
        self.light_sleeps = 0
        self.output: list[str] = []
        self._ticks = _FIRST_TICK
        self._seed = seed
        self._input = b""
        self._read = 0
        self._closed = bytearray(len(wiring.button_pins))
        self._changed_at = [-_BOUNCE_MS] * len(wiring.button_pins)
        self._led_pin = -1

    def set_button(self, button: int, closed: bool) -> None:
        """The contact bounces for a few milliseconds first."""
        if self._closed[button] != closed:
            self._closed[button] = closed
            self._changed_at[button] = self.now_ms

    def advance(self, duration_ms: int) -> None:
        self.now_ms += duration_ms
        self._ticks = (self._ticks - TICKS_MASK - 1) + duration_ms & TICKS_MASK

    def send(self, data: bytes) -> None:
        """Type on the serial port."""
        self._input = self._input[self._read :] + data
        self._read = 0

    def unread(self) -> int:
        return len(self._input) - self._read

    def leds(self) -> "list[list[int]]":
        """Red, green and blue of each LED along the strip."""
        order = self.wiring.colour_order
        channels = [order.index(channel) for channel in "RGB"]
        return [
            [self.wire[start + channel] for channel in channels]
            for start in range(0, len(self.wire), len(order))
        ]

    def grid(self) -> "list[list[list[int]]]":
        """The LEDs as they are laid out, row by row from the top left."""
        wiring = self.wiring
        leds = self.leds()
        return [
            [leds[wiring.led_index(row, column)] for column in range(wiring.columns)]
            for row in range(wiring.rows)
        ]

    def input_pin(self, number: int) -> "Callable[[], int]":
        if number not in self.wiring.button_pins:
            return lambda: 1
        button = self.wiring.button_pins.index(number)

        def level() -> int:
            age = self.now_ms - self._changed_at[button]
            return 1 ^ self._closed[button] ^ (age < _BOUNCE_MS and _BOUNCE_PATTERN >> age & 1)

        return level

    def attach_leds(self, pin: int, timing: "tuple[int, ...]") -> None:
        self._led_pin = pin

    def send_leds(self, wire: bytearray) -> None:
        """As on a real strip, surplus bytes are lost and LEDs not reached stay as they are."""
        if self._led_pin == self.wiring.led_pin:
            for index in range(min(len(wire), len(self.wire))):
                self.wire[index] = wire[index]
            self.frames += 1

    def ticks_ms(self) -> int:
        return self._ticks

    def sleep_ms(self, duration: int, lightly: bool) -> None:
        self.light_sleeps += lightly
        self.advance(duration)

    def reseed(self, seed: int) -> None:
        """Make `seed` the next value of `entropy`."""
        self._seed = seed

    def entropy(self) -> int:
        seed = self._seed
        self._seed = mix(seed, 3)
        return seed

    def read_byte(self) -> int:
        if self._read == len(self._input):
            return -1
        self._read += 1
        return self._input[self._read - 1]

    def write(self, text: str) -> None:
        self.output.append(text)
