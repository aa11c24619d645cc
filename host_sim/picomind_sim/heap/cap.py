"""Makes desktop MicroPython's heap as tight as a board's, whatever else lies in it.

The firmware is loaded before the rest of the simulator, so that its share can be weighed. Then
every gap is filled, so that what is free lies together and has a known size. That is done again
whenever the board starts.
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
_MOST_FILLERS = 16384


def _free_bytes() -> int:
    gc.collect()
    free: int = _GC.mem_free()
    return free


def _take(words: int) -> "list[list[None]]":
    try:
        return [[None] * words]
    except MemoryError:
        return _take(words // 2) + _take(words - words // 2)


def _fill(fillers: "list[object]") -> None:
    """Take every gap, down to single blocks."""
    count = 0
    for size in (8192, 512, 0):
        try:
            while True:
                fillers[count] = bytearray(size) if size else (count,)
                count += 1
        except MemoryError:
            pass


class Cap:
    """Make it first, then `load_firmware`, then load the simulator, and then `tighten`."""

    def __init__(self, heap_bytes: int) -> None:
        self._room_bytes = heap_bytes
        self._firmware_bytes = 0
        self._loan: list[Any] = [None] * _LOAN_PIECES
        self.restore()  # below the reserve, so that it always goes back to its own place
        self._reserve = [None] * (heap_bytes // _WORD_BYTES)
        self._fillers: list[object] = [None] * _MOST_FILLERS
        self._spare_bytes = 0
        """What would be free without the fillers, when the board has nothing left."""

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
        self._reserve.clear()
        self._spare_bytes = _free_bytes() - (self._room_bytes - self._firmware_bytes)
        self.renew()

    def renew(self) -> None:
        """Gather what is free again: in one piece, or as few as what has outlasted allows."""
        for index in range(_MOST_FILLERS):
            self._fillers[index] = None
        left = _free_bytes() - self._spare_bytes
        if left <= 0:
            raise MemoryError("its code and data alone are too large for the heap")
        pieces = _take(left // _WORD_BYTES)
        _fill(self._fillers)
        for piece in pieces:
            piece.clear()  # which frees it at once, whatever still points to it

    def lift(self) -> None:
        """Gives the simulator room to look at the result, while the firmware stands still."""
        for index in range(_LOAN_PIECES):
            self._loan[index] = None

    def restore(self) -> None:
        if self._loan[0] is None:
            gc.collect()
            for index in range(_LOAN_PIECES):
                self._loan[index] = bytearray(_PIECE_BYTES)
