"""Imports a unit, such as a screen or a strategy, only when it is needed.

Loaded code is most of a Pico's heap. What is loaded inside `with loan:` goes back when the loan
ends, and anything else stays for good. A desktop has room, and keeps it all.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_PICO = sys.platform == "rp2"
_SPARE_HEAP = gc.mem_free() - 170 * 1024 if ON_PICO else 0  # beyond what a large game takes


def load(unit: str) -> "Any":
    """The module of that exact name within the package, such as `breakers.knuth`."""
    name = "picomind." + unit
    __import__(name)
    return sys.modules[name]


def _loaded() -> "list[str]":
    return list(sys.modules) if ON_PICO else []


class Loan:
    """The modules that are first imported in its `with` block. It ends at once if that fails."""

    def __init__(self) -> None:
        self.modules: list[str] = []

    def __enter__(self) -> "Loan":
        self.modules = _loaded()
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.modules = [name for name in _loaded() if name not in self.modules]
        if kind:
            self.end()

    def end(self) -> None:
        """Objects that are still in use keep working, and keep their code."""
        while self.modules:
            name = self.modules.pop()
            if name.startswith("picomind.") and not hasattr(sys.modules[name], "__path__"):
                package, attribute = name.rsplit(".", 1)
                del sys.modules[name]
                delattr(sys.modules[package], attribute)


def borrow(unit: str) -> "Any":
    """`load`, for as long as anything of the unit is in use."""
    with Loan() as loan:
        module = load(unit)
    loan.end()
    return module


def tidy_heap() -> None:
    """So that what is loaded next lies close together."""
    if ON_PICO:
        gc.collect()


def keep_heap_tidy() -> None:
    """Garbage scatters what lasts and leaves no large gaps, so a small heap gets less of it."""
    if ON_PICO:
        gc.threshold(max(6144, _SPARE_HEAP // 3))


def has_room(size: int) -> bool:
    tidy_heap()
    return not ON_PICO or gc.mem_free() >= size
