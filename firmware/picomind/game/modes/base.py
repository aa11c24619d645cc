"""The base class of every mode. docs/adding.md has a whole example.

As it stands, a mode is one round in which the player finds the device's code, with any help.

Most methods may be called in a tick, and so must not allocate. Only these may: `check`, `start`,
`deal`, `end_round`, `next_setup`, `saved`, `restore`, and those that return words.
"""

from picomind.core.rules import Rules
from picomind.game.fields import changed, fill
from picomind.game.game import Game
from picomind.game.phases import DEVICE_HIDES
from picomind.game.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying


class Mode:
    choice = icon = film = ""
    """At Home: its name, and its signs as `ui/signs.py` reads them."""
    holders: "tuple[int, ...]" = (DEVICE_HIDES,)
    """Who holds the code in the first round, the second, and so on. It then repeats."""
    kept: "dict[str, Any]" = {}
    """The attributes that the save holds, each with its value at the start."""
    sides: "tuple[str, ...]" = ()
    """The two who take points, if the lights are to show a score."""
    has_stakes = False
    """Whether there are stars or points to win. A round's ID then waits until it is over."""
    takes_secret = True
    """Whether the first code can be chosen from outside, as by `--secret`."""
    has_own_rules = False
    """Whether it takes no notice of the player's."""
    loss = ""
    """The message for what is lost by leaving after the first round."""
    level = par = 0
    seed = -1
    """That of its game, unless that is left to chance."""
    deals_rows = False
    """Whether a round begins with rows that are given, and a code that follows from them."""
    replay: "Any" = None
    """For a game whose code the device should play again: see `game/replay.py`."""

    def __init__(self, session: "Any", setup: Setup) -> None:
        """The old game may yet go on, so this must change nothing."""
        self.session = session
        self.played = setup
        """The setup of its rounds."""
        self.round = 0

    @property
    def game(self) -> Game:
        game: Game = self.session.game
        return game

    # Its rounds

    def check(self, rules: Rules) -> None:
        """Raise InputError if it cannot be played by these."""

    def start(self) -> None:
        """Before the first round. To go on from a save, `restore` follows."""
        self.restore({})

    def holder(self) -> int:
        return self.holders[self.round % len(self.holders)]

    def deal(self) -> None:
        """A round has just been started, with no rows."""

    def finish(self) -> None:
        """A round has just been decided. An undo may open it again."""

    def round_follows(self) -> bool:
        """Whether one does, when this one is over."""
        return False

    def end_round(self) -> None:
        """The player goes on to the next."""
        self.round += 1

    def next_setup(self) -> "Setup | None":
        """For the game after this one, if it differs."""
        return None

    def begun(self) -> bool:
        """Whether to leave now would be to give something up."""
        game = self.game
        if game.over():
            return self.round_follows()
        for name in self.kept:
            if getattr(self, name) != self.kept[name]:
                return True
        return self.round > 0 or game.moved() or self.session.noted

    # Its moves

    def refusal(self, move: int) -> str:
        """The message, if it does not allow that one of `moves.py`."""
        return ""

    def objection(self, code: int) -> str:
        """The message, if a guess is stopped because of an earlier row."""
        return ""

    def charge(self, move: int) -> None:
        """That move has just been made. The same hint may be asked for twice."""

    # Its result

    def stars(self) -> int:
        """What the game that has just ended has earned, from 0 to 3."""
        return 0

    def crowned(self) -> bool:
        return False

    def drawn(self) -> bool:
        """Whether the round has ended with nobody having found a code."""
        return False

    def score(self, side: int) -> int:
        return 0

    # Its words

    def prompt(self) -> "Saying":
        """Before the player's first guess of a round."""
        return ""

    def cost(self, move: int) -> "Saying":
        """What that move would cost, if anything."""
        return ""

    def standing(self) -> "Saying":
        """How it stands, for a front end to show beside the screen."""
        return ""

    def verdict(self) -> "Saying":
        """After the result of a round. It ends with what `ok` does."""
        return "end.next"

    # Its save

    def saved(self) -> "dict[str, Any]":
        return changed(self, dict(self.kept, round=0))

    def restore(self, saved: "dict[str, Any]") -> None:
        fill(self, dict(self.kept, round=0), saved)
