"""The browser's front end, as far as it is no drawing: input in, changes out, all as JSON.

Every input is a step of a script, so the record of them plays the same game again.
"""

import json
from binascii import hexlify, unhexlify

from picomind.board.files import WORD_LENGTHS, WORDS, Files
from picomind.board.settings import parse_settings
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message
from picomind_sim.browser import links
from picomind_sim.browser.daily_streak import adopt_diary_file, open_day
from picomind_sim.browser.progress_file import fault_of, saves_among
from picomind_sim.browser.report import Report
from picomind_sim.browser.taps import Taps
from picomind_sim.browser.words import Words
from picomind_sim.daily import Day
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.script.steps import MAX_STEPS, play_step
from picomind_sim.simulator import Simulator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

_EDGE_MS = 45  # outlasts the bounce and the debouncing, so the shortest click is a press
_HOLD_MS = 700
_BLANK = (0x7F, 0xA0, 0xFEFF)
_WORD_LISTS = "/lib/picomind_sim/_data/"
_CLOSING_STEPS = 3


def _one_line(text: str) -> str:
    """As a script's reader would leave it."""
    chars = (" " if ord(char) < 32 or ord(char) in _BLANK else char for char in text)
    return " ".join("".join(chars).split())


def _word_lists() -> "dict[int, str]":
    """Those that the site has, by the length of their words."""
    site = Files(_WORD_LISTS)
    return {letters: WORDS % letters for letters in WORD_LENGTHS if site.has(WORDS % letters)}


def _from_link(text: str) -> str:
    """As links come out of messages."""
    return "".join(_one_line(text).strip(".,;!)").split())


