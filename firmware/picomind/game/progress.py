"""How far the player has come."""

from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHAPTER = const(8)
MOST_STARS = const(3)
POINTS_TO_WIN = const(3)
_MOST_CHAPTERS = const(32)


class Record:
    """Finished games against the device. `guesses` is the total over the wins."""

    def __init__(self) -> None:
        self.games = self.wins = self.guesses = self.streak = self.best_streak = 0

    def add(self, won: bool, guesses: int) -> None:
        self.games += 1
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins += 1
            self.guesses += guesses


class Progress:
    def __init__(self) -> None:
        self.stars = bytearray()
        """The best result of each level, from level 1 to the highest that has been opened."""
        self.crowns = bytearray(_MOST_CHAPTERS)
        """See `game/crowns.py`."""
        self.lasting: dict[str, Any] = {}
        """What a mode keeps from game to game, as plain data under its name."""
        self.new = False
        """Whether the lesson is still to be given."""
        self.newcomer = False
        """Whether the player has had the lesson, and has yet to choose a game."""
        self.unexplained = False
        """Whether what is new in this game is still to be shown."""
        self.counts_shown = 0
        """Before how many games, outside the levels, counted clues have been explained."""
        self.rules_wait = False
        """Whether the player has changed the rules in the menu since a game was last chosen."""
        self.gift = 0
        """A checksum of the owner's first game, once that has been started."""

    def after(self, level: int) -> int:
        """The next level that has not been passed."""
        while level < len(self.stars) and self.stars[level]:
            level += 1
        return level + 1
