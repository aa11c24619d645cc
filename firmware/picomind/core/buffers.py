"""The large buffers of a workspace."""

from picomind.core.limits import HANDHELD, Limits
from picomind.core.rules import Rules
from picomind.memory import heap_is_tight
from picomind.native import clear, const, integers

PUZZLE_WORDS = const(2854)
"""The table that `analysis/puzzles.py` needs."""
FACT_ROWS = const(10)
"""The most that `analysis/facts.py` reasons from on the handheld. Each doubles its table."""


def fact_words(rules: Rules) -> int:
    """The table that `analysis/facts.py` needs; or 0, if the handheld has no facts here."""
    return 0 if rules.words or rules.size > HANDHELD.listed else (1 << FACT_ROWS) + rules.size


class Buffers:
    """Big enough for any rules within `limits`, so that they can be made once, at power-on.

    A Pico's heap is never compacted, and later it may have no gap of this size. Only the smallest
    heap cannot afford the whole table, and must `widen` it for each game that needs more.
    """

    def __init__(self, limits: Limits) -> None:
        self.table = integers(0 if heap_is_tight() else max(limits.columns, limits.listed + 1))
        self.codes = integers(limits.listed)
        self.clues = bytearray(max(limits.listed, limits.chunk))

    def widen(self, words: int) -> None:
        if len(self.table) < words:
            self.table = integers(words)

    def wipe(self) -> None:
        """Between two searches. Counts left in the table can pass for pointers to garbage."""
        clear(self.table, len(self.table))
