"""Imports a unit, such as a screen or a strategy, only when it is needed.

Loaded code is most of a Pico's heap. What is loaded inside `with loan:` goes back when the loan
ends, and anything else stays for good. A desktop has room, and keeps it all.
"""

import gc
import sys

from picomind import _HEAP_BYTES, _ON_PICO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_PICO = _ON_PICO
_GAME_BYTES = 166 * 1024  # about what a large game takes
_PLENTY_BYTES = 56 * 1024
_started = [False]  # until then, free heap is no sign of room


def load(unit: str) -> "Any":
    """The module of that exact name within the package, such as `breakers.knuth`."""
    name = "picomind." + unit
    __import__(name)
    return sys.modules[name]


def _loaded() -> "set[str]":
    return set(sys.modules if ON_PICO else ())


class Loan:
    """The modules that are first imported in its `with` blocks. It ends at once if one fails."""

    def __init__(self) -> None:
        self._modules: list[str] = []
        self._before: set[str] = set()

    def __enter__(self) -> "Loan":
        if _started[0]:  # garbage would scatter what is loaded, and leave no large gaps
            gc.threshold(max(6144, (_HEAP_BYTES - _GAME_BYTES) // 3))
        self._before = _loaded()
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._modules += list(_loaded() - self._before)
        self._before = set()
        if _started[0]:
            gc.threshold(-1)
        if kind:
            self.end()

    def end(self) -> None:
        """Objects that are still in use keep working, and keep their code."""
        while self._modules:
            name = self._modules.pop()
            if name.startswith("picomind.") and not hasattr(sys.modules[name], "__path__"):
                package, attribute = name.rsplit(".", 1)
                del sys.modules[name]
                delattr(sys.modules[package], attribute)


def borrow(unit: str) -> "Any":
    """`load`, for as long as anything of the unit is in use; or for good, if there is room."""
    if "picomind." + unit in sys.modules or (_started[0] and has_room(_PLENTY_BYTES)):
        return load(unit)
    with Loan() as loan:
        module = load(unit)
    loan.end()
    return module


def tidy_heap() -> None:
    """So that what is loaded next lies close together."""
    if ON_PICO:
        gc.collect()


def finish_power_on() -> None:
    """Lift the limit on garbage. Calls count towards it, so it would pause even an idle game."""
    if _HEAP_BYTES:
        _started[0] = True
        gc.threshold(-1)


def has_room(size: int) -> bool:
    tidy_heap()
    return not ON_PICO or gc.mem_free() >= size
