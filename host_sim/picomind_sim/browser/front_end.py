"""The browser's front end, as far as it is no drawing: input in, changes out, all as JSON.

Every input is a step of a script, so the record of them plays the same game again.
"""

import json
from binascii import hexlify, unhexlify

from picomind.board.files import WORDS
from picomind.board.outputs import palette
from picomind.board.settings import parse_settings
from picomind.core.spelling import COLOUR_NAMES
from picomind.game.game_id import game_id, read_id
from picomind.game.phases import FRIEND_HIDES
from picomind.text.catalogue import Catalogue
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message
from picomind_sim.browser.daily_streak import adopt_diary_file, standing_on
from picomind_sim.browser.progress_file import fault_of, saves_among
from picomind_sim.colours import label
from picomind_sim.daily import Day
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.script.steps import MAX_STEPS, play_step
from picomind_sim.simulator import Simulator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EDGE_MS = 45  # outlasts the bounce and the debouncing, so the shortest click is a press
_HOLD_MS = 700
_BLANK = (0x7F, 0xA0, 0xFEFF)
_WORD_LISTS = "/lib/picomind_sim/_data/"
_CLOSING_STEPS = 3


def _one_line(text: str) -> str:
    """As a script's reader would leave it."""
    chars = (" " if ord(char) < 32 or ord(char) in _BLANK else char for char in text)
    return " ".join("".join(chars).split())