class Browser:
    def __init__(self, start: str) -> None:
        """`start` has the `settings` as text, a `seed`, the stored `files` in hex, and `today`."""
        given = json.loads(start)
        self._files = MemoryFiles()
        self._steps = ["seed %d" % given["seed"]]
        self._steps += ["setting " + line for line in given["settings"].split("\n") if line]
        for name, digits in sorted(given["files"].items()):
            self._files.write(name, unhexlify(digits))
            self._steps.append("file %s %s" % (name, digits))
        self._stored = dict(self._files.contents)
        self._lists = _word_lists()
        for name in self._lists.values():
            with open(_WORD_LISTS + name, "rb") as file:
                self._files.write(name, data := file.read())
            self._steps.append("file %s %s" % (name, hexlify(data).decode()))
        settings = parse_settings(given["settings"].encode())
        self._simulator = Simulator(given["seed"], None, self._files, settings, live=True)
        self._simulator.settle()
        self._words = Words(settings.language)
        self._taps = Taps(self._simulator, self._act)
        self._down: set[str] = set()
        self._due_ms = 0
        self._report = Report(self._simulator, self._words, list(self._lists))
        self._replies: dict[str, Any] = {}
        self._unsaved = False
        self._noted: list[str] = []
        self._day = Day(given["today"])
        session = self._simulator.session
        if adopt_diary_file(self._files, session.progress) == self._day.number:
            self.daily(self._day.date)
        elif open_day(self._simulator.session) not in ("", self._day.date) and session.game.over():
            self.daily("off")

    def close(self) -> None:
        self._simulator.close()
        self._words.close()

    # What goes in

    def _act(self, act: str) -> None:
        argument = "%d %s" % (self._simulator.now_ms, act)
        play_step(self._simulator, "at", argument)
        self._note("at " + argument)
        self._unsaved = True

    def _step(self, act: str) -> None:
        """The clock then jumps ahead, so that the press is lit at once."""
        self._act(act)
        play_step(self._simulator, "at", str(self._simulator.now_ms + _EDGE_MS))

    def _tell(self, saying: "Saying") -> None:
        self._replies["notice"] = self._words.text(saying)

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
                self._tell(Message("sorry", reason=reason_of(error)))
                return
            for names, held in gestures:
                self.press(names[0], held)

    def press(self, name: str, held: bool) -> None:
        self.button(name, True)
        play_step(self._simulator, "at", str(self._simulator.now_ms + _HOLD_MS * held))
        self.button(name, False)

    def tap(self, name: str, occasion: str) -> None:
        """One that the Play view has offered."""
        app = self._simulator.app
        if name == "daily":
            self.daily(self._day.date)
        elif name.startswith("words"):
            self._play_words(int(name[-1]))
        elif name == "continue":
            self.tap("choice1" if app.session.progress.newcomer else "back", occasion)
        elif name != "home" or app.stage.name != "home":  # which would lead away from there
            self._taps.add(name, occasion)
            self._taps.deliver()

    def enter(self, text: str, occasion: str) -> None:
        """A code from the Play view's field."""
        command = "/secret " if self._simulator.app.stage.name == "confess" else "/guess "
        self.tap(command + _one_line(text) if _one_line(text) else "ok", occasion)

    def watch(self, as_handheld: bool) -> None:
        """Only the view that is in sight is reported."""
        self._report.as_handheld = as_handheld
        self._report.forget()

    def noted(self, names: str) -> None:
        """The games on which the player has notes, parted by spaces."""
        self._noted = names.split()

    def type(self, line: str) -> None:
        self._step("send " + _one_line(line))

    def _leave_for(self, line: str) -> None:
        """Type what leads to another game, once the player has agreed to leave this one."""
        self._note("at %d" % self._simulator.now_ms)
        self._note("type " + _one_line(line))
        self._simulator.type(_one_line(line))

    def _play_words(self, letters: int) -> None:
        if self._simulator.session.setup.dictionary:  # the new length may have no list
            self._leave_for("/set dictionary off")
        self._leave_for("/set mode you-guess")
        self._leave_for("/set game words-%d" % letters)
        if letters in self._lists:
            self._leave_for("/set dictionary on")
        self._leave_for("/new")

    def today(self, date: str) -> None:
        if Day(date).number != self._day.number:
            self._day = Day(date)
            self._report.forget()

    def daily(self, date: str) -> None:
        """Open the puzzle of that date; or with `off`, go back to the game that was under way."""
        self._note("at %d" % self._simulator.now_ms)
        self._note("daily " + date)
        self._simulator.daily(date)

    def open_day(self, text: str) -> None:
        """From a link. A friend further east may be a day ahead."""
        try:
            day = Day(_from_link(text))
        except InputError as error:
            self._tell(Message("page.bad-link", reason=reason_of(error)))
            return
        if day.number > self._day.number + 1:
            self._tell("page.not-yet")
        elif day.date != open_day(self._simulator.session):
            self._replies["greet"] = self._simulator.session.progress.new
            self.daily(day.date)

    def open_id(self, text: str) -> None:
        """From a link. If that would cost anything, the page asks, and may then `follow` it."""
        app, name = self._simulator.app, _from_link(text)
        try:
            if links.is_open(name, app.session):
                return
        except InputError as error:
            self._tell(Message("page.bad-link", reason=reason_of(error)))
            return
        if cost := links.cost_of_leaving(app):
            self._replies["link"] = {"id": name, "cost": self._words.text(cost)}
        else:
            self._replies["greet"] = app.session.progress.new
            self.follow(name)

    def follow(self, name: str) -> None:
        """Behind the daily puzzle another game waits, about which the device asks for itself."""
        (self.type if open_day(self._simulator.session) else self._leave_for)("/new " + name)

    def judge(self, files: str) -> None:
        """Those of a file of progress, as JSON."""
        saves = saves_among(json.loads(files))
        self._replies["judged"] = {"files": saves, "fault": fault_of(saves)}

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
        if simulator.in_game:
            self._taps.pass_time(elapsed_ms)
            self._taps.deliver()
            self._keep_what_is_begun()

    def _keep_what_is_begun(self) -> None:
        """A tab may be closed at any moment."""
        simulator, session = self._simulator, self._simulator.session
        if not simulator.ready() or simulator.app.screen.pending:
            return
        unknown = self._report.game_name in self._noted and not (
            session.noted or session.game.over()
        )
        if unknown and self._report.game_name == links.name_of(session):
            self._act("tap notes")
        if self._unsaved and not self._down:
            self._unsaved = False
            simulator.save_soon()
            simulator.tick()

    def think(self) -> bool:
        """One slice, if there is any thinking to do."""
        if thinking := self._simulator.thinking:
            self._simulator.tick()
        return thinking

    # What comes out

    def changes(self) -> str:
        """Only what is new since the last call, and how soon more is to be expected."""
        simulator = self._simulator
        news = self._report.news(self._day)
        news["busy"] = simulator.busy or bool(self._down or self._taps.waiting)
        if self._taps.incomplete:
            self._taps.incomplete = False
            self._tell("page.incomplete")
        output = simulator.read()
        lists = self._lists.values()
        stored = {name: data for name, data in self._files.contents.items() if name not in lists}
        if self._stored != stored:
            self._stored = stored
            news["files"] = {name: hexlify(data).decode() for name, data in self._stored.items()}
        for key, value in (("output", output), ("sounds", simulator.sounds[:])):
            if value:
                news[key] = value
        simulator.sounds.clear()
        simulator.read_cues()
        news.update(self._replies)
        self._replies = {}
        return json.dumps(news)
