"""The player keeps a code in mind, and gives the device its clues."""

from picomind.game.modes.base import Mode
from picomind.game.phases import PLAYER_HOLDS


class PicoGuesses(Mode):
    choice = "it guesses"
    icon = "..#.. ##### #.#.# ##### .#.#."
    film = "~~~~~~~~ ~~~~~~~~ ccmy---- ccmyW--- ccmyWA--"
    holders = (PLAYER_HOLDS,)
    takes_secret = False

    def verdict(self) -> str:
        return "end.offer" if self.game.can_go_on() else "end.next"
