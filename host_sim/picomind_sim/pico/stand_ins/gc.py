"""`gc`, on CPython, whose own collector is none of the firmware's business."""

from picomind_sim.pico import stand_ins as _stand_ins


def __getattr__(name: str) -> object:
    if name in ("mem_alloc", "mem_free"):
        raise AttributeError(_stand_ins.needs_micropython("gc." + name))
    raise _stand_ins.not_modelled("gc", name)


def collect() -> None:
    """There is no Pico's heap to tidy."""


enable = disable = collect


def threshold(amount: int = -1) -> int:
    return -1
