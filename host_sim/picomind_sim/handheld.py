"""The one interface of the front ends: the terminal, the console and the script runner."""

from picomind.board.files import CRASH_LOG, Files
from picomind.board.settings import Settings, load_settings
from picomind.board.wiring import button_names, power_problem
from picomind.core.codes import NO_CODE
from picomind.core.notation import format_code, parse_code
from picomind.core.rules import ALPHABET
from picomind.core.spelling import COLOUR_NAMES
from picomind.device import TICK_MS, Device
from picomind.game import moves
from picomind.game.crowns import crowned_levels
from picomind.game.game import Game
from picomind.game.mode_list import DAILY, mode_class
from picomind.game.phases import ANSWERING, CLUE, DEVICE_HIDES, GUESS, THINKING
from picomind.game.session import Session
from picomind.game.setup import Setup
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice
from picomind.ui.line import MAX_LINE
from picomind.ui.scene import A_CODE, GAME, INK_MASK, OFF
from picomind.ui.words import row_of
from picomind_sim.colours import EFFECTS, MARKS, colour_name
from picomind_sim.cues import CueLog
from picomind_sim.daily import Day
from picomind_sim.gestures import ALL_BUTTONS, gestures
from picomind_sim.own_parts import OwnParts
from picomind_sim.pico.boot import boot
from picomind_sim.pico.chip import (
    POWER_ON_RESET,
    SMALL_HEAP_KB,
    WATCHDOG_RESET,
    Chip,
)
from picomind_sim.pico.faults import place_in
from picomind_sim.pico.modules import BESIDE_MAIN
from picomind_sim.pico.parts.st7789 import St7789Panel
from picomind_sim.pico.places import firmware_folder
from picomind_sim.pico.running import Running
from picomind_sim.pico.storage import FolderFiles, MemoryFiles
from picomind_sim.pico.virtual import VirtualPico
from picomind_sim.touch import action_for, touch_at
from picomind_sim.views import Views, row_data, without_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.app import App

PLUGS = ("usb", "display", "keypad")
_NO_BUTTON = 255
_STALL_MS = 60  # a quick tap fits into that
_STALLED = (
    "the firmware stalled for %d ms in one tick, long enough to lose a press; "
    "do slow work a piece at a time, and count the time instead of sleeping"
)
_NOT_SENT = "flash does not send %s, which lies outside the package picomind; move it there"


def _copy_of(settings: Settings) -> Settings:
    copy = Settings()
    for name, value in settings.__dict__.items():
        setattr(copy, name, value[:] if isinstance(value, list) else value)
    return copy


def set_layout(settings: Settings, layout: str) -> None:
    """Or raise InputError, if the rest of the build does not go with it."""
    settings.set("layout", layout)
    if settings.buttons == "keypad" and settings.layout != "4x4":
        raise InputError("a keypad has the layout 4x4; leave the layout out")
    if settings.display == "none" and not settings.rows:
        raise InputError("layout none needs a display; name one in the settings")
    if problem := power_problem(settings):
        raise InputError(problem)


