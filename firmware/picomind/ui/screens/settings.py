"""The menu: a list of options. Preferences apply at once, and the rest wait in a copy."""

from picomind.game import moves
from picomind.game.option_kinds import Option, Switch
from picomind.game.options import OPTIONS, option_named
from picomind.game.setup import Preferences, Setup
from picomind.memory import Borrowing
from picomind.native import const
from picomind.text.message import Message, term
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, MORE, direction_of
from picomind.ui.scene import (
    CURSOR,
    DIM,
    EXACT,
    FAINT,
    FIELD,
    LIST,
    STEADY,
)
from picomind.ui.screen import Screen
from picomind.ui.signs import banner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LISTED = tuple(option for option in OPTIONS if option.values)
_COLOURS = option_named("colours")
_MODE = option_named("mode")
_MARK_COLOURS = const(6)
_RESET = Switch("reset", "Go back to the first settings", False)
_LISTED += (_RESET,)


class SettingsScreen(Screen):
    keys = (
        (ACROSS, "key.setting"),
        (AMOUNT, "key.change"),
        ((CONFIRM,), "key.play"),
        ((BACK,), "key.return"),
    )
    title = "title.menu"
    outlasts_moves = True

    def prepare(self) -> None:
        self._setup = Setup()
        self._setup.copy_from(self.session.setup)
        self._unlevelled = Setup()
        self._unlevelled.copy_from(self.session.played)
        self._listed = [option for option in _LISTED if option.offered(self.session.build)]
        self.selected = 0
        self._preferred = self._confirmed = self.reset = False
        self._write()

    def _write(self) -> None:
        sign = self.catalogue.text(self._entry("menu.sign", self.selected))
        self._banner = banner(b"", sign)[2:]
        self._written = self.scene.stale = True

    def _owner(self, option: Option) -> "Any":
        if option is _RESET:
            return self
        if option.preference:
            return self.session.preferences
        in_level = self._setup.level and self._setup.level == self.session.setup.level
        return self.session.played if in_level and option is not _MODE else self._setup

    def _step(self, option: Option, direction: int) -> str:
        """To change a level's rules is to leave it, and to go on from what was shown."""
        if option.preference:
            self._preferred = True
            self.session.save_soon()
        elif self._owner(option) is not self._setup:
            if refusal := option.objection(self.session.played):
                return refusal
            self._setup = self._unlevelled
        return option.step(self._owner(option), direction, self.session.build)

    def handle(self, action: int) -> str:
        option = self._listed[self.selected]
        self._written = False
        if action in ACROSS:
            self.selected = (self.selected + direction_of(action)) % len(self._listed)
        elif action in AMOUNT and option is _RESET:
            self.reset = not self.reset
        elif action in AMOUNT:
            return self._step(option, direction_of(action))
        elif action == CONFIRM or action == HINT:
            self._confirmed = True  # new rules need memory, so they wait for `serve`
        else:
            self.close()
        return ""

    def serve(self) -> str:
        """Start a new game, unless all that changed was a preference."""
        if not self._written:
            self._write()
        if not self._confirmed:
            return ""
        if self.reset:
            self._reset()
        self._confirmed = False
        changed = not self._setup.same_as(self.session.setup)
        if self._preferred and not changed:
            return self.close()
        self.draft.wanted = self._setup if changed else None
        return self.open("start")

    def _reset(self) -> None:
        """To what `picomind.ini` says. The record and the stars stay."""
        with Borrowing():
            from picomind.game.gift import first_game
        session = self.session
        brightness, colour_blind = session.preferences.defaults
        forgive = session.preferences.usually_forgives
        session.preferences = Preferences(brightness, bool(colour_blind), forgive)
        self._setup = first_game(session, session.preferences, [])
        self._preferred = True

    def leave(self) -> None:
        self.session.play(moves.PREFER)

    def draw(self) -> None:
        scene = self.scene
        scene.begin(LIST, FIELD, self.selected, self.selected)
        for entry in range(scene.first, min(len(self._listed), scene.first + scene.room)):
            effect = FAINT if entry != self.selected else DIM if scene.touched else STEADY
            self._draw_entry(entry, effect)
        scene.banner, scene.icon_ink = self._banner, EXACT | DIM

    def _draw_entry(self, entry: int, effect: int) -> None:
        """Coloured marks name the option, and white lights count out its value."""
        option = self._listed[entry]
        number = option.count(self._owner(option))
        naming = CURSOR if effect == STEADY else effect
        if option is _COLOURS and number:
            for colour in range(number):
                self.scene.put(entry, colour, colour | naming)
            number = 0
        else:
            place = _LISTED.index(option)
            for mark in range(1 + place // _MARK_COLOURS):
                self.scene.put(entry, mark, place % _MARK_COLOURS | naming)
        self.scene.count(entry, EXACT | effect, number)

    def choices(self) -> "list[Message]":
        return [self._entry("menu.entry", place) for place in range(len(self._listed))]

    def choose(self, place: int) -> str:
        """The entry that is selected already takes its next value."""
        if place >= len(self._listed):
            return "no.choice"
        if place == self.selected:
            return self.handle(MORE)
        self.selected = place
        self._written = False
        return ""

    def describe(self) -> Message:
        return Message("menu", entry=self._entry("menu.entry", self.selected))

    def _entry(self, name: str, place: int) -> Message:
        option = self._listed[place]
        value = option.text(self._owner(option), self.rules())
        return Message(name, option=term("option", option.name), value=term("value", value))
