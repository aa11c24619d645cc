"""Calling the firmware's handlers, and what they put off with `micropython.schedule`."""

from picomind_sim.pico.stand_ins import MICROPYTHON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

real_micropython: "Any" = MICROPYTHON and __import__("micropython")
_DEPTH = 8


class _Scheduler:
    """Its room is made beforehand, as a hard handler may not allocate."""

    def __init__(self) -> None:
        self._functions: list[Any] = [None] * _DEPTH
        self._arguments: list[Any] = [None] * _DEPTH
        self._count = 0
        self._held = False

    def schedule(self, func: "Callable[[Any], object]", arg: object) -> None:
        if not self._held:
            func(arg)
            return
        if self._count == _DEPTH:
            raise RuntimeError("schedule queue full")
        self._functions[self._count] = func
        self._arguments[self._count] = arg
        self._count += 1

    def interrupt(self, handler: "Callable[[Any], object]", source: object, hard: bool) -> None:
        """Only MicroPython can check that a hard handler allocates nothing."""
        held, self._held = self._held, True
        if hard and MICROPYTHON:
            real_micropython.heap_lock()
        try:
            handler(source)
        finally:
            if hard and MICROPYTHON:
                real_micropython.heap_unlock()
            self._held = held
            count = 0 if held else self._count
            self._count -= count
        for index in range(count):
            self._functions[index](self._arguments[index])


_scheduler = _Scheduler()
schedule = _scheduler.schedule
interrupt = _scheduler.interrupt
