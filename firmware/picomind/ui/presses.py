"""Presses wait here, so that they act in the order in which they began, on what has been shown.

A press is *early* if it began before the last result was shown. An early CONFIRM or HINT is
dropped, and so is a CONFIRM on the heels of another. Any other early press waits until the result
has been in sight for a moment.

An *answer* is a CONFIRM, or the touch of a choice. One that follows another is a second tap, and
is dropped, unless there has been time to read what the first led to.
"""

from picomind.native import const, integers
from picomind.ui.actions import CHOICE, CONFIRM, DIRECT_SHIFT, HINT, NOTHING, ROW

_ROOM = const(16)
_LOOK_MS = const(250)
_READ_MS = const(700)
_PATIENCE_MS = const(1000)  # for a result that is slow to come
_LONG_AGO_MS = const(10000)


class Presses:
    def __init__(self) -> None:
        self._keys = bytearray(_ROOM)
        self._actions = integers(_ROOM)
        self._ages_ms = integers(_ROOM)
        self.waiting = 0
        self._shown_ms = self._confirmed_ms = self._news_ms = _LONG_AGO_MS
        self._answered = False

    def begin(self, key: int, action: int) -> None:
        """With NOTHING as its action, the press holds up later ones until it is decided."""
        if self.waiting < _ROOM:
            self._keys[self.waiting] = key
            self._actions[self.waiting] = action
            self._ages_ms[self.waiting] = 0
            self.waiting += 1

    def state(self) -> "list[tuple[int, int]]":
        """Those that wait. After a restart, `begin` each again."""
        return [(self._keys[index], self._actions[index]) for index in range(self.waiting)]

    def decide(self, key: int, action: int) -> None:
        for index in range(self.waiting):
            if self._keys[index] == key and self._actions[index] == NOTHING:
                self._actions[index] = action

    def pass_time(self, elapsed_ms: int) -> None:
        if self._shown_ms < _LONG_AGO_MS:
            self._shown_ms += elapsed_ms
        if self._confirmed_ms < _LONG_AGO_MS:
            self._confirmed_ms += elapsed_ms
        if self._news_ms < _LONG_AGO_MS:
            self._news_ms += elapsed_ms
        for index in range(self.waiting):
            self._ages_ms[index] += elapsed_ms

    def note_result(self) -> None:
        """A result is shown as of now, or is still to come: the presses so far are early."""
        self._shown_ms = self._news_ms = 0

    def note_news(self) -> None:
        """There is something else to read."""
        self._news_ms = 0

    def trust(self) -> None:
        """The next press is known to be meant for what is shown now."""
        self._shown_ms = self._confirmed_ms = self._news_ms = _LONG_AGO_MS

    def just_answered(self) -> bool:
        """Whether an answer would now be taken for a second tap."""
        return self._confirmed_ms < _LOOK_MS or (self._answered and self._news_ms < _READ_MS)

    def first(self) -> int:
        """The action that has waited longest, or NOTHING."""
        return self._actions[0] if self.waiting else NOTHING

    def take(self, result_pending: bool, drop_early: bool) -> int:
        """The next action that is due, or NOTHING."""
        action = self.first()
        if action == NOTHING:
            return NOTHING
        age_ms = self._ages_ms[0]
        early = result_pending or age_ms > self._shown_ms
        doubled = action == CONFIRM and self._confirmed_ms - age_ms < _LOOK_MS
        answers = action == CONFIRM or CHOICE <= action >> DIRECT_SHIFT < ROW
        unread = answers and self._answered and self._news_ms - age_ms < _READ_MS
        if action == CONFIRM:
            self._confirmed_ms = 0  # even if it is dropped, so that a run of taps is one press
        if doubled or unread or (early and (drop_early or action == CONFIRM or action == HINT)):
            action = NOTHING
        elif early and (age_ms < _PATIENCE_MS if result_pending else self._shown_ms < _LOOK_MS):
            return NOTHING
        elif action == CONFIRM:
            self._answered, self._news_ms = True, 0
        else:
            self._answered, self._confirmed_ms = answers, _LONG_AGO_MS
        self.waiting -= 1
        for index in range(self.waiting):
            self._keys[index] = self._keys[index + 1]
            self._actions[index] = self._actions[index + 1]
            self._ages_ms[index] = self._ages_ms[index + 1]
        return action
