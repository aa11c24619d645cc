"""How far the player has come."""

from picomind.native import const

CHAPTER = const(8)
MOST_STARS = const(3)
_NEAR_PAR = const(2)
_MOST_CHAPTERS = const(32)


class Progress:
    def __init__(self) -> None:
        self.stars = bytearray()
        """The best result of each level, from level 1 to the highest that has been opened."""
        self.crowns = bytearray(_MOST_CHAPTERS)
        """See `game/crowns.py`."""
        self.par = 0
        """That of the level being played."""
        self.slips = 0
        """Help, guesses taken back and wrong answers in this game. Each costs a level a star."""
        self.hinted = 0
        """The row, from 1, whose help has been paid for; or 0."""
        self.new = False
        """Whether the lesson is still to be given."""
        self.unexplained = False
        """Whether what is new in this game is still to be shown. It is not saved."""
        self.gift = 0
        """A checksum of the owner's first game, once that has been started."""

    def after(self, level: int) -> int:
        """The next level that has not been passed."""
        while level < len(self.stars) and self.stars[level]:
            level += 1
        return level + 1

    def earned(self, guesses: int) -> int:
        """The stars for a code found in that many guesses."""
        over = guesses - self.par
        lost = 0 if over <= 0 else 1 if over <= _NEAR_PAR else 2
        return max(1, MOST_STARS - lost - self.slips)
