"""The handheld from power-on: the self-test, the pace of the ticks, sleep, and crashes."""

import gc
import io
import sys

import picomind
from picomind.app import App
from picomind.board.files import CRASH_LOG, HANDOVER, SETTINGS
from picomind.board.hardware import TICKS_MASK, Hardware
from picomind.board.outputs.output import Output
from picomind.core.buffers import Buffers
from picomind.core.limits import HANDHELD
from picomind.memory import (
    GAME,
    MOMENT,
    RESIDENT,
    end,
    expect_a_display,
    finish_power_on,
    keep,
    make_room_for_files,
    set_room_aside,
)
from picomind.native import ON_PICO, const
from picomind.ui.presses import Presses
from picomind.ui.scene import BLINK, EXACT, MAGENTA, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.board.settings import Settings
    from picomind.game.session import Session
    from picomind.self_test import HeldButton
if ON_PICO:
    from micropython import heap_lock, heap_unlock

TICK_MS = const(5)
_ASLEEP_TICK_MS = const(30)
_LONGEST_TICK_MS = const(250)
_THINKING_MS = const(50)  # between two ticks, unless a button moves
_CRASH_MS = const(2000)
_HEALTHY_MS = const(10000)
_CRASH_PATTERN = bytes((EXACT, MAGENTA | BLINK))


