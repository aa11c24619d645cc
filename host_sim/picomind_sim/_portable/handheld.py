"""The one interface of the front ends: the terminal, the console and the script runner."""

from picomind.board.files import Files
from picomind.board.settings import BUTTONS, Settings, load_settings
from picomind.core.codes import NO_CODE, exact_of, misplaced_of
from picomind.core.errors import InputError
from picomind.core.notation import COLOUR_NAMES, format_code, parse_choice
from picomind.device import TICK_MS, Device
from picomind.game import moves
from picomind.game.game import ANSWERING, CLUE, THINKING, Game
from picomind.game.session import Session
from picomind.game.setup import Setup
from picomind.ui._line import MAX_LINE
from picomind.ui._scene import GAME, INK_MASK, OFF
from picomind_sim._portable.files import MemoryFiles
from picomind_sim._portable.virtual import VirtualPico

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.app import App

_MARKS = ("off", "exact", "misplaced", "waiting", "good", "bad")
_EFFECTS = ("steady", "dim", "faint", "cursor", "blink", "pulse", "wave")
_NO_GAME = {"asleep": False, "editing": False, "hides_typing": False, "words": False}


class Handheld:
    """The firmware on a virtual Pico. Time passes only in `tick`.

    seed: every random choice follows from it.
    layout: overrides the settings; without either it is `board`.
    state: a folder for the device's files; without one the device is fresh.
    settings: used instead of the device's settings file.
    live: a person is playing. Typing is not echoed, and a crash of the firmware is handled as on
        a Pico instead of raising RuntimeError.
    """

    MAX_LINE = MAX_LINE
    """The most bytes in a typed line."""

    def __init__(
        self,
        seed: int = 0,
        layout: "str | None" = None,
        state: "object | None" = None,
        settings: "Settings | None" = None,
        live: bool = False,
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
        self._pico.echoes = not live
        self._raises = not live
        self.on_tick: Callable[[], None] | None = None
        """Called after each tick."""
        self._power_on()

    def _power_on(self) -> None:
        self._device = Device(self._pico, self._settings)
        self.tick()

    @property
    def _app(self) -> "App":
        if self._device.app is None:
            raise InputError("the device is not in its game; wait for it, or reboot")
        return self._device.app

    @property
    def _game(self) -> Game:
        return self._app.session.game

    # What goes in

    def tick(self) -> None:
        """Run the firmware for 5 ms, or a little longer while it sleeps."""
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
        if self.on_tick:
            self.on_tick()

    def settle(self) -> None:
        """Tick until the device is no longer `busy`."""
        while self.busy:
            self.tick()

    def set_button(self, button: str, down: bool) -> None:
        """`left`, `right`, `up`, `down`, `ok` or `back`, with contact bounce."""
        self._pico.set_button(BUTTONS.index(parse_choice(button, "a button", BUTTONS)), down)

    def send(self, data: bytes) -> None:
        """Type on the serial port."""
        self._pico.send(data)

    def begin(self, setup: Setup, seed: "int | None" = None, secret: int = NO_CODE) -> None:
        """Leave the game for a new one, or raise InputError."""
        if seed is not None:
            self._pico.reseed(seed)
        self.session.play(moves.NEW_GAME, setup, secret)
        self._app.screen.close()

    def reboot(self) -> None:
        """Cut the power and restore it. Only the files remain."""
        self.close()
        self._power_on()
        self.settle()

    def close(self) -> None:
        """Release the files that the device has open."""
        if self._device.app:
            self._device.app.session.close()
            self._device.app = None

    # When it may go in

    @property
    def running(self) -> bool:
        """False once the device has quit."""
        return self._device.running

    @property
    def busy(self) -> bool:
        """Whether something is still to happen without the player."""
        app = self._device.app
        return bool(app and self.running and (app.busy() or app.notices or self._pico.unread()))

    @property
    def thinking(self) -> bool:
        """Whether ticks do work, so that a Pico would run them without pause."""
        return bool(self._device.app and self._game.busy())

    def ready(self, confirming: bool = False) -> bool:
        """Whether all input so far has been dealt with, so that more cannot overtake it.

        For a press of `ok`, which is `confirming`, its result must also have been shown.
        """
        app = self._device.app
        if app is None or not self.running:
            return True
        stage = app._stage
        if self._pico.unread() or app._line.ready is not None or stage.presses.waiting:
            return False
        if stage.scene.stale or self._game.phase in (THINKING, ANSWERING):
            return False
        unseen = stage.busy() or stage.presses.just_confirmed() or self._game.hinting()
        return not (confirming and unseen)

    # What comes out

    @property
    def session(self) -> Session:
        """The game, its options and the record. Change them with its `play`."""
        return self._app.session

    @property
    def now_ms(self) -> int:
        return self._pico.now_ms

    @property
    def frames(self) -> int:
        """How many times the LEDs have been sent something."""
        return self._pico.frames

    @property
    def grid(self) -> "list[list[list[int]]]":
        """`leds` as they are laid out, row by row from the top left."""
        return self._pico.grid()

    @property
    def marks(self) -> "list[tuple[str, str]]":
        """What each LED of `grid` stands for, such as (`red`, `cursor`) or (`exact`, `dim`)."""
        app = self._device.app
        letters = app and self._game.rules.words and app._stage.scene.kind == GAME
        marks = []
        for cell in self._device.lights.frame.cells:
            ink = OFF if app and app.asleep() else cell & INK_MASK
            name = (
                _MARKS[ink - OFF] if ink >= OFF else chr(97 + ink) if letters else COLOUR_NAMES[ink]
            )
            marks.append((name, _EFFECTS[cell >> 5] if ink != OFF else _EFFECTS[0]))
        return marks

    def view(self) -> "dict[str, Any]":
        """What a front end shows round the LEDs; docs/simulator.md has the keys."""
        app = self._device.app
        if app is None:
            name = "self_test" if self._device._self_test else "crash"
            return dict(_NO_GAME, screen=name, keys=[])
        stage = app._stage
        return {
            "screen": stage.name,
            "keys": [(self._buttons_for(actions), text) for actions, text in stage.screen.keys],
            "asleep": app.asleep(),
            "editing": stage.draft.edited and not stage.refusal,
            "hides_typing": stage.hides_typing(),
            "words": self._game.rules.words,
        }

    def _buttons_for(self, actions: "tuple[int, ...]") -> "list[str]":
        names = {}
        for name, (press, hold) in zip(BUTTONS, self._device.buttons.keymap):
            names[press], names[hold] = name, "hold " + name
        return [names[action] for action in actions]

    def read(self) -> str:
        """Take `output`, which is then empty."""
        text = self.output
        self._pico.output.clear()
        return text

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
