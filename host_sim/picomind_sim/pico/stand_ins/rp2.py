"""`rp2`: PIO programs that read pins. Those that drive them are not modelled."""

from picomind_sim.pico import pio as _pio
from picomind_sim.pico import stand_ins as _stand_ins
from picomind_sim.pico.chip import Chip as _Chip


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("rp2", name)


class PIO:
    SHIFT_LEFT = 0
    SHIFT_RIGHT = 1
    JOIN_NONE = 0
    JOIN_TX = 1
    JOIN_RX = 2
    IN_LOW = 0
    IN_HIGH = 1
    OUT_LOW = 2
    OUT_HIGH = 3


def asm_pio(
    *,
    in_shiftdir: int = PIO.SHIFT_LEFT,
    out_shiftdir: int = PIO.SHIFT_LEFT,
    fifo_join: int = 0,
    **others: object,
) -> object:
    if others:
        raise _pio.beyond_the_model()
    depth = 8 if fifo_join == PIO.JOIN_RX else 4
    return _pio.PioProgram(in_shiftdir == PIO.SHIFT_RIGHT, out_shiftdir == PIO.SHIFT_RIGHT, depth)


class StateMachine(_stand_ins.Modelled):
    def __init__(
        self, id: int, program: _pio.PioProgram, freq: int = 125_000_000, **others: object
    ) -> None:
        if others:
            raise _pio.beyond_the_model()
        if not 0 <= id < 8:
            raise ValueError("invalid StateMachine")
        if freq < 1908:
            raise ValueError("freq out of range")
        self._machine = _pio.Machine(_Chip.current, program, freq)
        _Chip.current.workers.append(self._machine)
        _Chip.current.claims += 1

    def active(self, value: object = None) -> bool:
        if value is not None:
            self._machine.active = bool(value)
        return self._machine.active

    def rx_fifo(self) -> int:
        return self._machine.waiting

    def get(self) -> int:
        return self._machine.get()
