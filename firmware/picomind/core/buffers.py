"""The large buffers of a workspace."""

from picomind.core.limits import Limits
from picomind.native import clear, const, integers

FACT_ROWS = const(10)
"""The most that `analysis/facts.py` reasons from on the handheld. Each doubles its table."""


class Buffers:
    """Big enough for any rules within `limits`, so that they can be made once, at power-on.

    A Pico's heap is never compacted, and later it may have no gap of this size.
    """

    def __init__(self, limits: Limits) -> None:
        self.table = integers(max(limits.columns, limits.listed + 1))
        self.codes = integers(limits.listed)
        self.clues = bytearray(max(limits.listed, limits.chunk))

    def give_up(self) -> None:
        """Before a restart, whose files need gaps. What is left is too short to use."""
        self.table = self.codes = integers(0)

    def wipe(self) -> None:
        """Between two searches. Counts left in the table can pass for pointers to garbage."""
        clear(self.table, len(self.table))
