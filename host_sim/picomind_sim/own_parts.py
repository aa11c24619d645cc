"""The part of the simulator's interface that stands for whatever a fork wires to its Pico."""

from picomind.text.errors import InputError
from picomind_sim.pico.chip import SUPPLY_VOLTS, Chip, reading_of
from picomind_sim.pico.running import Running
from picomind_sim.pico.stand_ins.pins import pin_number
from picomind_sim.pico.stand_ins.time import mktime


class OwnParts:
    _pico: Chip
    _running: Running

    def set_pin(self, pin: "int | str", level: "int | None") -> None:
        """Hold a pin at 0 or 1, as a part of your own would, or let go of it with None."""
        if level not in (0, 1, None):
            raise InputError("a pin's level is 0, 1 or None, not %r" % (level,))
        self.set_voltage(pin, None if level is None else SUPPLY_VOLTS if level else 0)

    def set_voltage(self, pin: "int | str", volts: "float | None") -> None:
        """The same, anywhere from 0 to 3.3 V, for an ADC. From half of that, the pin is high."""
        if volts is not None and not 0 <= volts <= SUPPLY_VOLTS:
            raise InputError("a pin takes 0 to 3.3 V, not %g" % volts)
        pad = self._pico.pads[pin_number(pin)]
        pad.reading = None if volts is None else reading_of(volts)
        pad.outside = None if volts is None else int(2 * volts >= SUPPLY_VOLTS)
        with self._running:
            pad.update()

    def send_uart(self, uart: int, data: "bytes | str") -> None:
        """Put bytes, or text as UTF-8, on the RX pin of UART 0 or 1."""
        if not self._pico.uarts[uart].room:
            raise InputError("the firmware has not set up UART %d" % uart)
        self._pico.uarts[uart].receive(data.encode() if isinstance(data, str) else data)

    def set_clock(
        self, year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0
    ) -> None:
        """As a computer may over USB. It goes back to the start of 2021 at each reset."""
        self._pico.set_clock(mktime((year, month, day, hour, minute, second, 0, 0)))

    def pin(self, pin: "int | str") -> "dict[str, int]":
        """Its `level`; the `hz` and `duty` of any PWM; and a count of the `changes` to these."""
        pad = self._pico.pads[pin_number(pin)]
        hz = pad.hz if pad.function == "pwm" and pad.duty else 0
        return {"level": pad.level, "hz": hz, "duty": pad.duty, "changes": pad.changes}

    def read_uart(self, uart: int) -> bytes:
        """Take what the firmware has written to UART 0 or 1; at most the last 4096 bytes."""
        return self._pico.uarts[uart].take_sent()

    def pixels(self, pin: "int | str") -> "list[list[int]]":
        """Red, green and blue for each LED of the `neopixel` strip on that pin."""
        strip = self._pico.strips.get(pin_number(pin))
        if strip is None:
            raise InputError("the firmware has no NeoPixel on GP%d" % pin_number(pin))
        leds: list[list[int]] = strip.leds()
        return leds
