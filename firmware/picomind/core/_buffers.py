"""The large buffers of a workspace."""

from picomind.core._loader import has_room, tidy_heap
from picomind.core._native import clear, const, integers
from picomind.core.limits import Limits

_GAP_BYTES = const(5632)


class Buffers:
    """Big enough for any rules within `limits`, so that they can be made once, at power-on.

    A Pico's heap is never compacted, and later it may have no gap of this size.
    """

    def __init__(self, limits: Limits) -> None:
        self.table = integers(max(limits.columns, limits.listed + 1))
        self.codes = integers(limits.listed)
        self.clues = bytearray(max(limits.listed, limits.chunk))
        self._gap: bytearray | None = None

    def give_way(self, idle: bool) -> None:
        """Free what can be freed. Counts left in the table can pass for pointers to garbage."""
        self._gap = None
        if idle:
            clear(self.table, len(self.table))
        tidy_heap()

    def keep_gap(self, keep: bool) -> None:
        """The constraint search's kernel is 5 KB in one piece. Other games keep its place."""
        self.give_way(True)
        try:
            self._gap = bytearray(_GAP_BYTES) if keep else None
        except MemoryError:
            pass

    def leave(self, size: int) -> bool:
        """Return whether that much heap is free, giving up the gap if need be."""
        if not has_room(size):
            self.give_way(True)
        return self._gap is not None or has_room(size)
