"""Runs a simulator against the wall clock."""

import time
from collections import deque
from collections.abc import Callable

from picomind.text.errors import InputError
from picomind_sim import Simulator

_EDGE_MS = 45  # outlasts the bounce and the debouncing, even in light sleep
_HOLD_MS = 700
_LONGEST_CATCH_UP_MS = 200
_THINKING_SECONDS = 0.03


class Live:
    """Input waits its turn here, so that none is lost or overtaken however fast it comes.

    A terminal reports keys and not their release, so a key is played out as a whole press.
    """

    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self._inputs: deque[tuple[Callable[[], bool], Callable[[], None]]] = deque()
        self._edges: deque[tuple[str, bool, int]] = deque()
        self._next_edge_ms = 0
        self._last = time.monotonic()

    def queue(self, act: Callable[[], None], confirming: bool = False) -> None:
        """Call `act` once the device has dealt with all that came before."""
        self._inputs.append((lambda: self.simulator.ready(confirming), act))

    def queue_edge(self, button: str, down: bool) -> None:
        """For a mouse, whose own timing counts."""
        self._inputs.append((lambda: True, lambda: self._edges.append((button, down, _EDGE_MS))))

    def push(self, button: str, held: bool = False) -> None:
        """For a queued act to call."""
        try:
            gestures = self.simulator.gestures(button, held)
        except InputError:
            return  # such a game can only be typed
        for names, hold in gestures:
            for down, duration_ms in ((True, _HOLD_MS if hold else _EDGE_MS), (False, _EDGE_MS)):
                self._edges += [(name, down, duration_ms * (name == names[-1])) for name in names]

    def _pressing(self) -> bool:
        return bool(self._edges) or self.simulator.now_ms < self._next_edge_ms

    def shown(self) -> bool:
        """Whether the result of all input so far has been shown."""
        return not (self._inputs or self._pressing()) and self.simulator.ready(True)

    def idle(self) -> bool:
        return self.shown() and not self.simulator.busy

    def catch_up(self) -> None:
        """Run up to the present. Queued presses and thinking may run ahead of it."""
        simulator = self.simulator
        now = time.monotonic()
        end_ms = simulator.now_ms + min(round(1000 * (now - self._last)), _LONGEST_CATCH_UP_MS)
        self._last = now
        while simulator.now_ms < end_ms or self._hurried():
            while self._inputs and not self._pressing() and self._inputs[0][0]():
                self._inputs.popleft()[1]()
            if self._edges and simulator.now_ms >= self._next_edge_ms:
                button, down, duration_ms = self._edges.popleft()
                simulator.set_button(button, down)
                self._next_edge_ms = simulator.now_ms + duration_ms
            simulator.tick()
            if time.monotonic() - now > _THINKING_SECONDS:
                break

    def _hurried(self) -> bool:
        waiting = self._inputs and (self._pressing() or self._inputs[0][0]())
        return bool(self._edges or waiting or self.simulator.thinking)
