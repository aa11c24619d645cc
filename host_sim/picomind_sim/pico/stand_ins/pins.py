"""`machine.Pin` and `PWM`."""

from picomind_sim.pico.chip import PIN_COUNT, Chip
from picomind_sim.pico.stand_ins import Modelled
from picomind_sim.pico.stand_ins.interrupts import interrupt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LED = 25
_SYSTEM_HZ = 125_000_000
_LOWEST_HZ = 8
_FULL = 65535


def pin_number(pin: "Pin | int | str") -> int:
    if isinstance(pin, Pin):
        return pin._number
    if isinstance(pin, str):
        digits = pin.replace("GPIO", "GP")[2:]
        if pin != "LED" and not (pin.startswith("GP") and digits.isdigit()):
            raise ValueError('unknown named pin "%s"' % pin)
        pin = _LED if pin == "LED" else int(digits)
    if not 0 <= pin < PIN_COUNT:
        raise ValueError("invalid pin")
    return pin


class Pin(Modelled):
    IN = 0
    OUT = 1
    OPEN_DRAIN = 2
    PULL_UP = 1
    PULL_DOWN = 2
    IRQ_FALLING = 4
    IRQ_RISING = 8

    def __init__(
        self,
        id: "Pin | int | str",
        mode: "int | None" = None,
        pull: "int | None" = None,
        *,
        value: object = None,
    ) -> None:
        self._number = pin_number(id)
        self._pad = Chip.current.pads[self._number]
        Chip.current.claims += 1
        if mode is not None or pull is not None or value is not None:
            self.init(mode, pull, value=value)

    def init(
        self, mode: "int | None" = None, pull: "int | None" = None, *, value: object = None
    ) -> None:
        pad = self._pad
        if value is not None:
            pad.driven = 1 if value else 0
        if mode is not None:
            pad.function = ("in", "out", "open-drain")[mode]
        pad.pulled_up = pull == Pin.PULL_UP
        pad.update()

    def value(self, x: object = None) -> "int | None":
        pad = self._pad
        if x is None:
            return pad.level
        pad.driven = 1 if x else 0
        pad.update()
        return None

    def __call__(self, x: object = None) -> "int | None":
        return self.value(x)

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    high = on
    low = off

    def toggle(self) -> None:
        self.value(1 - self._pad.driven)

    def irq(
        self,
        handler: "Callable[[Pin], object] | None" = None,
        trigger: int = IRQ_FALLING | IRQ_RISING,
        hard: bool = False,
    ) -> None:
        def on_level(level: int) -> None:
            if handler and trigger & (Pin.IRQ_RISING if level else Pin.IRQ_FALLING):
                interrupt(handler, self, hard)

        self._pad.handler = on_level


class PWM(Modelled):
    def __init__(
        self, dest: "Pin | int | str", *, freq: int = -1, duty_u16: int = -1, duty_ns: int = -1
    ) -> None:
        number = pin_number(dest)
        chip = Chip.current
        chip.claims += 1
        self._pad = chip.pads[number]
        self._slice = [chip.pads[pin] for pin in range(PIN_COUNT) if (pin ^ number) & 14 == 0]
        self._pad.function = "pwm"
        self.init(freq=freq, duty_u16=duty_u16, duty_ns=duty_ns)

    def init(self, *, freq: int = -1, duty_u16: int = -1, duty_ns: int = -1) -> None:
        if freq >= 0:
            self.freq(freq)
        if duty_u16 >= 0:
            self.duty_u16(duty_u16)
        if duty_ns >= 0:
            self.duty_ns(duty_ns)

    def deinit(self) -> None:
        self.duty_u16(0)

    def freq(self, value: "int | None" = None) -> "int | None":
        """The pins of a slice share it."""
        if value is None:
            return self._pad.hz
        if not isinstance(value, int):
            raise TypeError("can't convert %s to int" % type(value).__name__)
        if not _LOWEST_HZ <= value <= _SYSTEM_HZ // 2:
            raise ValueError("freq too small" if value < _LOWEST_HZ else "freq too large")
        for pad in self._slice:
            if pad.hz != value:
                pad.hz = value
                if pad.function == "pwm" and pad.duty:
                    pad.changed()
        return None

    def duty_u16(self, value: "int | None" = None) -> "int | None":
        pad = self._pad
        if value is None:
            return pad.duty
        if not isinstance(value, int):
            raise TypeError("can't convert %s to int" % type(value).__name__)
        value = max(0, min(value, _FULL))
        if value != pad.duty:
            pad.duty = value
            pad.changed()
        return None

    def duty_ns(self, value: "int | None" = None) -> "int | None":
        if value is None:
            return self._pad.duty * 10**9 // (_FULL * max(1, self._pad.hz))
        return self.duty_u16(value * self._pad.hz * _FULL // 10**9)