class Browser:
    def __init__(self, start: str) -> None:
        """`start` has the text of the `settings`, a `seed`, the stored `files` in hex, the
        lengths of the site's word `lists`, and `today`'s date.
        """
        given = json.loads(start)
        self._files = MemoryFiles()
        self._steps = ["seed %d" % given["seed"]]
        self._steps += ["setting " + line for line in given["settings"].split("\n") if line]
        for name, digits in sorted(given["files"].items()):
            self._files.write(name, unhexlify(digits))
            self._steps.append("file %s %s" % (name, digits))
        self._stored = dict(self._files.contents)
        self._lists = {letters: WORDS % letters for letters in given.get("lists", ())}
        for name in self._lists.values():
            with open(_WORD_LISTS + name, "rb") as file:
                self._files.write(name, data := file.read())
            self._steps.append("file %s %s" % (name, hexlify(data).decode()))
        settings = parse_settings(given["settings"].encode())
        self._simulator = Simulator(given["seed"], None, self._files, settings, live=True)
        self._captions: set[str] = set()
        self._simulator.on_tick = lambda: self._captions.add(self._simulator.caption)
        self._simulator.settle()
        self._catalogue = Catalogue(settings.language)
        self._labels = self._catalogue.text("page.labels").split()
        self._down: set[str] = set()
        self._due_ms = 0
        self._seen: dict[str, Any] = {}
        self._replies: dict[str, Any] = {}
        self._day = Day(given["today"])
        if adopt_diary_file(self._files, self._simulator.session.progress) == self._day.number:
            self.daily(self._day.date)
        elif self._simulator.view()["daily"] not in (None, self._day.date):
            self.daily("off")

    def close(self) -> None:
        self._simulator.close()
        self._catalogue.close()

    def _step(self, act: str) -> None:
        """The clock then jumps ahead, so that the press is lit at once."""
        simulator = self._simulator
        argument = "%d %s" % (simulator.now_ms, act)
        play_step(simulator, "at", argument)
        self._note("at " + argument)
        play_step(simulator, "at", str(simulator.now_ms + _EDGE_MS))

    def _note(self, step: str) -> None:
        if len(self._steps) < MAX_STEPS:
            self._steps.append(step)

    def button(self, name: str, down: bool) -> None:
        """For one of the six that this build lacks, going down stands for a whole press."""
        simulator = self._simulator
        if name in simulator.shape["buttons"]:
            if down != (name in self._down):
                (self._down.add if down else self._down.remove)(name)
                self._step(("push " if down else "release ") + name)
        elif down:
            try:
                gestures = simulator.gestures(name)
            except InputError as error:
                self._replies["notice"] = self._catalogue.text(
                    Message("sorry", reason=reason_of(error))
                )
                return
            for names, held in gestures:
                self.press(names[0], held)

    def press(self, name: str, held: bool) -> None:
        self.button(name, True)
        play_step(self._simulator, "at", str(self._simulator.now_ms + _HOLD_MS * held))
        self.button(name, False)

    def touch(self, name: str) -> None:
        self._step("touch " + name)

    def touch_led(self, led: int) -> None:
        if name := self._simulator.touch_at(led):
            self.touch(name)

    def type(self, line: str) -> None:
        self._step("send " + _one_line(line))

    def leave_for(self, line: str) -> None:
        """Type what leads to another game, once the player has agreed to leave this one."""
        self._note("at %d" % self._simulator.now_ms)
        self._note("type " + _one_line(line))
        self._simulator.type(_one_line(line))

    def play_words(self, letters: int) -> None:
        if self._simulator.session.setup.dictionary:  # the new length may have no list
            self.leave_for("/set dictionary off")
        self.leave_for("/set mode you-guess")
        self.leave_for("/set game words-%d" % letters)
        if letters in self._lists:
            self.leave_for("/set dictionary on")
        self.leave_for("/new")

    def today(self, date: str) -> None:
        """A puzzle that is open at midnight stays that of the day before."""
        if not self._simulator.view()["daily"]:
            self._day = Day(date)

    def daily(self, date: str) -> None:
        """Open the puzzle of that date; or with `off`, go back to the game that was under way."""
        self._note("at %d" % self._simulator.now_ms)
        self._note("daily " + date)
        self._simulator.daily(date)
        if date != "off":
            self._day = Day(date)

    def open_id(self, text: str) -> None:
        """Tell the page of the game that a link names, unless that is the one being played."""
        session = self._simulator.session
        text = "".join(_one_line(text).strip(".,;!)").split())  # as links come out of messages
        try:
            setup, seed, _ = read_id(text, session.setup, session.rules_for)
        except InputError as error:
            message = Message("page.bad-link", reason=reason_of(error))
            self._replies["notice"] = self._catalogue.text(message)
            return
        if self._simulator.view()["daily"] and text.upper() != self._game_name():
            self.daily("off")
        own = self._game_name()
        if own and not self._simulator.progress["lesson_due"]:
            own_setup, own_seed, _ = read_id(own, session.setup, session.rules_for)
            if setup.changes() == own_setup.changes() and seed == own_seed:
                return
        self._replies["link"] = text

    def judge(self, files: str) -> None:
        """Those of a file of progress, as JSON."""
        saves = saves_among(json.loads(files))
        self._replies["judged"] = {"files": saves, "fault": fault_of(saves)}

    def _game_name(self) -> str:
        """Its ID, even where that is not yet shown; but never that of a friend's code."""
        game = self._simulator.session.game
        return "" if game.holder == FRIEND_HIDES else game_id(game)

    def script(self) -> str:
        simulator = self._simulator
        if len(self._steps) > MAX_STEPS - _CLOSING_STEPS:
            return "# Only the start: a script has at most %d steps.\n%s\n" % (
                MAX_STEPS,
                "\n".join(self._steps),
            )
        head = ["# Played in a browser. To play it again: picomind run THIS-FILE"]
        end = ["at %d" % simulator.now_ms, "expect " + simulator.outcome]
        return "\n".join(head + self._steps + end + ["expect turns %d\n" % len(simulator.history)])

    def pass_time(self, elapsed_ms: int) -> None:
        """Thinking takes as long as it takes, so it does not count."""
        simulator = self._simulator
        self._due_ms = max(self._due_ms, simulator.now_ms - _EDGE_MS) + elapsed_ms
        while simulator.now_ms < self._due_ms and not simulator.thinking:
            simulator.tick()
        self._due_ms = min(self._due_ms, simulator.now_ms)
        if not simulator.running:  # there is no REPL to quit to
            self._note("at %d" % simulator.now_ms)
            self._note("reboot")
            simulator.reboot()

    def think(self) -> bool:
        """One slice, if there is any thinking to do."""
        if thinking := self._simulator.thinking:
            self._simulator.tick()
        return thinking

    def _label(self, ink: str) -> str:
        """The initials of two colours may be alike, so each language has its own letters."""
        return self._labels[COLOUR_NAMES.index(ink)] if ink in COLOUR_NAMES else label(ink)

    def _inks(self, colour_blind: bool) -> "dict[str, str]":
        """The colour of each peg as the LEDs have it."""
        inks = hexlify(palette.table(colour_blind)).decode()
        return {name: inks[6 * at : 6 * at + 6] for at, name in enumerate(COLOUR_NAMES)}

    def _lights(self) -> "dict[str, Any]":
        marks = self._simulator.marks
        return {
            "leds": hexlify(self._simulator.picture).decode(),
            "labels": "".join(self._label(ink) for ink, _ in marks),
            "effects": [effect for _, effect in marks],
            "at_ms": self._simulator.now_ms,
        }

    def _changed(self, key: str, value: object) -> bool:
        changed = self._seen.get(key) != value
        self._seen[key] = value
        return changed

    def changes(self) -> str:
        """Only what is new since the last call, and how soon more is to be expected."""
        simulator = self._simulator
        news: dict[str, Any] = {"busy": simulator.busy or bool(self._down)}
        view = simulator.view()
        if self._changed("view", view):
            news["view"] = view
        if view["screen"] != "crash":
            standing = standing_on(self._day, simulator.session.progress)
            if self._changed("daily", dict(standing, open=view["daily"] is not None)):
                news["daily"] = self._seen["daily"]
        if self._changed("frames", simulator.frames):
            news["lights"] = self._lights()
        if self._changed("display", simulator.display_changes):
            news["display"] = hexlify(simulator.display_pixels).decode()
        output = simulator.read()
        if output and view["screen"] != "crash" and simulator.running:  # a new game is always told
            news["id"], news["game"] = simulator.session.game_id(), self._game_name()
        colour_blind = view["screen"] != "crash" and simulator.session.preferences.colour_blind
        if self._changed("colour_blind", colour_blind):
            news["inks"] = self._inks(colour_blind)
        lists = self._lists.values()
        stored = {name: data for name, data in self._files.contents.items() if name not in lists}
        if self._stored != stored:
            self._stored = stored
            news["files"] = {name: hexlify(data).decode() for name, data in self._stored.items()}
        captions, self._captions = self._captions, set()
        for key, value in (
            ("output", output),
            ("answers", [line for line in output.split("\n") if line and line not in captions]),
            ("sounds", simulator.sounds[:]),
        ):
            if value:
                news[key] = value
        simulator.sounds.clear()
        simulator.read_cues()
        news.update(self._replies)
        self._replies = {}
        return json.dumps(news)
