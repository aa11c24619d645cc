"""Three buttons, of which the first two, pressed together, are a fourth."""

from picomind.board.inputs.buttons import Buttons
from picomind.native import const
from picomind.ui.presses import Presses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TOGETHER_MS = const(100)


class Chord(Buttons):
    """The last row of its keymap is for the chord."""

    def _prepare(self) -> None:
        self._leader = -1  # the button that came first, and now stands for both

    def state(self) -> "list[Any]":
        return super().state() + [self._leader]

    def resume(self, state: "list[Any]") -> None:
        super().resume(state)
        self._leader = state[-1]

    def _actions_of(self, button: int) -> "tuple[int, int]":
        return self.keymap[-1 if button == self._leader else button]

    def _changes(self, button: int, presses: Presses) -> bool:
        bit = 1 << button
        other = 1 - button
        if not self.down & bit:
            if button == self._leader:
                self._leader = -1
            fresh = other >= 0 and (self.down & ~self._spent) >> other & 1
            if fresh and self._down_ms[other] < _TOGETHER_MS and self._leader != other:
                self._leader = other
                self.down |= bit
                self._spent |= bit
                self._begun &= ~bit
                return True
        return super()._changes(button, presses)