class Handheld(OwnParts):
    """The firmware on a virtual Pico. Time passes only in `tick`.

    seed: every random choice follows from it.
    layout: overrides the settings; without either it is `board`.
    state: a folder for the device's files; without one the device is fresh.
    settings: used instead of the device's settings file.
    live: a person is playing. Typing is not echoed, and a crash of the firmware is handled as on
        a Pico instead of raising RuntimeError.
    erase_ms: how long the flash takes to erase a block, which every save then does.
    kit: a ready-made board, in place of any that the device's settings file names.
    guided: whether a new device begins with the lesson. If neither this nor the settings say
        so, it does not.
    heap_kb: with 200 or less, the firmware gives unused code back, as it does on a board.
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
        erase_ms: int = 0,
        kit: "str | None" = None,
        guided: "bool | None" = None,
        heap_kb: "int | None" = None,
    ) -> None:
        if isinstance(state, Files):
            files = state
        else:
            files = MemoryFiles() if state is None else FolderFiles(str(state))
        if settings and kit:
            raise InputError("give a kit or settings, not both; settings can name a kit")
        self._settings = _copy_of(settings or load_settings(files, layout or "board", kit))
        self._settings.guided = bool(self._settings.guided if guided is None else guided)
        if layout is not None:
            set_layout(self._settings, layout)
        self._pico: VirtualPico = VirtualPico(self._settings, files, seed)
        self._pico.flash.erase_ms = erase_ms
        self._pico.gives_code_back = heap_kb is not None and heap_kb <= SMALL_HEAP_KB
        self._running = Running(self._pico)
        self._cues = CueLog()
        self._views = Views()
        self._echoes = self._raises = not live
        self._started: list[Any] = []
        """The device, and the globals of its `main.py`."""
        self._longest_stall_ms = 0
        self._starved = ""
        self.next_secret = ""
        """A code that the device is to hide, until it has done so."""
        self.on_tick: Callable[[], None] | None = None
        """Called after each tick."""
        self._power_on()

    def _power_on(self, cause: int = POWER_ON_RESET) -> None:
        self._views.forget()
        self._started.clear()  # a capped heap has no room for two devices
        self._started += boot(self._pico, self._settings, cause)
        self._device._hardware.echoes = self._echoes
        self.tick()

    @property
    def _device(self) -> Device:
        if not self._started:
            raise InputError("the device did not start; mend the firmware, and reboot")
        device: Device = self._started[0]
        return device

    @property
    def app(self) -> "App":
        Chip.current = self._pico  # whoever is given the app may ask it for a random number
        if self._device.app is None:
            raise InputError("the device is not in its game; wait for it, or reboot")
        return self._device.app

    @property
    def _game(self) -> Game:
        return self.app.session.game

    # What goes in

    def tick(self) -> None:
        """Run the firmware for 5 ms, or a little longer while it sleeps."""
        pico = self._pico
        before = pico.now_ms
        pico.flash.erased_ms = 0
        with self._running:
            if self._device.running and not pico.resetting:
                self._step()
            pico.flash.flush()
            if pico.now_ms == before:
                pico.advance(TICK_MS)  # a slice of thinking
        spent_ms = pico.now_ms - before - pico.flash.erased_ms
        if spent_ms > self._longest_stall_ms and spent_ms >= _STALL_MS:
            self._longest_stall_ms = spent_ms
        if pico.resetting:
            self._restart(str(pico.resetting))
        elif self.on_tick:
            self.on_tick()

    def _step(self) -> None:
        device = self._device
        crashes = device.crashes
        device.step()
        if device.crashes > crashes and self._raises:
            raise RuntimeError("the firmware crashed: " + device.last_crash + self._crash_place())
        if self.next_secret and device.app:
            self._hide_next_secret()
        device.rest()
        if device.app and self._cues not in device.app._outputs:
            device.app._outputs.append(self._cues)

    def _hide_next_secret(self) -> None:
        session, game = self.session, self._game
        fresh = game.phase == GUESS and not (game.history.turns or game.undone.turns)
        if fresh and game.holder == DEVICE_HIDES:
            code, self.next_secret = self.next_secret, ""
            session.open_round(game.seed, parse_code(code, game.rules))
            session.mode.deal()

    def _restart(self, fault: str) -> None:
        """The board has reset itself."""
        self.close()
        self._power_on(self._pico.reset_cause)
        if fault and self._raises:
            raise RuntimeError(fault)
        self._starved = fault or self._starved

    def _crash_place(self) -> str:
        return place_in((self._device._hardware.files.read(CRASH_LOG, 1 << 16) or b"").decode())

    def settle(self) -> None:
        """Tick until the device is no longer `busy`."""
        while self.busy:
            self.tick()

    def set_button(self, button: str, down: bool) -> None:
        """One of the `buttons` in `shape`, with contact bounce."""
        with self._running:
            self._pico.set_button(self._button_number(button), down)

    def _button_number(self, button: str) -> int:
        names = self._device.buttons.names
        return names.index(parse_choice(button, "a button", names))

    def gestures(self, button: str, held: bool = False) -> "list[tuple[tuple[str, ...], bool]]":
        """What to press now for any button, even one of the six that this build lacks.

        Each gesture is the buttons that go down together, and whether they are held.
        """
        app = self._device.app
        name = parse_choice(button, "a button", ALL_BUTTONS)
        return gestures(self._device.buttons, app.stage if app else None, name, held)

    def touch(self, name: str) -> None:
        """As if it were a key: a colour, `exact`, `misplaced`, `peg1`, `choice1` and so on."""
        action = action_for(name)
        if app := self._device.app:
            if not app.asleep():
                app.stage.presses.begin(_NO_BUTTON, action)
            app.idle_ms = 0
            app.stage.scene.stale = True

    def tap(self, name: str) -> None:
        """A `touch` of what a front end shows, which is never taken for an early or second one."""
        if self._device.app:
            self._device.app.stage.presses.trust()
        Handheld.touch(self, name)

    def touch_at(self, led: int) -> str:
        """The name for `touch` of what that LED of `grid` shows, if it can be touched."""
        app = self._device.app
        if app is None or not self._settings.rows:
            return ""
        scene = app.stage.scene
        entry = A_CODE if app.stage.name == "answer" else scene.entry  # the touch will wait
        interrupted = app.stage.screen.interrupts
        row = app.session.game.history.turns if interrupted else scene.focus
        return touch_at(led, scene, self._settings, entry, row)

    def send(self, data: bytes) -> None:
        """Type on the serial port."""
        if self._pico.usb.suspended:
            raise InputError("nothing can be typed while USB is unplugged; plug it in first")
        self._pico.usb.type(data)

    def unplug(self, part: str = "usb") -> None:
        """Pull out the `display`, the `keypad`, or the `usb` cable of a handheld on batteries."""
        self._connect(part, False)

    def plug(self, part: str = "usb") -> None:
        self._connect(part, True)

    def _connect(self, name: str, connected: bool) -> None:
        name = parse_choice(name, "a plug", PLUGS)
        if name == "usb":
            with self._running:
                self._pico.plug_usb(connected)
        elif part := getattr(self._pico, name):
            part.connected = connected
            part.reset()
        else:
            raise InputError("this build has no " + name)

    def begin(self, setup: Setup, seed: "int | None" = None, secret: int = NO_CODE) -> None:
        """Leave the game for a new one, or raise InputError."""
        if secret != NO_CODE and mode_class(setup.mode).deals_rows:
            raise InputError("a puzzle's code follows from its seed; give no secret")
        if seed is not None:
            self._pico.seed = seed
        self.session.play(moves.NEW_GAME, setup, secret)
        self.session.progress.new = False
        self.show_game()

    def daily(self, date: str) -> None:
        """Open the puzzle of a date such as `2026-12-30`; or with `off`, leave it.

        Home or a new game leaves it too. The game that was under way then goes on.
        """
        day = None if date == "off" else Day(date)
        self.settle()
        session = self.session
        if day or session.aside:
            self.show_game()
        session.play(moves.COME_BACK)
        if day:
            from picomind.game.modes.daily import diary_on

            diary = diary_on(day.number, session.progress)
            session.progress.lasting[DAILY] = dict(diary, date=day.date)
            session.play(moves.DETOUR, Setup({"mode": DAILY}))
        self.settle()

    def save_soon(self) -> None:
        """Without the pause with which a board spares its flash."""
        self.app._unsaved = True

    def show_game(self) -> None:
        """Close whatever screen is not the game's own."""
        self.app.screen.close()

    def reboot(self, watchdog: bool = False) -> None:
        """Cut the power and restore it, or reset as a `watchdog` would. Only the files remain."""
        self.close()
        if self._pico.display and not watchdog:
            self._pico.display.reset()
        self._power_on(WATCHDOG_RESET if watchdog else POWER_ON_RESET)
        self.settle()

    def close(self) -> None:
        """Release the files that the device has open."""
        if self._started and self._device.app:
            self._device.app.close()
            self._device.app = None

    # When it may go in

    @property
    def running(self) -> bool:
        """False once the device has quit."""
        return self._device.running

    @property
    def in_game(self) -> bool:
        """Whether it has an `app`: not in the self-test, nor just after a crash."""
        return self._device.app is not None

    @property
    def busy(self) -> bool:
        """Whether something is still to happen without the player."""
        app = self._device.app
        unread = self._pico.usb.unread()
        return bool(app and self.running and (app.busy() or app.notices or unread))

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
        stage = app.stage
        if self._pico.usb.unread() or app._line.ready is not None or stage.presses.waiting:
            return False
        if stage.scene.stale or self._game.phase in (THINKING, ANSWERING):
            return False
        unseen = stage.busy() or stage.presses.just_answered() or self._game.hinting()
        return not (confirming and unseen)

    # What comes out

    @property
    def session(self) -> Session:
        """The game, its options and the record. Change them with its `play`."""
        session = self.app.session
        if "play" not in session.__dict__:
            session.play = self._on_board(session.play)  # type: ignore[method-assign]
        return session

    def _on_board(self, play: "Callable[[int, Any, int], str]") -> "Any":
        """A move that is made from outside a tick must still meet a Pico, and not the computer."""

        def play_on_board(move: int, value: "Any" = 0, extra: int = NO_CODE) -> str:
            refusal = ""
            with self._running:
                refusal = play(move, value, extra)
            return refusal

        return play_on_board

    @property
    def now_ms(self) -> int:
        return self._pico.now_ms

    @property
    def frames(self) -> int:
        """How many times the LEDs have been sent something."""
        return self._pico.strip.frames

    @property
    def grid(self) -> "list[list[list[int]]]":
        """`leds` as they are laid out, row by row from the top left."""
        return self._pico.laid_out(self.leds)

    @property
    def picture(self) -> bytes:
        """`grid` as one run of bytes."""
        return self._pico.picture()

    @property
    def _frame(self) -> "Any":
        return getattr(self._device.lights, "frame", None)

    @property
    def marks(self) -> "list[tuple[str, str]]":
        """What each LED of `grid` stands for, such as (`red`, `cursor`) or (`exact`, `dim`)."""
        app = self._device.app
        scene = app.stage.scene if app else None  # the rules may have changed since it was drawn
        letters = scene and scene.kind == GAME and scene.colours == ALPHABET
        marks = []
        for cell in self._frame.cells if self._frame else b"":
            ink = OFF if app and app.asleep() else cell & INK_MASK
            if ink >= OFF:
                name = MARKS[ink - OFF]
            elif letters or ink >= len(COLOUR_NAMES):
                name = chr(ord("a") + ink)
            else:
                name = COLOUR_NAMES[ink]
            marks.append((name, EFFECTS[cell >> 5] if ink != OFF else EFFECTS[0]))
        return marks

    @property
    def colours(self) -> "list[str]":
        """The name of each LED's colour along the strip, whatever its pulse, or `off`.

        Where the wire did not carry the colour that the firmware meant, it is the bytes: `0,36,0`.
        """
        if not (frame := self._frame):
            return []
        names = ["off"] * len(leds := self.leds)
        for led, (ink, effect) in zip(frame._places, self.marks):
            if led < len(leds):
                meant = frame.picture[3 * led : 3 * led + 3]
                names[led] = colour_name(ink, effect, meant, leds[led])
        return names

    @property
    def lights(self) -> "list[list[str]]":
        """`colours` as they are laid out, row by row from the top left."""
        return self._pico.laid_out(self.colours)

    def view(self) -> "dict[str, Any]":
        """What a front end shows round the LEDs; docs/scripts.md has the keys."""
        if app := self._device.app:
            return self._views.of(app)
        return without_game("self_test" if self._device._self_test else "crash")

    def read(self) -> str:
        """Take `output`, which is then empty."""
        return self._pico.usb.take_text()

    def listen(self, on_line: "Callable[[], None]") -> None:
        """Have a function called after each printed line, even within a tick, to `read` it."""
        self._pico.usb.on_line = on_line

    def read_cues(self) -> "list[str]":
        """Take the names of what has happened since this was last called, such as `refusal`."""
        return self._cues.take()

    @property
    def warnings(self) -> "list[str]":
        """What has run here, but would go badly on a Pico."""
        found = [_STALLED % self._longest_stall_ms] if self._longest_stall_ms else []
        if self._starved:
            found.append(self._starved)
        return found + [_NOT_SENT % name for name in BESIDE_MAIN]

    @property
    def shape(self) -> "dict[str, Any]":
        """The `kind` of build, its `rows` and `columns`, its `buttons`, and its other parts."""
        wiring = self._pico.wiring
        return {
            "kind": "keypad" if self._pico.keypad else wiring.shape,
            "rows": wiring.rows,
            "columns": wiring.columns,
            "buttons": list(button_names(wiring)),
            "display": self._pico.display is not None,
            "screen": [self.screen.width, self.screen.height] if self.screen else None,
            "buzzer": self._pico.buzzer is not None,
        }

    @property
    def screen(self) -> "St7789Panel | None":
        """The model of the display, if that is a colour screen."""
        return self._pico.display if isinstance(self._pico.display, St7789Panel) else None

    @property
    def display(self) -> "list[str] | None":
        """Its lines of text, if there is one. An OLED has eight."""
        display = self._pico.display
        if isinstance(display, St7789Panel):
            from picomind_sim.screen_text import lines_on

            driver: Any = self._device._extras[0]
            return lines_on(display, driver.canvas)
        return display.lines() if display else None

    @property
    def display_pixels(self) -> bytes:
        """An OLED's eight pages of 128 columns, or a colour screen's lines; or nothing."""
        return self._pico.display.pixels() if self._pico.display else b""

    @property
    def display_changes(self) -> int:
        return self._pico.display.changes if self._pico.display else 0

    @property
    def sounds(self) -> "list[dict[str, int]]":
        """The notes that the buzzer has played: `at_ms`, `hz` and `ms`. The list may be cleared."""
        return self._pico.buzzer.sounds if self._pico.buzzer else []

    @property
    def firmware(self) -> str:
        """The folder of the firmware that is running."""
        return firmware_folder()

    @property
    def outcome(self) -> str:
        """`playing`, `solved`, `out-of-guesses` or `contradiction`."""
        return self._game.outcome()

    @property
    def history(self) -> "list[dict[str, Any]]":
        """`guess`, `exact` and `misplaced` of each row, oldest first; and any `marks`."""
        game = self._game
        return [row_data(row_of(game, row)) for row in range(game.history.turns)]

    @property
    def progress(self) -> "dict[str, Any]":
        """`level` (or 0), its `par` and the stars it has `earned`; all `stars`; `lesson_due`.

        `crowns` lists the levels that have one.
        """
        session = self.session
        return {
            "level": session.setup.level,
            "par": session.mode.par,
            "earned": session.mode.stars(),
            "lesson_due": session.progress.new,
            "stars": list(session.progress.stars),
            "crowns": crowned_levels(session.progress),
        }

    @property
    def pending(self) -> "str | None":
        """The device's guess, while it awaits a clue."""
        game = self._game
        return format_code(game.pending, game.rules) if game.phase == CLUE else None

    @property
    def leds(self) -> "list[list[int]]":
        """The red, green and blue that the driver sent to each LED along the strip."""
        return self._pico.strip.leds()

    @property
    def caption(self) -> str:
        """The device's last line of narration."""
        return self._device.app.caption if self._device.app else ""

    @property
    def output(self) -> str:
        """Everything that the device has printed."""
        return self._pico.usb.text()
