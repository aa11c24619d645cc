"""Pin levels to presses, holds and repeats, each with its action from a keymap."""

from picomind.core._native import const, integers
from picomind.ui._actions import NOTHING
from picomind.ui._presses import Presses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.hardware import Hardware

_STABLE_MS = const(20)
_HOLD_MS = const(600)
_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(200)
_STUCK_MS = const(6000)  # from then on a button is silent until it is released


class Buttons:
    """Each button is timed on its own, so a stuck one leaves the others working."""

    def __init__(
        self, hardware: "Hardware", pins: "list[int]", keymap: "tuple[tuple[int, int], ...]"
    ) -> None:
        self.keymap = keymap
        self._readers = [hardware.input_pin(pin) for pin in pins]
        self._steady_ms = integers(len(pins))
        self._down_ms = integers(len(pins))
        self._due_ms = integers(len(pins))
        self.levels = self.down = self._read()
        """A bit for each button that is closed right now, and for each that is steadily so."""
        self._spent = self.down
        self._repeating = 0  # only the newest press repeats, as on a keyboard

    def _read(self) -> int:
        levels = 0
        bit = 1
        for reader in self._readers:
            if not reader():
                levels |= bit
            bit <<= 1
        return levels

    def silence(self) -> None:
        """The buttons that are down now cause nothing more."""
        self._spent |= self.down

    def settled(self) -> bool:
        return self.levels == self.down

    def still(self) -> bool:
        """Whether no button is bouncing, or has moved since the last `poll`."""
        return self._read() == self.levels == self.down

    def poll(self, elapsed_ms: int, presses: Presses) -> bool:
        """Tell `presses` what has happened, and return whether anything has."""
        levels = self._read()
        moved = levels ^ self.levels
        self.levels = levels
        happened = False
        active = levels ^ self.down | self.down & ~self._spent
        button = 0
        while active:
            if active & 1:
                bit = 1 << button
                steady = 0 if moved & bit else self._steady_ms[button] + elapsed_ms
                self._steady_ms[button] = min(steady, _STABLE_MS)
                self._down_ms[button] = min(self._down_ms[button] + elapsed_ms, _STUCK_MS)
                if not (levels ^ self.down) & bit:
                    happened |= self._stays_down(button, presses)
                elif steady >= _STABLE_MS:
                    happened |= self._changes(button, presses)
            active >>= 1
            button += 1
        return happened

    def _changes(self, button: int, presses: Presses) -> bool:
        press, hold = self.keymap[button]
        bit = 1 << button
        self.down ^= bit
        if self.down & bit:
            self._spent &= ~bit
            self._repeating = bit
            self._down_ms[button] = 0
            self._due_ms[button] = _FIRST_REPEAT_MS if hold == NOTHING else _HOLD_MS
            presses.begin(button, press if hold == NOTHING else NOTHING)
            return True
        if hold == NOTHING or self._spent & bit:
            return False
        presses.decide(button, press)
        return True

    def _stays_down(self, button: int, presses: Presses) -> bool:
        if self._down_ms[button] < self._due_ms[button]:
            return False
        press, hold = self.keymap[button]
        bit = 1 << button
        self._due_ms[button] += _REPEAT_MS
        if hold != NOTHING or self._due_ms[button] >= _STUCK_MS:
            self._spent |= bit
        if hold != NOTHING:
            presses.decide(button, hold)
        elif self._repeating == bit:
            presses.begin(button, press)
        return True
