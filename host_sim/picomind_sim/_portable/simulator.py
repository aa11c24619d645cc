"""The handheld on a virtual clock, worked through its buttons and its serial port."""

from picomind.board.files import Files
from picomind.board.settings import BUTTONS, Settings, load_settings
from picomind.core.codes import NO_CODE, exact_of, misplaced_of, peg_at
from picomind.core.errors import InputError
from picomind.core.notation import format_code, parse_choice, parse_clue, parse_code
from picomind.device import TICK_MS, Device
from picomind.game.game import CLUE, GUESS, SECRET, Game
from picomind.game.setup import Setup
from picomind.ui._screen import PLAYING, WARNED
from picomind_sim._portable.virtual import MemoryFiles, VirtualPico

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.app import App

_PRESS_MS = 80
_RELEASE_MS = 120
_HOLD_MS = 800
_LONGEST_SKIP_MS = 1 << 28


class Simulator:
    """After each action the device finishes thinking. A crash of the firmware raises RuntimeError.

    seed: every random choice follows from it.
    layout: overrides the settings; without either it is `board`.
    state: a folder for the device's files; without one the device is fresh.
    settings: used instead of the device's settings file.
    """

    def __init__(
        self,
        seed: int = 0,
        layout: "str | None" = None,
        state: "object | None" = None,
        settings: "Settings | None" = None,
    ) -> None:
        if isinstance(state, Files):
            files = state
        else:
            files = MemoryFiles() if state is None else Files(str(state))
        self._settings = settings or load_settings(files, layout or "board")
        if layout is not None:
            self._settings.set("layout", layout)
            if self._settings._power_problem():
                raise InputError(self._settings._power_problem())
        self._pico = VirtualPico(self._settings, files, seed)
        self._on_tick: Callable[[], None] | None = None
        self._raises = True
        self._power_on()

    def _power_on(self) -> None:
        self._device = Device(self._pico, self._settings)
        self._tick()

    @property
    def _app(self) -> "App":
        if self._device.app is None:
            raise InputError("the device is not in its game; wait for it, or reboot")
        return self._device.app

    @property
    def _game(self) -> Game:
        return self._app.session.game

    def _tick(self) -> None:
        pico = self._pico
        device = self._device
        before = pico.now_ms
        if device.running:
            crashes = device.crashes
            device.step()
            if device.crashes > crashes and self._raises:
                raise RuntimeError("the firmware crashed: " + device.last_crash)
            device.rest()
        if pico.now_ms == before:
            pico.advance(TICK_MS)  # a slice of thinking
        if self._on_tick:
            self._on_tick()

    def _run(self, duration_ms: int) -> None:
        end = self._pico.now_ms + duration_ms
        while self._pico.now_ms < end:
            self._tick()

    def _busy(self) -> bool:
        app = self._device.app
        return bool(
            app and self._device.running and (app.busy() or app.notices or self._pico.unread())
        )

    def _settle(self) -> None:
        while self._busy():
            self._tick()

    def _start(self, setup: Setup, seed: "int | None" = None, secret: int = NO_CODE) -> None:
        session = self._app.session
        session.configure(setup)
        if seed is not None:
            self._pico.reseed(seed)
        session.start(-1, secret)
        self._app.screen.state = PLAYING
        self._app.screen.changed = True

    def start(self, secret: "str | None" = None, seed: "int | None" = None) -> None:
        """A new game under the current settings, with the device's secret or its seed fixed."""
        code = NO_CODE if secret is None else parse_code(secret, self._game.rules)
        self._start(self._app.session.setup, seed, code)
        self._settle()

    def _push(self, button: str, duration_ms: int) -> None:
        index = BUTTONS.index(parse_choice(button, "a button", BUTTONS))
        self._pico.set_button(index, True)
        self._run(duration_ms)
        self._pico.set_button(index, False)
        self._run(_RELEASE_MS)
        self._settle()

    def press(self, button: str) -> None:
        """`left`, `right`, `up`, `down`, `ok` or `back`, with contact bounce."""
        self._push(button, _PRESS_MS)

    def hold(self, button: str, duration_ms: int = _HOLD_MS) -> None:
        self._push(button, duration_ms)

    def wait(self, duration_ms: int) -> None:
        pico = self._pico
        end = pico.now_ms + duration_ms
        while pico.now_ms < end:
            app = self._device.app
            if end - pico.now_ms > 2000 and (not self._device.running or (app and app.asleep())):
                self._run(200)
                pico.advance(min(end - pico.now_ms - 1000, _LONGEST_SKIP_MS))  # nothing can happen
            else:
                self._tick()
        self._settle()

    def type(self, line: str) -> None:
        """Send a line to the serial console."""
        self._pico.send(line.encode() + b"\n")
        self._settle()

    def reboot(self) -> None:
        """Cut the power and restore it. Only the files remain."""
        self.close()
        self._power_on()
        self._settle()

    def close(self) -> None:
        """Release the files that the device has open."""
        if self._device.app:
            self._device.app.session.close()
            self._device.app = None

    def _turn_to_game(self, phases: "tuple[int, ...]") -> None:
        self._settle()
        if not self._device.running:
            raise InputError("the device has quit; reboot it first")
        if self._game.phase not in phases:
            raise InputError(self._game.not_now().rstrip("."))
        if self._app.asleep():
            self.press("back")
        while self._app.screen.state != PLAYING:
            self.press("back")

    def _step_to(self, steps: int, wrap: int, forward: str, backward: str) -> None:
        if wrap:
            steps = (steps + wrap // 2) % wrap - wrap // 2
        for _ in range(abs(steps)):
            self.press(forward if steps > 0 else backward)

    def guess(self, code: str) -> None:
        """Enter a guess, or a friend's secret, with the buttons. A word is typed."""
        rules = self._game.rules
        wanted = parse_code(code, rules)
        self._turn_to_game((GUESS, SECRET))
        screen = self._app.screen
        if rules.words:
            for _ in range(2):
                self.type("guess " + format_code(wanted, rules))
                if screen.state != WARNED:
                    break
            return
        for position in range(rules.pegs):
            steps = peg_at(wanted, position, rules.pegs) - peg_at(
                screen.draft, position, rules.pegs
            )
            if steps:
                self._step_to(position - screen.cursor, rules.pegs, "right", "left")
                self._step_to(steps, rules.colours, "up", "down")
        self.press("ok")
        if screen.state == WARNED:
            self.press("ok")

    def clue(self, exact: int, misplaced: int) -> None:
        """Answer the device's guess with the buttons."""
        parse_clue("%d %d" % (exact, misplaced), self._game.rules)
        self._turn_to_game((CLUE,))
        screen = self._app.screen
        self._step_to(min(0, misplaced - misplaced_of(screen.clue)), 0, "right", "left")
        self._step_to(exact - exact_of(screen.clue), 0, "up", "down")
        self._step_to(misplaced - misplaced_of(screen.clue), 0, "right", "left")
        self.press("ok")

    @property
    def outcome(self) -> str:
        """`playing`, `solved`, `out-of-guesses` or `contradiction`."""
        return self._game.outcome()

    @property
    def history(self) -> "list[dict[str, Any]]":
        """`guess`, `exact` and `misplaced` of each row, oldest first."""
        game = self._game
        return [
            {
                "guess": format_code(game.history.guesses[row], game.rules),
                "exact": exact_of(game.history.clues[row]),
                "misplaced": misplaced_of(game.history.clues[row]),
            }
            for row in range(game.history.turns)
        ]

    @property
    def pending(self) -> "str | None":
        """The device's guess, while it awaits a clue."""
        game = self._game
        return format_code(game.pending, game.rules) if game.phase == CLUE else None

    @property
    def leds(self) -> "list[list[int]]":
        """The red, green and blue that the driver sent to each LED along the strip."""
        return self._pico.leds()

    @property
    def caption(self) -> str:
        """The device's last line of narration."""
        return self._device.app.caption if self._device.app else ""

    @property
    def output(self) -> str:
        """Everything that the device has printed."""
        return "".join(self._pico.output)
