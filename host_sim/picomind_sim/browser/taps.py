"""Taps on the Play view wait here for the device, so that none is lost and none goes astray.

Each is made on an *occasion*. If that has passed when its turn comes, it is dropped.
"""

from picomind.core.spelling import COLOUR_NAMES
from picomind_sim.browser.board import CODE, holes_of, occasion_of
from picomind_sim.simulator import Simulator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DOUBLE_TAP_MS = 450
_CONFIRMING = ("ok", "/new")
_MOST_TICKS = 100  # in which the device's pause before a clue is over


class Taps:
    def __init__(self, simulator: Simulator, act: "Callable[[str], None]") -> None:
        """`act` plays and records what follows `at TIME` in a script."""
        self._simulator = simulator
        self._act = act
        self.waiting: list[tuple[str, str]] = []
        self._since_confirming_ms = _DOUBLE_TAP_MS
        self.incomplete = False
        """Whether a code has been confirmed while it had holes."""

    def add(self, name: str, occasion: str) -> None:
        """A `name` is that of a touch, or a line to type. The occasion "" never passes."""
        doubled = name in _CONFIRMING and self._since_confirming_ms < _DOUBLE_TAP_MS
        if not doubled:
            self._since_confirming_ms = 0 if name in _CONFIRMING else _DOUBLE_TAP_MS
            self.waiting.append((name, occasion))

    def pass_time(self, elapsed_ms: int) -> None:
        self._since_confirming_ms += elapsed_ms

    def _is_ready(self) -> bool:
        app = self._simulator.app
        busy = app.screen.pending or app.screen.leads_to or app.session.game.hinting()
        return self._simulator.ready() and not busy

    def _hurry(self) -> bool:
        """Return whether the device has become ready."""
        for _ in range(_MOST_TICKS):
            if self._is_ready() or self._simulator.thinking:
                break
            self._simulator.tick()
        return self._is_ready()

    def deliver(self) -> None:
        while self.waiting and self._hurry():
            name, occasion = self.waiting.pop(0)
            if occasion in ("", occasion_of(self._simulator.app)):
                self._play(name)

    def _tap(self, name: str) -> None:
        self._act(("send " if name.startswith("/") else "tap ") + name)
        self._simulator.tick()

    def _play(self, name: str) -> None:
        stage = self._simulator.app.stage
        if name == "ok" and occasion_of(self._simulator.app) == CODE:
            self.incomplete = bool(holes_of(self._simulator.app))
            if self.incomplete:
                return
            if stage.screen.interrupts and stage.name != "coach":  # where it would only return
                self._tap("peg%d" % (stage.draft.cursor + 1))
        self._tap(name)
        if name in COLOUR_NAMES:
            holes = holes_of(self._simulator.app)
            later = [place for place in holes if place >= stage.draft.cursor]
            if holes and stage.draft.cursor not in holes:
                self._tap("peg%d" % ((later or holes)[0] + 1))
