"""A match between two people, who take turns to hide a code."""

from picomind.game.modes.match import Match
from picomind.game.phases import FRIEND_HIDES, GUESS


class TwoPlayer(Match):
    choice = "two players"
    icon = ".#.#. ..... ##.## ##.## #...#"
    film = "mmmm.... mmmm.... ....cccc ....cccc"
    holders = (FRIEND_HIDES,)
    sides = ("player 1", "player 2")
    no_help = "no.hint-friend"

    def begun(self) -> bool:
        return self.game.phase == GUESS or super().begun()
