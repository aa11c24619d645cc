"""The ladder of `game/levels.py`, with its stars and crowns.

A duel is a level of two rounds: the player finds a code, and then the device does.
"""

from picomind.game import moves
from picomind.game.crowns import give_crown
from picomind.game.modes.starred import Starred
from picomind.game.phases import DEVICE_HIDES, SOLVED
from picomind.game.progress import CHAPTER, MOST_STARS
from picomind.game.replay import Replay
from picomind.game.setup import Setup
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying


_MENDING = (moves.UNDO, moves.CORRECT, moves.CORRECT_ALL)


class Levels(Starred):
    choice = "levels"
    icon = "....# ...## ..### .#### #####"
    film = "g------y ggg----y ggggg--y gggggggy"
    loss = "leave.duel"

    def __init__(self, session: "Any", setup: Setup) -> None:
        super().__init__(session, setup)
        from picomind.game.levels import choose, level_of

        self._progress = session.progress
        self.level = choose(setup.level, session.progress.stars, session.build)
        self.play_as(*level_of(self.level))
        self._is_duel = len(self.holders) > 1
        self._helped = False
        if not (self._is_duel or self.deals_rows or self.played.cheat):
            self.replay = Replay(DEVICE_HIDES)

    def start(self) -> None:
        super().start()
        progress = self._progress
        progress.stars += bytes(max(0, self.level - len(progress.stars)))
        progress.unexplained = self.level % CHAPTER == 1

    def round_follows(self) -> bool:
        return self._is_duel and not self.round and self.game.phase == SOLVED

    def end_round(self) -> None:
        self.plain.end_round()
        self.round = 1
        self._helped = self.game.assisted

    def deal(self) -> None:
        """Help counts for the whole duel."""
        super().deal()
        if self.round and self._helped:
            self.game.assisted = True

    def next_setup(self) -> "Setup | None":
        if not self.stars():
            return None
        setup: Setup = self.session.setup.copy()
        setup.level = self._progress.after(self.level)
        return setup

    def refusal(self, move: int) -> str:
        """The clues of a duel that is won stand, as its stars and crown do."""
        if move in _MENDING and self.round and self.game.decided() and self._won_the_duel():
            return "wait.over"
        return super().refusal(move)

    def _won_the_duel(self) -> bool:
        return bool(self.plain.first_result < self.plain.result())

    def stars(self) -> int:
        if not self._is_duel:
            return super().stars()
        if not (self.round and self.game.decided()):
            return 0
        return self.earned(0 if self._won_the_duel() else self.plain.first_result)

    def _crown_within(self) -> int:
        """The cheater has no one code, so there it is the most that the device ever needs."""
        if self.game.given:
            return 1
        return self.par - 1 if self.played.cheat else self.game.needs

    def crowned(self) -> bool:
        game = self.game
        if self.stars() < MOST_STARS or game.assisted:
            return False
        if self._is_duel:
            return self._won_the_duel()
        return game.history.turns - game.given <= self._crown_within()

    def finish(self) -> None:
        best = self._progress.stars
        best[self.level - 1] = max(best[self.level - 1], self.stars())
        if self.crowned():
            give_crown(self._progress, self.level)

    def prompt(self) -> "Saying":
        level = Message("guess.level", level=self.level, par=self.par)
        return [level, "guess.duel" if self._is_duel else super().prompt()]

    def standing(self) -> "Saying":
        return ["match.duel", self.plain.whose_turn()] if self._is_duel else super().standing()

    def verdict(self) -> "Saying":
        if stars := self.stars():
            earned = Message("end.stars", level=self.level, par=self.par, count=stars)
            return [earned, self._about_the_crown(), "end.next"]
        again = Message("end.again", level=self.level)
        return ["end.duel" if self.round_follows() else again, "end.next"]

    def _about_the_crown(self) -> "Saying":
        won = "crown.won" if self.crowned() else ""
        if self._is_duel or self.game.given:
            return won or ("crown.duel" if self._is_duel else "crown.puzzle")
        name = "crown.cheater" if self.played.cheat else "crown.needs"
        count = self._crown_within()
        return [Message(name, count=count) if count else "", won or "crown.missed"]
