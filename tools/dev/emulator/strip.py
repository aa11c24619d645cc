"""A WS2812 strip, which reads bits off the wire by the length of each pulse as real LEDs do."""

import dataclasses
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

_ONE_NS = 575  # between the longest 0 and the shortest 1 of the WS2812B's data sheet
_LATCH_NS = 50_000


@dataclasses.dataclass(frozen=True)
class Transmission:
    """The bytes of one transmission, and the emulated time at which the LEDs showed them."""

    at_ms: float
    data: bytes

    def pixels(self, colour_order: str = "GRB") -> list[tuple[int, int, int]]:
        """Red, green and blue for each LED."""
        red, green, blue = (self.data[colour_order.index(c) :: len(colour_order)] for c in "RGB")
        return list(zip(red, green, blue, strict=True))


class Strip:
    """Listens on `pin` and appends each frame to `frames`."""

    def __init__(self, pin: Any, clock: Any, frames: list[Transmission]) -> None:
        self._clock = clock
        self._frames = frames
        self._bits: list[str] = []
        self._rose_ns = 0.0
        self._latch = clock.create_alarm(self._show)
        pin.add_listener(self._on_edge)

    def _on_edge(self, level: int, previous: int) -> None:
        if level == GPIOPinState.HIGH:
            self._rose_ns = self._clock.nanos
        elif previous == GPIOPinState.HIGH:
            self._bits.append("1" if self._clock.nanos - self._rose_ns > _ONE_NS else "0")
            self._latch.schedule(_LATCH_NS)

    def _show(self) -> None:
        bits = "".join(self._bits)
        self._bits.clear()
        data = bytes(int(bits[start : start + 8], 2) for start in range(0, len(bits) - 7, 8))
        self._frames.append(Transmission(self._clock.nanos / 1e6, data))
