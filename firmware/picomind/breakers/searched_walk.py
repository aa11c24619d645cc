"""The next fitting code in an order, for rules too large to look at every code.

The constraint search knows no order, but answers quickly whether any code fits in a block of keys:
those with given leading digits, and the next digit in a range. The walk tries ever larger blocks
after the start until one holds a code. Then it lowers that code's digits, from the left, as far
as they will go. In stride order, a digit means a colour only once the first peg is known, so a
block is searched once for each colour of that peg: its leader.
"""

from picomind.breakers.order import Order
from picomind.core.codes import peg_at
from picomind.core.history import History
from picomind.core.searched_candidates import SearchedCandidates
from picomind.core.workspace import Workspace
from picomind.native import const, integers

_STEP_WORK = const(3000)
_BLOCK_WORK = const(1000)
"""What the bytecode around one search costs, in the search's unit."""


class SearchedWalk:
    """The block in hand has the digits of `_key` before `_level`, and `_low` to `_high` there."""

    def __init__(self, workspace: Workspace, order: Order) -> None:
        candidates: SearchedCandidates = workspace.candidates  # type: ignore[assignment]
        self._search = candidates.search
        self._order = order
        self._pegs = workspace.rules.pegs
        self._top = workspace.rules.colours - 1
        self._striding = order.striding
        self._pins = integers(self._pegs)
        self._key = self._level = self._low = self._high = self._leader = 0
        self._found = self._wrapped = self._searching = False

    def begin(self, history: History, start: int) -> None:
        self._search.load(history, 1)
        self._key = start
        self._found = self._wrapped = self._searching = False
        self._level = self._pegs - 1
        self._open_block(self._digit(), self._top)

    def step(self) -> bool:
        search = self._search
        stop_at = search.work + _STEP_WORK
        while search.work < stop_at:
            if not self._searching:
                while self._block_is_done():
                    if not self._next_block():
                        return True
                self._start_search()
                stop_at -= _BLOCK_WORK
            self._searching = not search.run(stop_at - search.work)
            if self._searching:
                break
            if search.found():
                self._key = self._order.show(search.codes, 0, 1)
                self._high = self._digit() - 1
                self._found = True
            else:
                self._leader += 1
        return False

    def _digit(self) -> int:
        return peg_at(self._key, self._level, self._pegs)

    def _at_leader_digit(self) -> bool:
        return self._level + self._striding == self._pegs

    def _open_block(self, low: int, high: int) -> None:
        self._low = low
        self._high = high
        self._leader = low if self._at_leader_digit() else 0

    def _block_is_done(self) -> bool:
        if self._at_leader_digit():
            return self._leader > self._high
        return self._low > self._high or self._leader > self._top * self._striding

    def _next_block(self) -> bool:
        if self._found:
            self._level += 1
            if self._level == self._pegs:
                return False
            self._open_block(0, self._digit() - 1)
        elif self._level:
            self._level -= 1
            self._open_block(self._digit() + 1, self._top)
        elif self._wrapped:
            return False
        else:
            self._wrapped = True
            self._open_block(0, self._digit())
        return True

    def _start_search(self) -> None:
        pins = self._pins
        pinned = self._order.pin(self._key, self._level, self._low, self._high, self._leader, pins)
        self._search.listing(1, pins, pinned)
