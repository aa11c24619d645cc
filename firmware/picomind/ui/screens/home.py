"""Home: the modes, and then some screens. Each is loaded for its signs only when it is selected."""

from picomind.game import moves
from picomind.game.mode_list import MODES
from picomind.game.setup import Setup
from picomind.ui.chooser import Chooser, usual_rules
from picomind.ui.home_signs import signs_of
from picomind.ui.scene import BAD, CYAN, EXACT, GOOD, MAGENTA, ORANGE, PINK, WAITING, YELLOW
from picomind.ui.screen import GAME_SCREEN
from picomind.ui.screens import AT_HOME, BEFORE_A_MODE
from picomind.ui.signs import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.chooser import Choice

INKS = (GOOD, CYAN, WAITING, MAGENTA, BAD, ORANGE, EXACT, YELLOW, PINK)
"""For each place in turn."""
_CLASSIC = "you-guess"
_LEVELS = "levels"
_MY_RULES = (
    "my rules",
    icon("..#.. ..... .###. .###. .#.#."),
    CYAN,
    "W::::::: ::W::::: rgbym... rgbymWWA",
)
_NEW_GAME = (
    "new game",
    icon("..#.. ..#.. ##### ..#.. ..#.."),
    GOOD,
    "rgbyWA-- rgby.... rg...... ::::....",
)


def _to_guess_by(setup: Setup) -> "dict[str, object]":
    """Those of its changes that matter where the player finds the device's code."""
    changes = setup.changes()
    for field in ("mode", "level", "grade", "strategy", "opening"):
        changes.pop(field, None)
    return changes


class HomeScreen(Chooser):
    title = "title.home"
    comes_from = GAME_SCREEN

    def entries(self) -> "list[Choice]":
        session = self.session
        session.play(moves.COME_BACK)
        self._positions = session.game.positions
        entries: list[Choice] = [
            (name, b"", INKS[place % len(INKS)], "")
            for place, name in enumerate(MODES + AT_HOME)
            if not (session.build.locked and name == "settings")
        ]
        own = _to_guess_by(session.own_rules)
        self._under_way = session.setup.mode
        if own != _to_guess_by(usual_rules(session)):
            entries.append(_MY_RULES)
            if self._under_way == _CLASSIC and own == _to_guess_by(session.setup):
                self._under_way = _MY_RULES[0]
        return entries + [_NEW_GAME] if session.mode.begun() else entries

    def serve(self) -> str:
        if self._positions != self.session.game.positions:  # a move was typed
            self._entries = self.entries()
            self.resume(min(self.selected, len(self._entries) - 1))
        return super().serve()

    def first_selected(self) -> int:
        names = [entry[0] for entry in self._entries]
        chosen = self.session.mode.begun() or not self.session.progress.newcomer
        return names.index(self._under_way if chosen and self._under_way in names else _LEVELS)

    def entry(self, place: int) -> "Choice":
        name, picture, ink, _ = self._entries[place]
        if picture:
            return self._entries[place]
        choice, picture, film = signs_of(name, self.session)
        return choice, picture, ink, film

    def choose(self, place: int) -> str:
        self.draft.lingers = place < len(MODES) and MODES[place] == _LEVELS
        return super().choose(place)

    def take(self, place: int, name: str) -> str:
        session = self.session
        if name == _LEVELS == self._under_way and self.draft.lingers:
            return self.open("ladder")
        if name == self._under_way and session.mode.begun():
            return self.close()
        if name == _NEW_GAME[0]:
            name, self.draft.lingers = self._under_way, session.mode.level > 0
        if name in AT_HOME or name in BEFORE_A_MODE:
            return self.open(BEFORE_A_MODE.get(name, name))
        if name == self._under_way and session.mode.level and not session.game.over():
            return self.open("ladder")
        if name == _MY_RULES[0]:
            return self.ask_for(moves.CHOOSE, Setup(_to_guess_by(session.own_rules)))
        if name == _CLASSIC:
            return self.ask_for(moves.CHOOSE, Setup(_to_guess_by(usual_rules(session))))
        return self.start(name)
