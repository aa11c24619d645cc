"""A Pico made of Python, on which the real firmware runs. Start with `Simulator`."""

from picomind_sim._portable.board import modules as _modules
from picomind_sim._portable.board.chip import Chip as _Chip
from picomind_sim._portable.board.running import Running as _Running
from picomind_sim._portable.board.stand_ins import MICROPYTHON as _MICROPYTHON

if not _MICROPYTHON:
    from picomind_sim._source_check import check_source as _check_source

    _check_source()
_modules.adopt_loaded_firmware()
with _Running(_Chip.current):  # a fork may import `machine` anywhere
    from picomind_sim._portable.simulator import Simulator

__all__ = ["Simulator"]
