"""A strip of WS2812 LEDs, which tells a 1 from a 0 by how long the wire is high."""

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.parts.leds import Leds


class Ws2812Strip(Leds):
    def __init__(
        self, chip: Chip, pin: int, length: int, order: str, timing: "tuple[int, ...]"
    ) -> None:
        """`timing` is the one that this strip is made for."""
        super().__init__(length, order)
        self._timing = timing
        chip.strips[pin] = self

    def receive(self, timing: "tuple[int, ...]", data: "bytes | bytearray") -> None:
        """Surplus bytes are lost, and LEDs that are not reached stay as they are."""
        zeros, ones = 0, 255
        if timing[0] != self._timing[0] or timing[2] != self._timing[2]:
            limit = self._timing[0] + self._timing[2] >> 1
            zeros = 255 * (timing[0] > limit)
            ones = 255 * (timing[2] > limit)
        for index in range(min(len(data), len(self.wire))):
            self.wire[index] = data[index] & ones | ~data[index] & zeros
        self.frames += 1
