"""The large buffers of a workspace."""

from picomind.core._loader import load, small_heap, tidy_heap
from picomind.core._native import clear, integers
from picomind.core.limits import Limits


class Buffers:
    """Big enough for any rules within `limits`, so that they can be made once, at power-on.

    A Pico's heap is never compacted, and later it may have no gap of this size.
    """

    def __init__(self, limits: Limits) -> None:
        self.table = integers(max(limits.columns, limits.listed + 1))
        self.codes = integers(limits.listed)
        self.clues = bytearray(max(limits.listed, limits.chunk))
        if small_heap():
            try:
                load("core._constraint_kernel")  # 5 KB of it are one piece
            except Exception:
                pass  # from source, an old MicroPython cannot; only large games need it

    def tidy(self) -> None:
        """Between two searches. Counts left in the table can pass for pointers to garbage."""
        clear(self.table, len(self.table))
        tidy_heap()
