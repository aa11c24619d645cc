"""Plays a script one request at a time, and answers in plain data, on either runtime.

A request is `launch` with the plan and `film`; a step and its argument; or `report`. The answer is
any number of `output`, `line`, `frame`, `sound`, `row`, `shown row`, `warnings` and `alive`, and
then `done` with an exit status, an error or a warning, and any result. So a job keeps nothing that
grows, and fits a capped heap.
"""

from binascii import hexlify

from picomind.text.errors import InputError
from picomind_sim.launch import launch
from picomind_sim.pico.faults import describe
from picomind_sim.script.expectations import Expectations, Unmet
from picomind_sim.script.steps import play_step
from picomind_sim.views import game_rows, shown_rows, without_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

UNMET = 3
"""The status of an `expect` that failed, after which there can still be a report."""
_ALIVE_MS = 10000


class Job:
    def __init__(self, emit: "Callable[[list[Any]], None]") -> None:
        self._emit = emit
        self._filming = False
        self._warnings: list[str] = []
        self._seen = (-1, "", 0)
        self._display_changes = 0
        self._alive_at = self._waits_until = 0
        self._commit: Callable[[], bool] = lambda: True

    def answer(self, request: "list[Any]") -> None:
        result = None
        status, message = 0, ""
        try:
            if request[0] == "launch":
                self._launch(request[1], request[2])
            elif request[0] == "report":
                message, result = self._report(request[1])
            else:
                message = self._step(request[0], request[1])
        except Unmet as error:
            status, message = UNMET, str(error)
        except InputError as error:
            status, message = 2, str(error)
        except Exception as error:
            self._commit()  # for the crash log
            status, message = 1, str(error)
            if not message.startswith("the firmware"):
                message = "the firmware failed: " + describe(error)
        self._emit(["done", status, message, result])

    def _launch(self, plan: "dict[str, Any]", film: bool) -> None:
        self._simulator, self._commit = launch(plan)
        self._filming = film
        self._expectations = Expectations(self._simulator)
        self._simulator.on_tick = self._watch
        self._simulator.listen(self._pass_on_output)
        self._simulator.settle()

    def _step(self, verb: str, argument: str) -> str:
        if verb == "expect":
            fact, text = argument.split(None, 1)
            self._expectations.check(fact, text)
            return ""
        self._expectations.begin_step()
        self._waits_until = self._simulator.now_ms + (int(argument) if verb == "wait" else 0)
        if verb == "at":
            self._waits_until = int(argument.split()[0])
        return play_step(self._simulator, verb, argument)

    def _pass_on_output(self) -> None:
        if text := self._simulator.read():
            self._emit(["output", text])

    def _watch(self) -> None:
        simulator = self._simulator
        self._pass_on_output()
        while simulator.sounds:
            self._emit(["sound", simulator.sounds.pop(0)])
        if self._warnings != simulator.warnings:
            self._warnings = simulator.warnings
            self._emit(["warnings", self._warnings])
        if self._filming:
            self._film()
        if self._alive_at <= simulator.now_ms < self._waits_until:
            self._alive_at = simulator.now_ms + _ALIVE_MS
            self._emit(["alive"])

    def _film(self) -> None:
        """Whenever it changes: the time in ms, the LEDs, the caption, and an OLED, in hex.

        A colour screen is too large for that, so each line of it that has changed goes before.
        """
        simulator = self._simulator
        caption = simulator.caption or self._seen[1]
        changes, self._display_changes = self._display_changes, simulator.display_changes
        if changes != simulator.display_changes:  # its pages come one by one
            changes = self._seen[2]
        if self._seen != (simulator.frames, caption, changes):
            self._seen = (simulator.frames, caption, changes)
            screen = simulator.screen
            if screen and changes == self._display_changes:
                for y in screen.take_changed_lines():
                    self._emit(["line", y, hexlify(screen.line(y)).decode()])
            leds = hexlify(simulator.picture)
            pixels = hexlify(b"" if screen else simulator.display_pixels)
            self._emit(["frame", [simulator.now_ms, leds.decode(), caption, pixels.decode()]])

    def _report(self, finished: bool) -> "tuple[str, dict[str, Any]]":
        simulator = self._simulator
        self._filming = True
        self._display_changes = simulator.display_changes
        self._watch()
        app = simulator.app if simulator.in_game else None
        view = without_rows(app) if app else simulator.view()
        result = {
            "outcome": simulator.outcome if app else view["screen"],
            "pending": app and simulator.pending,
            "leds": simulator.leds,
            "caption": simulator.caption,
            "elapsed_ms": simulator.now_ms,
            "lights": simulator.lights,
            "display": simulator.display,
            "progress": app and simulator.progress,
            "shape": simulator.shape,
            "view": dict(view, keys=[list(pair) for pair in view["keys"]]),
        }
        for kind, rows in (("row", game_rows(app)), ("shown row", shown_rows(app))) if app else ():
            for row in rows:
                self._emit([kind, row])
        if simulator.next_secret and finished:
            unused = "no game began after the step secret %s" % simulator.next_secret
            self._emit(["warnings", self._warnings + [unused]])
        simulator.close()
        saved = self._commit()
        return "" if saved else "The storage is full or read-only, so play is not saved.", result
