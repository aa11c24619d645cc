"""Pin levels to presses, holds and repeats, each with its action from a keymap."""

from picomind.native import const, integers
from picomind.ui.actions import NOTHING, PLAIN
from picomind.ui.presses import Presses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.board.hardware import Hardware

_STABLE_MS = const(20)
_HOLD_MS = const(600)
_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(200)
_LATE_MS = const(5)  # after a longer gap between two polls, a tap may not be seen for long enough
_DOUBT_MS = const(40)
_STUCK_MS = const(6000)  # from then on a button is silent until it is released


class Buttons:
    """Each button is timed on its own, so a stuck one leaves the others working."""

    def __init__(
        self,
        hardware: "Hardware",
        pins: "list[int]",
        keymap: "tuple[tuple[int, int], ...]",
        names: "tuple[str, ...]" = (),
    ) -> None:
        self.keymap = keymap
        self.names = names
        self._hardware = hardware
        self._attach(hardware, pins)
        self._prepare()
        self._steady_ms = integers(len(keymap))
        self._down_ms = integers(len(keymap))
        self._due_ms = integers(len(keymap))
        self.levels = self.down = self._read()
        """A bit for each button that is closed right now, and for each that is steadily so."""
        self._spent = self.down
        self._repeating = 0  # only the newest press repeats, as on a keyboard
        self._begun = 0  # presses that the hardware has noted, and that are not yet steady
        self._unnoted = 0  # the other way round
        self._begun_ms = self._wary_ms = 0

    def _attach(self, hardware: "Hardware", pins: "list[int]") -> None:
        self._readers = [hardware.input_pin(pin) for pin in pins]
        hardware.record_presses(pins)

    def _prepare(self) -> None:
        """For another kind of buttons to set its attributes."""

    def _actions_of(self, button: int) -> "tuple[int, int]":
        return self.keymap[button]

    def serve(self) -> str:
        """As for an output."""
        return ""

    def _read(self) -> int:
        levels = 0
        bit = 1
        for reader in self._readers:
            if not reader():
                levels |= bit
            bit <<= 1
        return levels

    def silence(self) -> None:
        """The buttons that are down now cause nothing more, nor do taps not yet seen."""
        while self._hardware.recorded_press():
            pass
        self._begun = 0
        self._spent |= self.down

    def state(self) -> "list[Any]":
        """What is held, and for how long, as plain data."""
        return [self.down, self._spent, self._repeating, list(self._down_ms), list(self._due_ms)]

    def resume(self, state: "list[Any]") -> None:
        """After a restart. The next `poll` finds what has changed meanwhile."""
        self.down, self._spent, self._repeating = state[:3]
        self.levels = self._unnoted = self.down
        for button in range(len(self.keymap)):
            self._down_ms[button], self._due_ms[button] = state[3][button], state[4][button]

    def settled(self) -> bool:
        return self.levels == self.down

    def still(self) -> bool:
        """Whether no button has moved since the last `poll`, or has more to do.

        One that seems to be down may have been let go and pressed again meanwhile.
        """
        return self._read() == self.levels == self.down == self.down & self._spent

    def poll(self, elapsed_ms: int, presses: Presses) -> bool:
        """Tell `presses` what has happened, and return whether anything has."""
        levels = self._read()
        happened = self._catch_up(elapsed_ms, levels, presses)
        moved = levels ^ self.levels
        self.levels = levels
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

    def _catch_up(self, elapsed_ms: int, levels: int, presses: Presses) -> bool:
        """Round a gap in the polling, replay the taps that the hardware has noted.

        A press that still lasts is left to the debouncing, as is everything at other times.
        """
        self._wary_ms = _DOUBT_MS if elapsed_ms > _LATE_MS else max(0, self._wary_ms - elapsed_ms)
        if self._begun and not self._wary_ms:
            self._begun_ms += elapsed_ms
            if self._begun_ms > _DOUBT_MS:
                self._begun = 0  # a glitch
        happened = False
        while note := self._hardware.recorded_press():
            after = note & 0x7FFF
            before = note >> 15 | after & self._unnoted
            self._unnoted &= ~after
            if self._wary_ms:
                happened |= self._replay(self._begun, presses)
                happened |= self._replay(self.down & ~(before & after), presses)
            self._begun |= after & ~before & ~self.down
            self._begun_ms = 0
        if self._wary_ms and self._begun & ~levels:
            happened |= self._replay(self._begun, presses)
        return happened

    def _replay(self, buttons: int, presses: Presses) -> bool:
        """Take each of these buttons to have changed, for long enough."""
        happened = False
        for button in range(len(self.keymap)):
            if buttons >> button & 1:
                happened |= self._changes(button, presses)
        self.levels = self.levels & ~buttons | self.down & buttons
        return happened

    def _changes(self, button: int, presses: Presses) -> bool:
        press, hold = self._actions_of(button)
        bit = 1 << button
        self.down ^= bit
        self._unnoted = self._unnoted & ~bit | self.down & ~self._begun & bit
        self._begun &= ~bit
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
        press, hold = self._actions_of(button)
        bit = 1 << button
        self._due_ms[button] += _REPEAT_MS
        if hold != NOTHING or self._due_ms[button] >= _STUCK_MS:
            self._spent |= bit
        if hold != NOTHING:
            presses.decide(button, hold)
        elif self._repeating == bit and press <= PLAIN:
            presses.begin(button, press)
        return True
