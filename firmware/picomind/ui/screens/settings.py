"""The menu: a list of options. Preferences apply at once, and rules are kept until `ok`."""

from picomind.game import moves
from picomind.game.fields import fill
from picomind.game.option_kinds import Option, Switch
from picomind.game.options import OPTIONS, option_named
from picomind.native import const
from picomind.text.errors import InputError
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
from picomind.ui.signs import banner, icon
from picomind.ui.words import sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

_LISTED = tuple(option for option in OPTIONS if option.values)
_COLOURS = option_named("colours")
_MODE = option_named("mode")
_MARK_COLOURS = const(6)
_RESET = Switch("reset", "Go back to the first settings", False)
_ERASE = Switch("erase", "Erase the stars, the crowns and the record", False)
_LISTED += (_ERASE, _RESET)
_KEYS = (
    (ACROSS, "key.setting"),
    (AMOUNT, "key.change"),
    ((CONFIRM,), "key.play"),
    ((BACK,), "key.return"),
)
_KEYS_TO_ERASE = ((ACROSS, "key.setting"), ((CONFIRM,), "key.erase"), ((BACK,), "key.return"))


class SettingsScreen(Screen):
    keys: "Any" = _KEYS
    title = "title.menu"
    choice = "settings"
    icon = ".#... ##### ..... ##### ...#."
    film = "W::::::: ::W::::: ::::W::: ::::::W:"
    outlasts_moves = True

    def prepare(self) -> None:
        session = self.session
        self._setup = session.own_rules
        if not session.progress.rules_wait:
            self._setup = session.game.setup.copy()
            self._setup.mode, self._setup.level = session.setup.mode, session.setup.level
        self._listed = [option for option in _LISTED if option.offered(session.build)]
        self.selected = 0
        self.reset = self.erase = False
        self._write()

    def state(self) -> "list[int]":
        return [self.selected, self.reset]

    def resume(self, state: "Any") -> None:
        if state != -1 and state[0] < len(self._listed):
            self.selected, self.reset = state
            self._write()

    def _write(self) -> None:
        self.keys = _KEYS_TO_ERASE if self._listed[self.selected] is _ERASE else _KEYS
        sign = self.catalogue.text(self._entry("menu.sign", self.selected))
        self._banner = banner(b"", sign)[2:]
        self._written = self.scene.stale = True

    def _owner(self, option: Option) -> "Any":
        if option is _RESET or option is _ERASE:
            return self
        return self.session.preferences if option.preference else self._setup

    def options(self) -> "list[tuple[Option, Any]]":
        """Each of its `choices`, and what holds its value."""
        return [(option, self._owner(option)) for option in self._listed]

    def _before_change(self, option: Option) -> str:
        """A rule changes from what is shown. Another mode does not take a level's rules along."""
        session = self.session
        if refusal := option.objection(self._owner(option)):
            return refusal
        if not (option.preference or session.progress.rules_wait):
            if option is _MODE and session.mode.has_own_rules:
                session.own_rules.mode = self._setup.mode
            else:
                session.own_rules.copy_from(self._setup)
            self._setup = session.own_rules
            session.progress.rules_wait = True
        session.save_soon()
        return ""

    def choose_value(self, place: int, value: int) -> str:
        if place >= len(self._listed) or value >= len(self._listed[place].values):
            return "no.choice"
        option = self._listed[place]
        if not option.fits(option.values[value], self.session.build):
            return "no.choice"
        self.selected, self._written = place, False
        if option is _RESET or option is _ERASE:
            return self.handle(MORE) if value != option.place(self) else ""
        refusal = self._before_change(option)
        if not refusal:
            option.change(self._owner(option), option.values[value])
        return refusal

    def handle(self, action: int) -> str:
        option = self._listed[self.selected]
        self._written = False
        if action in ACROSS:
            self.selected = (self.selected + direction_of(action)) % len(self._listed)
        elif action in AMOUNT and option is _RESET:
            self.reset = not self.reset
        elif option is _ERASE and (action in AMOUNT or action == CONFIRM):
            self.open("erase")
        elif action in AMOUNT:
            return self._before_change(option) or option.step(
                self._owner(option), direction_of(action), self.session.build
            )
        elif action == CONFIRM or action == HINT:
            self.confirmed = True  # new rules need memory, so they wait for `serve`
        else:
            self.close()
        return ""

    def serve(self) -> "Saying":
        """After `ok`, start the game that is shown, unless that is the one being played."""
        if not self._written:
            self._write()
        if not self.confirmed:
            return ""
        if self.reset:
            self._reset()
        session = self.session
        refusal: Saying = ""
        if not session.progress.rules_wait or self._setup.changes() == session.setup.changes():
            session.progress.rules_wait = False
            self.close()
        else:
            try:
                session.check(self._setup)
                self.ask_for(moves.NEW_GAME, self._setup.copy())
            except InputError as error:
                refusal = sorry(error)
        self.confirmed = False
        return refusal

    def _reset(self) -> None:
        """To what `picomind.ini` says. The record and the stars stay."""
        from picomind.game.gift import first_game

        session = self.session
        fill(session.preferences, session.preferences.usual(), {})
        self._setup = session.own_rules = first_game(session, session.preferences, [])
        session.progress.rules_wait = True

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

    def choices(self) -> int:
        return len(self._listed)

    def label_of(self, place: int) -> Message:
        return self._entry("menu.entry", place)

    def icon_of(self, place: int) -> "tuple[bytes, int]":
        return icon(self.icon), _LISTED.index(self._listed[place]) % _MARK_COLOURS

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
        if option is _ERASE:  # it has no value to show
            return Message("option.erase")
        value = option.text(self._owner(option), self.rules())
        return Message(name, option=term("option", option.name), value=term("value", value))
