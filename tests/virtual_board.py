"""The firmware's own `Pico`, on a virtual board, without the game. Runs on both runtimes."""

from picomind_sim.pico.running import Running
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.pico.virtual import VirtualPico


def board(wiring):
    """The board, and the `Hardware` that reaches it from inside `with Running(board)`."""
    pico = VirtualPico(wiring, MemoryFiles())
    with Running(pico):
        from picomind.board.pico import Pico

        return pico, Pico()