class Device:
    """Call `run`, or `step` and `rest` in turn.

    After a crash it shows a pattern and returns to the saved game. A second at once starts a new
    game, and after a third it waits for a press.
    """

    def __init__(self, hardware: Hardware, settings: "Settings | None" = None) -> None:
        keep(RESIDENT)
        self._buffers = Buffers(HANDHELD)  # while there are gaps for them; they outlast a crash
        self._hardware = hardware
        self._settings = settings
        self.has_settings_file = settings is None
        """Whether its settings are the file's, and so can be read again."""
        from picomind.board.parts import buttons_for, extras_for, lights_for

        self.lights: Output = lights_for(hardware, self.settings)
        self.buttons = buttons_for(hardware, self.settings)
        if self.settings.display != "none":
            expect_a_display()
        self._extras = extras_for(hardware, self.settings)
        self.app: App | None = None
        self.running = True
        self._locks = ON_PICO
        self.crashes = 0
        self.last_crash = ""
        self._recent_crashes = 0
        self._age_ms = 0
        self._crashed = False
        self._now = hardware.ticks_ms()
        self._self_test: HeldButton | None = None
        self._scene = Scene(1)  # for when there is no app
        self._scene.brightness = self.settings.brightness
        if self.buttons.down and not hardware.files.has(HANDOVER):
            from picomind import self_test

            self._self_test = self_test.HeldButton(
                hardware,
                self.buttons,
                self.lights,
                self._extras,
                self._scene,
                self.settings,
            )
        end(MOMENT)

    @property
    def settings(self) -> "Settings":
        if self._settings is None:
            from picomind.board.settings import load_settings

            self._settings = load_settings(self._hardware.files)
        return self._settings

    def run(self) -> None:
        """Until `quit` is typed. Ctrl-C raises KeyboardInterrupt, as it must for mpremote."""
        try:
            while self.running:
                self.step()
                self.rest()
        finally:
            if not (self.app and self.app.restarting):
                self.lights.hush()
                self._hush()

    def _hush(self) -> None:
        for output in self._extras:
            output.hush()

    def elapsed_ms(self) -> int:
        """The time since this was last asked."""
        now = self._hardware.ticks_ms()
        # Subtracting first keeps every value a small integer across the wrap.
        elapsed = now - self._now & TICKS_MASK
        self._now = now
        return min(elapsed, _LONGEST_TICK_MS)

    def step(self) -> None:
        elapsed = self.elapsed_ms()
        if self._age_ms < _HEALTHY_MS:
            self._age_ms += elapsed
        try:
            app = self.app
            if app:
                self._tick(app, elapsed)
                app.serve()
                if ON_PICO and not self.crashes:
                    self._think_on(app.session)
                self.running = not app.quitting
            elif self._self_test:
                self.running = self._self_test.step(elapsed)
                if self._self_test.finished:
                    self._self_test = None
            elif not self._crashed or self._crash_shown(elapsed):
                self._start_app()
        except Exception as error:
            self._crash(error)

    def _tick(self, app: App, elapsed_ms: int) -> None:
        """Where a player waits, the heap is locked, for the reason that `_think_on` gives."""
        if not (self._locks and (app.busy() or not self.buttons.settled())):
            app.tick(elapsed_ms)
            return
        try:
            heap_lock()
            app.tick(elapsed_ms)
        except MemoryError:  # a port or a part of the owner's allocates
            self._locks = False
            app.redraw()
        finally:
            heap_unlock()

    def rest(self) -> None:
        """Wait for the next tick, unless there is thinking to do."""
        app = self.app
        if app and app.asleep() and self.buttons.settled():
            self._hardware.sleep_ms(_ASLEEP_TICK_MS, True)
        elif not (app and app.session.game.busy()):
            left = TICK_MS - self._since_tick_ms()
            if left > 0:
                self._hardware.sleep_ms(left, False)

    def _since_tick_ms(self) -> int:
        return self._hardware.ticks_ms() - self._now & TICKS_MASK

    def _think_on(self, session: "Session") -> None:
        """More slices of thinking, for as long as no button moves.

        MicroPython searches the heap for room for many a call, which takes longer than the call
        itself. With the heap locked it uses the stack.
        """
        game = session.game
        while game.busy() and self._since_tick_ms() < _THINKING_MS and self.buttons.still():
            if game.must_load():
                return
            try:
                heap_lock()
                session.step()
            finally:
                heap_unlock()

    def _start_app(self) -> None:
        self._crashed = False
        self._age_ms = 0
        if not self.crashes:
            keep(RESIDENT)  # what main.py has imported meanwhile
        settings = self.settings
        if ON_PICO and self.has_settings_file:  # their code must go, to make room for the game
            settings = _values_of(settings)
            self._settings = None
        if not self._buffers.table:  # a restart has failed
            self._buffers = Buffers(HANDHELD)
        set_room_aside()
        crashes = self._recent_crashes
        app = App(
            self._hardware,
            settings,
            self.buttons,
            self.lights,
            crashes,
            self._extras,
            self._buffers,
        )
        if not (self.crashes or app.restarts):
            app.notices += ["%s, %s." % (SETTINGS, each) for each in settings.problems[:8]]
        self.app = app
        end(MOMENT)
        finish_power_on()

    def _crash(self, error: Exception) -> None:
        app, self.app, self._self_test = self.app, None, None
        self._recent_crashes = 1 if self._age_ms >= _HEALTHY_MS else self._recent_crashes + 1
        self.crashes += 1
        self._crashed = True
        self._age_ms = 0
        try:
            if app:
                app.close()
        except Exception:
            pass  # whatever broke may break this too, and the log matters more
        del app
        self._hush()
        make_room_for_files()
        end(GAME)
        gc.collect()
        self.last_crash = "%s: %s" % (type(error).__name__, error)
        self._hardware.write("Crash (%s); see %s.\n" % (self.last_crash, CRASH_LOG))
        try:
            report = "picomind %s\n%s" % (picomind.__version__, _traceback(error))
            self._hardware.files.write(CRASH_LOG, report.encode())
        except (OSError, MemoryError):
            pass
        self._scene.pattern(_CRASH_PATTERN, self.lights.length)
        for output in () if self.lights.length else self._extras:
            output.tell(["Crash", "Wait, and then", "press any button."])

    def _crash_shown(self, elapsed: int) -> bool:
        self._scene.age_ms = self._now
        self.lights.present(self._scene, True)
        for output in () if self.lights.length else self._extras:
            output.present(self._scene, False)
            output.serve()
        pressed = self.buttons.poll(elapsed, Presses())
        return self._age_ms >= _CRASH_MS and (pressed or self._recent_crashes < 3)


def _values_of(settings: "Settings") -> "Any":
    return type("Values", (), settings.__dict__)


def _traceback(error: Exception) -> str:
    if sys.implementation.name != "micropython":
        lines: list[str] = __import__("traceback").format_exception(error)
        return "".join(lines)
    text = io.StringIO()
    sys.print_exception(error, text)
    return str(text.getvalue())
