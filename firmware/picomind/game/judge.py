"""For a level or a match: what the device needs for the code that was found, and the crown.

The device plays that code again, with every clue right. A player's crown is measured against that;
and in a match it is what the device scores after a wrong clue.
"""

from picomind.core.history import History
from picomind.game.crowns import give_crown
from picomind.game.progress import MOST_STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Judge:
    def __init__(self, session: "Any") -> None:
        self._session = session
        self._rows = History(0)

    def replays(self) -> bool:
        """Whether the game that has just been solved calls for that."""
        session = self._session
        if session.device_guesses():
            return bool(session.game.forgives and session.game.overtime)
        return not (session.keeps_score() or session.mode.gives_rows or session.played.cheat)

    def _player(self) -> "Any":
        game = self._session.game
        return game.breaker if self._session.device_guesses() else game.adviser

    def begin(self, scratch: History) -> None:
        self._rows = scratch
        scratch.turns = 0
        self._player().begin(scratch)

    def step(self) -> bool:
        """A bounded piece of the replay. When it returns True, `scratch` has its rows."""
        game, rows, player = self._session.game, self._rows, self._player()
        if not player.step():
            return False
        code = game.history.guesses[game.history.turns - 1]
        rows.add(player.guess, game.scorer.clue(player.guess, code))
        if player.guess == code or rows.turns == len(rows.clues):
            return True
        player.begin(rows)
        return False

    def crown_within(self) -> int:
        """The cheater has no one code, so there it is the most that the device ever needs."""
        session = self._session
        if session.game.given:
            return 1
        return int(session.progress.par - 1 if session.played.cheat else session.game.needs)

    def crowned(self) -> bool:
        """Whether the level that has just ended has earned its crown. A duel must be won."""
        session = self._session
        game = session.game
        if session.stars() < MOST_STARS or game.assisted:
            return False
        if session.round:
            return bool(session.first_result < session.result())
        return bool(session.result() - game.given <= self.crown_within())

    def finish(self) -> None:
        if self.crowned():
            give_crown(self._session.progress, self._session.setup.level)
