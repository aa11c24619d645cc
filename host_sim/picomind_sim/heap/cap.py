"""Makes desktop MicroPython's heap as tight as a board's, whatever else lies in it.

The firmware is loaded before the rest of the simulator, so that its share can be weighed. Then
every gap is filled, and all that is free lies in one piece of a known size.
"""

import gc

from picomind.memory import load
from picomind_sim.pico.chip import Chip
from picomind_sim.pico.modules import adopt_loaded_firmware
from picomind_sim.pico.running import Running

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GC: "Any" = gc
_WORD_BYTES = 8
_LOAN_PIECES = 1024
_PIECE_BYTES = 256


def _free_bytes() -> int:
    gc.collect()
    free: int = _GC.mem_free()
    return free


def _filling() -> object:
    """A chain of objects that takes every gap, down to single blocks."""
    chain: object = None
    for size in (8192, 512, 0):
        try:
            while True:
                chain = (chain, bytearray(size) if size else None)
        except MemoryError:
            pass
    return chain


class Cap:
    """Make it first, then `load_firmware`, then load the simulator, and then `tighten`."""

    def __init__(self, heap_bytes: int) -> None:
        self._room_bytes = heap_bytes
        self._firmware_bytes = 0
        self._loan: list[Any] = [None] * _LOAN_PIECES
        self.restore()  # below the reserve, so that it always goes back to its own place
        self._reserve = [None] * (heap_bytes // _WORD_BYTES)
        self._taken: list[object] = [None, None]

    def load_firmware(self, units: "list[str]") -> None:
        adopt_loaded_firmware()
        before = _free_bytes()
        with Running(Chip.current):
            for unit in units:
                gc.collect()  # which keeps a gap for a fork's large buffer
                load(unit)
        self._firmware_bytes = before - _free_bytes()

    def tighten(self) -> None:
        """Leave free what the firmware has not taken of the heap, or raise MemoryError."""
        if self._firmware_bytes >= self._room_bytes:
            raise MemoryError("its code and data alone are too large for the heap")
        self._taken[0] = _filling()
        self._reserve.clear()  # which frees it at once, whatever still points to it
        self._taken[1] = bytearray(self._firmware_bytes)

    def lift(self) -> None:
        """Gives the simulator room to look at the result, while the firmware stands still."""
        for index in range(_LOAN_PIECES):
            self._loan[index] = None

    def restore(self) -> None:
        if self._loan[0] is None:
            gc.collect()
            for index in range(_LOAN_PIECES):
                self._loan[index] = bytearray(_PIECE_BYTES)
