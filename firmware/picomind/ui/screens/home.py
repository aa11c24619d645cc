"""Home: the ways to play."""

from picomind.game.modes import LEVELS, PICO_GUESSES, TWO_PLAYER, YOU_GUESS
from picomind.ui import glyphs as icons
from picomind.ui.chooser import Chooser
from picomind.ui.scene import BAD, CYAN, EXACT, GOOD, MAGENTA, ORANGE, PINK, WAITING, YELLOW
from picomind.ui.screen import GAME_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.chooser import Choice

_CHOICES = (
    ("levels", icons.STAIRS, GOOD, "g------y ggg----y ggggg--y gggggggy"),
    ("classic", icons.PEGS, CYAN, "rgby.... rgbyWWAA rbgy.... rbgyWWWW"),
    ("it guesses", icons.ROBOT, WAITING, "~~~~~~~~ ~~~~~~~~ ccmy---- ccmyW--- ccmyWA--"),
    ("puzzle", icons.QUESTION, MAGENTA, "rrggW--- bbyyWA-- mrcgAA-- ::::...."),
    ("match", icons.SWORDS, BAD, "g......! gg....!! ggg..!!! gggg!!!!"),
    ("two players", icons.FRIENDS, ORANGE, "mmmm.... mmmm.... ....cccc ....cccc"),
    ("settings", icons.SLIDERS, EXACT, "W::::::: ::W::::: ::::W::: ::::::W:"),
    ("record", icons.CUP, YELLOW, "...yy... ..yyyy.. .yyyyyy. yyyyyyyy"),
    ("lesson", icons.BULB, PINK, "rrr..... grr..... grr.W--."),
)
_SCREENS = {"puzzle": "grades", "match": "opponents"}


class HomeScreen(Chooser):
    title = "title.home"
    comes_from = GAME_SCREEN

    def entries(self) -> "list[Choice]":
        locked = self.session.build.locked
        return [choice for choice in _CHOICES if not (locked and choice[0] == "settings")]

    def take(self, place: int, name: str) -> str:
        if name == "levels":
            playing = self.session.setup.level and not self.session.game.over()
            return self.open("ladder") if playing else self.start(LEVELS)
        if name == "it guesses":
            return self.start(PICO_GUESSES, clues="counts")
        if name == "classic" or name == "two players":
            return self.start(YOU_GUESS if name == "classic" else TWO_PLAYER)
        return self.open(_SCREENS.get(name, name))
