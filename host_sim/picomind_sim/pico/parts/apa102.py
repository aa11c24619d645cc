"""A strip of APA102 LEDs, which reads its data as the clock rises.

After 32 zero bits, each LED keeps the first four bytes that begin with three ones: five bits of
current, and then its channels. It passes the rest on half a clock late. Like the strictest
chips, it shows a frame only after 5 bytes more, and one for every 16 LEDs; or else at the next.
"""

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.parts.leds import Leds

_MARK = 0xE0
_FULL = 31


class Apa102Strip(Leds):
    def __init__(self, chip: Chip, pins: "tuple[int, int, int]", length: int, order: str) -> None:
        """`pins` are the clock, the data, and one that must be low to let them through, or -1."""
        super().__init__(length, order)
        self._data = pins[1]
        self._gate = chip.pads[pins[2]] if pins[2] >= 0 else None
        self._taken = bytearray(self.wire)
        self._overdue = False
        self.hz = 0
        """The speed of the last frame."""
        chip.spi_parts[pins[0]] = self

    def clock_in(self, pin: int, rising: bool, data: "bytes | bytearray", hz: int) -> None:
        gate = self._gate
        if pin != self._data or not rising or (gate and (gate.level or gate.function != "out")):
            return
        at = 0
        while at < len(data) and not data[at]:
            at += 1
        if at < 4:
            return
        self.hz = hz
        if self._overdue:
            self._show()
        led = 0
        while 3 * led < len(self.wire) and 8 * (len(data) - at - 4) >= led + 1 >> 1:
            if data[at] & _MARK != _MARK:
                break
            for channel in range(3):
                level = data[at + 1 + channel] * (data[at] & _FULL) // _FULL
                self._taken[3 * led + channel] = level
            at += 4
            led += 1
        self._overdue = len(data) - at < 5 + led // 16
        if not self._overdue:
            self._show()
        self.frames += 1

    def _show(self) -> None:
        for at in range(len(self.wire)):
            self.wire[at] = self._taken[at]
