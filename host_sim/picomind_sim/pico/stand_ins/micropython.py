"""`micropython`. Desktop MicroPython has its own, which knows nothing of the virtual interrupts."""

from picomind.native import const as _const
from picomind_sim.pico import stand_ins as _stand_ins
from picomind_sim.pico.stand_ins import interrupts as _interrupts

_ON_MICROPYTHON_ALONE = ("heap_lock", "heap_unlock", "mem_info", "qstr_info", "stack_use")

const = _const
schedule = _interrupts.schedule


def __getattr__(name: str) -> object:
    if name not in _ON_MICROPYTHON_ALONE:
        raise _stand_ins.not_modelled("micropython", name)
    if not _stand_ins.MICROPYTHON:
        raise AttributeError(_stand_ins.needs_micropython("micropython." + name))
    return getattr(_interrupts.real_micropython, name)


def native(function: object) -> object:
    return function


viper = native


def alloc_emergency_exception_buf(size: int) -> None:
    """A desktop needs none."""
