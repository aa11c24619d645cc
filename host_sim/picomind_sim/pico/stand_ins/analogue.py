"""`machine.ADC`."""

from picomind_sim.pico.chip import PIN_COUNT, Chip, reading_of
from picomind_sim.pico.stand_ins import Modelled
from picomind_sim.pico.stand_ins.pins import Pin, pin_number

FIRST_PIN = 26
_UNDRIVEN = (0, 0, 0, reading_of(5 / 3), reading_of(0.706))
"""Three free pins; a third of the 5 V of USB; and the chip's sensor at 27 degrees."""


class ADC(Modelled):
    """Without noise."""

    CORE_TEMP = 4

    def __init__(self, id: "Pin | int | str") -> None:
        self._chip = Chip.current
        self._chip.claims += 1
        if isinstance(id, int) and 0 <= id <= ADC.CORE_TEMP:
            self._pin = FIRST_PIN + id
            return
        self._pin = pin_number(id)
        if self._pin < FIRST_PIN:
            raise ValueError("Pin doesn't have ADC capabilities")
        self._chip.pads[self._pin].function = "adc"

    def read_u16(self) -> int:
        reading = self._chip.pads[self._pin].reading if self._pin < PIN_COUNT else None
        if reading is None:
            reading = _UNDRIVEN[self._pin - FIRST_PIN]
        return reading << 4 | reading >> 8
