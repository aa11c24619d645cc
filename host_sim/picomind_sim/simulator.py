"""The handheld, worked as a player would: through its buttons and its serial port."""

from picomind.core.codes import NO_CODE, exact_of, misplaced_of, peg_at
from picomind.core.notation import format_code, parse_clue, parse_code
from picomind.core.spelling import COLOUR_NAMES
from picomind.game import moves
from picomind.game.phases import CLUE, GUESS, SECRET
from picomind.game.refusals import WAITING_FOR
from picomind.text.catalogue import english
from picomind.text.errors import InputError
from picomind.text.words import key_name
from picomind_sim.handheld import Handheld

_PRESS_MS = 80
_RELEASE_MS = 120
_HOLD_MS = 800
_HELD_FROM_MS = 600
_LONGEST_SKIP_MS = 1 << 28


class Simulator(Handheld):
    """After each of these steps the device finishes thinking, and has shown the result."""

    def _run(self, duration_ms: int) -> None:
        end = self.now_ms + duration_ms
        while self.now_ms < end:
            self.tick()

    def start(self, secret: "str | None" = None, seed: "int | None" = None) -> None:
        """A new game under the current settings, with the device's secret or its seed fixed."""
        self.session.play(moves.COME_BACK)
        code = NO_CODE if secret is None else parse_code(secret, self._game.rules)
        self.begin(self.session.setup, seed, code)
        self.settle()

    def secret(self, code: str) -> None:
        """The device's code: for this game if it awaits its first guess, or else for the next."""
        self.settle()
        self.next_secret = code
        self.tick()
        self.settle()

    def buttons(self, *spans: "tuple[str, int, int]") -> None:
        """Hold each button from one millisecond to another, such as `("ok", 0, 100)`."""
        taps_ok = any(key_name(name) == "ok" and up - down < _HOLD_MS for name, down, up in spans)
        while not self.ready(taps_ok):
            self.tick()
        edges = [(down, True, name) for name, down, up in spans if down < up]
        edges += [(up, False, name) for name, _, up in spans]
        pico = self._pico
        pico.edges = [
            (self.now_ms + time, self._button_number(name), down)
            for time, down, name in sorted(edges, reverse=True)
        ]
        while pico.edges:
            with self._running:
                pico.move_buttons()
            if pico.edges:
                self.tick()
        self._run(_RELEASE_MS)
        self.settle()

    def press(self, button: str) -> None:
        """One of this build's, or whatever does here what `left`, `down` and so on do on six."""
        self.hold(button, _PRESS_MS)

    def hold(self, button: str, duration_ms: int = _HOLD_MS) -> None:
        if key_name(button) in self._device.buttons.names:
            self.buttons((button, 0, duration_ms))
            return
        self.settle()
        for names, held in self.gestures(button, duration_ms >= _HELD_FROM_MS):
            self.buttons(*((name, 0, _HOLD_MS if held else _PRESS_MS) for name in names))

    def touch(self, name: str) -> None:
        """It first waits until that would not be a second tap."""
        while not self.ready(True):
            self.tick()
        super().touch(name)

    def wait(self, duration_ms: int) -> None:
        pico = self._pico
        end = pico.now_ms + duration_ms
        while pico.now_ms < end:
            app = self._device.app
            at_rest = not self.running or (app and app.asleep())
            if at_rest and end - pico.now_ms > 2000 and not pico.watchdog:  # which ticks must feed
                self._run(200)
                with self._running:  # only a timer can act meanwhile
                    pico.advance(min(end - pico.now_ms - 1000, _LONGEST_SKIP_MS))
            else:
                self.tick()
        self.settle()

    def type(self, line: str) -> None:
        """Send a line to the serial console. If that asks whether to leave the game, say yes."""
        before = self._typed_request()
        self.send(line.encode() + b"\n")
        self.settle()
        if (asked := self._typed_request()) and asked is not before:
            self.send(b"/ok\n")
            self.settle()

    def _typed_request(self) -> object:
        """The move to another game that the device is asking about."""
        stage = self._device.app.stage if self._device.app else None
        return stage.draft.wanted if stage and stage.name == "start" and stage.draft.typed else None

    def _turn_to_game(self, phases: "tuple[int, ...]") -> None:
        self.settle()
        if not self.running:
            raise InputError("the device has quit; reboot it first")
        if self._game.phase not in phases:
            raise InputError(english(WAITING_FOR[self._game.phase]).rstrip("."))
        if self.app.asleep():
            self.press("back")
        while self.app.stage.name not in ("guess", "hide", "clue"):
            name = self.app.stage.name
            button = "ok" if self.app.screen.explains or name == "browse" else "back"
            self.hold(button, _HOLD_MS if name == "lesson" else _PRESS_MS)

    def _step_to(self, steps: int, wrap: int, forward: str, backward: str) -> None:
        if wrap:
            steps = (steps + wrap // 2) % wrap - wrap // 2
        for _ in range(abs(steps)):
            self.press(forward if steps > 0 else backward)

    def guess(self, code: str) -> None:
        """Enter a guess or a friend's secret with the buttons. What they cannot reach is typed."""
        rules = self._game.rules
        wanted = parse_code(code, rules)
        self._turn_to_game((GUESS, SECRET))
        stage = self.app.stage
        names = self._device.buttons.names
        colours = [peg_at(wanted, place, rules.pegs) for place in range(rules.pegs)]
        direct = "red" in names
        build = self.session.build
        if rules.words or (direct and (rules.pegs > build.pegs or max(colours) >= build.colours)):
            for _ in range(2):
                self.type("guess " + format_code(wanted, rules))
                if stage.name != "coach":
                    break
            return
        if direct:
            while stage.draft.cursor:
                self.press("peg1" if "peg1" in names else "back")
        for position, colour in enumerate(colours):
            if direct:
                self.press(COLOUR_NAMES[colour])
            elif steps := colour - peg_at(stage.draft.code, position, rules.pegs):
                self._step_to(position - stage.draft.cursor, rules.pegs, "right", "left")
                self._step_to(steps, rules.colours, "up", "down")
        self.press("ok")
        if stage.name == "coach":
            self.press("ok")

    def clue(self, exact: int, misplaced: int) -> None:
        """Answer the device's guess with the buttons."""
        parse_clue("%d %d" % (exact, misplaced), self._game.rules)
        self._turn_to_game((CLUE,))
        draft = self.app.stage.draft
        self._step_to(min(0, misplaced - misplaced_of(draft.clue)), 0, "right", "left")
        self._step_to(exact - exact_of(draft.clue), 0, "up", "down")
        self._step_to(misplaced - misplaced_of(draft.clue), 0, "right", "left")
        self.press("ok")
