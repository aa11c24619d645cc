"""A Pico made of Python, on which the real firmware runs. Start with `Simulator`."""

from picomind_sim.pico import modules
from picomind_sim.pico.chip import Chip
from picomind_sim.pico.running import Running
from picomind_sim.pico.stand_ins import MICROPYTHON

if not MICROPYTHON:
    from picomind_sim.desktop.source_check import check_source

    check_source()
modules.adopt_loaded_firmware()
with Running(Chip.current):  # a fork may import `machine` anywhere
    import picomind.game.options  # from the bottom up, as MicroPython's stack is small
    import picomind.game.session  # noqa: F401
    from picomind_sim.simulator import Simulator

__all__ = ["Simulator"]
