"""Push buttons between a pin and ground."""

from picomind_sim.pico.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BOUNCE_MS = 8
_BOUNCE_PATTERN = 0b01011010  # a bit for each millisecond in which the contact is the wrong way


class Contacts:
    def __init__(self, chip: Chip, pads: "list[Any]") -> None:
        """`pads` are the chip's, or the keys of a keypad."""
        self._pads = pads
        self._closed = bytearray(len(pads))
        self._ages_ms = bytearray([_BOUNCE_MS] * len(pads))
        self._bouncing = False
        chip.mechanisms.append(self)

    def set(self, button: int, closed: bool) -> None:
        """The contact bounces for a few milliseconds first."""
        if self._closed[button] != closed:
            self._closed[button] = closed
            self._ages_ms[button] = 0
            self._bouncing = True
            self._touch(button)

    def lively(self) -> bool:
        return self._bouncing

    def pass_time(self, elapsed_ms: int) -> None:
        if self._bouncing:
            self._bouncing = False
            for button in range(len(self._pads)):
                if self._ages_ms[button] < _BOUNCE_MS:
                    self._ages_ms[button] += 1
                    self._bouncing = True
                    self._touch(button)

    def _touch(self, button: int) -> None:
        pad = self._pads[button]
        touching = self._closed[button] ^ _BOUNCE_PATTERN >> self._ages_ms[button] & 1
        pad.outside = 0 if touching else None
        pad.update()
