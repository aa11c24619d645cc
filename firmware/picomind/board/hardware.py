"""What lies below the drivers. A Pico provides it, and so does the simulator."""

from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.board.files import Files

TICKS_MASK = const(0x3FFFFFFF)
"""The millisecond clock wraps from this value to 0."""


class Hardware:
    files: "Files"
    echoes = True
    """Whether typed characters must be sent back to be seen."""

    def input_pin(self, number: int) -> "Callable[[], int]":
        """Pull a pin up, and return a function that reads its level."""
        raise NotImplementedError

    def output_pin(self, number: int) -> "Callable[[int], None]":
        """Drive a pin high, and return a function that sets its level."""
        raise NotImplementedError

    def record_presses(self, pins: "list[int]") -> None:
        """Optional: start noting when these pins go low, even while the processor is held up."""

    def recorded_press(self) -> int:
        """The oldest note not yet taken, or 0: `before << 15 | after`, a bit for each low pin."""
        return 0

    def attach_leds(self, pin: int, timing: "tuple[int, ...]") -> None:
        raise NotImplementedError

    def send_leds(self, wire: bytearray) -> None:
        raise NotImplementedError

    def spi(
        self, clock: int, data: int, select: int, hz: int = 4_000_000, idles_high: bool = False
    ) -> "Callable[[Any], None]":
        """A function that sends a buffer, with pin `select` low unless it is -1."""
        raise NotImplementedError

    def i2c(self, sda: int, scl: int) -> "Any":
        """For a keypad or a display: like `machine.I2C`."""
        raise NotImplementedError

    def pwm(self, pin: int) -> "Any":
        """For a buzzer or a backlight: like `machine.PWM`, and off."""
        raise NotImplementedError

    def ticks_ms(self) -> int:
        raise NotImplementedError

    def sleep_ms(self, duration: int, lightly: bool) -> None:
        """Wait for about that long; `lightly` allows the clocks to be stopped."""
        raise NotImplementedError

    def restart(self) -> None:
        """Optional: start again with an empty heap, and leave the LEDs as they are."""

    def entropy(self) -> int:
        """30 random bits."""
        raise NotImplementedError

    def read_byte(self) -> int:
        """The next byte from the serial port, or -1 at once if there is none."""
        raise NotImplementedError

    def write(self, text: str) -> None:
        raise NotImplementedError
