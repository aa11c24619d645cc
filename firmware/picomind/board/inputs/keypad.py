"""Sixteen keys behind a TCA9555 on I2C, as on Pimoroni's Pico RGB Keypad."""

from picomind.board.inputs.buttons import Buttons
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.board.hardware import Hardware
    from picomind.ui.presses import Presses

_ADDRESS = const(0x20)
_INPUT_PORTS = const(0)
_POLLS_BETWEEN_TRIES = const(200)
_GAP_MS = const(20)


class Keypad(Buttons):
    """Its `pins` are SDA and SCL. While it does not answer, no key is down."""

    def _attach(self, hardware: "Hardware", pins: "list[int]") -> None:
        self._ports = bytearray(2)
        self._wait = self._faults = self._told = 0
        self._bus: Any = hardware.i2c(pins[0], pins[1])

    def _read(self) -> int:
        if self._wait:
            self._wait -= 1
            return 0
        try:
            self._bus.readfrom_mem_into(_ADDRESS, _INPUT_PORTS, self._ports)
        except OSError:
            self._wait = _POLLS_BETWEEN_TRIES
            self._faults = 1
            return 0
        return (self._ports[0] | self._ports[1] << 8) ^ 0xFFFF

    def _catch_up(self, elapsed_ms: int, levels: int, presses: "Presses") -> bool:
        """Nothing notes its taps. So after a gap, a release counts at once."""
        return elapsed_ms >= _GAP_MS and self._replay(self.down & ~levels, presses)

    def serve(self) -> str:
        if self._faults == self._told:
            return ""
        self._told = 1
        return "note.keypad"
