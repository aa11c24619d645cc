"""An RP2040 made of variables: a clock, pins, buses, a USB port and a flash.

Time passes only in sleeps, stalls and readings of the clock. Nothing that a tick calls allocates.
"""

from picomind.board.files import Files
from picomind.core.rng import mix
from picomind_sim.pico.flash import Flash
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.pico.uart import Uart
from picomind_sim.pico.usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TICKS_MASK = 0x3FFFFFFF
PIN_COUNT = 30
POWER_ON_RESET = 1
WATCHDOG_RESET = 3
SUPPLY_VOLTS = 3.3
SMALL_HEAP_KB = 200
"""A Pico W's. With no more than that, the simulated firmware `gives_code_back` as on a board."""
_PERIPHERAL_MHZ = 48
_FIRST_SECOND = 1_609_459_200  # 2021 begins, at every start
_FIRST_TICK = TICKS_MASK - 1500  # so that the clock wraps in every game


def reading_of(volts: float) -> int:
    """In the 12 bits of the ADC."""
    return round(4095 * volts / SUPPLY_VOLTS)


class Reset(BaseException):
    """Ends whatever the firmware is doing, as the chip starts again."""


class Pad:
    """One GP pin."""

    def __init__(self, chip: "Chip", number: int) -> None:
        self._chip = chip
        self._bit = 1 << number
        self.outside: int | None = None
        """The level that something else holds it at, such as a closed button."""
        self.reading: int | None = None
        """The same, as an ADC reads it."""
        self.listener: Callable[[], None] | None = None
        """A part's, called when the level or the PWM changes."""
        self.level = self.changes = 0
        self.reset()

    def reset(self) -> None:
        self.function = "in"
        """`in`, `out`, `open-drain`, `pwm`, `spi`, `i2c`, `uart` or `adc`."""
        self.pulled_up = False
        self.driven = self.hz = self.duty = 0
        self.handler: Callable[[int], None] | None = None
        """The firmware's, called with each new level."""
        self.update()

    def update(self) -> None:
        if self.function == "out" or (self.function == "open-drain" and not self.driven):
            level = self.driven
        elif self.function == "pwm" or self.function == "adc":
            level = 0
        else:
            level = int(self.pulled_up) if self.outside is None else self.outside
        if level != self.level:
            self.level = level
            self._chip.levels ^= self._bit
            self.changed()
            if self.handler:
                self.handler(level)

    def changed(self) -> None:
        self.changes = self.changes + 1 & TICKS_MASK
        if self.listener:
            self.listener()


class Chip:
    current: "Chip"
    """The one that ran last."""

    def __init__(self, files: Files, seed: int = 0) -> None:
        self.flash = Flash(self, files)
        self.levels = 0
        """A bit for each pin."""
        self.pads = [Pad(self, number) for number in range(PIN_COUNT)]
        self.usb = Usb()
        self.now_ms = 0
        """Virtual time since the start, which unlike `ticks_ms` does not wrap."""
        self.ticks_ms = _FIRST_TICK
        self.spent_us = 0
        self.light_sleeps = self.resets = 0
        self.peripheral_mhz = _PERIPHERAL_MHZ
        """What SPI divides. After a light sleep it is the system's clock."""
        self.gives_code_back = False
        self.claims = 0
        """Counts the pins, buses, timers and files that the firmware has set up or used."""
        self.seed = seed
        """The next random number."""
        self.strips: dict[int, Any] = {}
        """The parts on one wire, by their pin; on SPI, by their clock pin; on I2C, a list."""
        self.spi_parts: dict[int, Any] = {}
        self.i2c_parts: list[Any] = []
        self.workers: list[Any] = []
        """What the firmware has left running, such as timers. See `advance`."""
        self.mechanisms: list[Any] = []
        """The same for the parts, such as bouncing contacts."""
        self.interrupts = True
        self.uarts = (Uart(), Uart())
        self.watchdog: Any = None
        self.reset_cause = POWER_ON_RESET
        self.resetting: Reset | None = None
        """Set once the firmware has been cut off, until `reset`."""
        self.set_clock(_FIRST_SECOND)

    def set_clock(self, seconds: int) -> None:
        """The time of day, in seconds since 1970."""
        self._clock_set = (seconds, self.now_ms)

    def clock_ms(self) -> int:
        seconds, at_ms = self._clock_set
        return 1000 * seconds + self.now_ms - at_ms

    def cut_off(self, fault: str = "", cause: int = WATCHDOG_RESET) -> Reset:
        """What to raise, so as to reset the board. With a `fault`, that was not meant."""
        self.resetting = Reset(fault)
        self.reset_cause = cause
        return self.resetting

    def reset(self, cause: int = POWER_ON_RESET) -> None:
        self.resets += 1
        self.peripheral_mhz = _PERIPHERAL_MHZ
        self.reset_cause = cause
        self.resetting = self.watchdog = None
        self.set_clock(_FIRST_SECOND)
        self.workers = []
        self.interrupts = True
        self.usb.reset()
        self.flash.reset()
        for uart in self.uarts:
            uart.reset()
        for pad in self.pads:
            pad.reset()
        for part in self.i2c_parts:
            part.reset()

    def random_bits(self) -> int:
        bits = self.seed
        self.seed = mix(bits, 3)
        return bits

    def read_clock(self) -> None:
        """Takes a microsecond, so that a loop that watches the clock comes to an end."""
        self.spent_us += 1
        if self.spent_us >= 1000:
            self.advance(1)

    def advance(self, duration_ms: int) -> None:
        """A millisecond at a time while anything is `lively`, and then the rest at once."""
        self.spent_us = 0
        while duration_ms > 0:
            step = 1 if _any_lively(self.mechanisms) or _any_lively(self.workers) else duration_ms
            duration_ms -= step
            self.now_ms += step
            self.ticks_ms = (self.ticks_ms - TICKS_MASK - 1) + step & TICKS_MASK
            for mechanism in self.mechanisms:
                mechanism.pass_time(step)
            for worker in self.workers:
                worker.pass_time(step)


def _any_lively(things: "list[Any]") -> bool:
    for thing in things:
        if thing.lively():
            return True
    return False


Chip.current = Chip(MemoryFiles())  # for firmware that uses a pin as it is first imported
