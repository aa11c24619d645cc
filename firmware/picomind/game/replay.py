"""The device plays the code that was found again, with every clue right, for the game's `needs`.

A player's crown is measured against that; and in a match it is what the device scores after a
wrong clue.
"""

from picomind.core.history import History
from picomind.game.game import Game
from picomind.game.phases import PLAYER_HOLDS


class Replay:
    def __init__(self, holder: int) -> None:
        """For the rounds in which that one holds the code."""
        self._holder = holder

    def is_due(self, game: Game) -> bool:
        return game.holder == self._holder and (game.overtime or game.holder != PLAYER_HOLDS)

    def begin(self, game: Game, rows: History) -> None:
        (game.breaker if game.holder == PLAYER_HOLDS else game.adviser).begin(rows)

    def step(self, game: Game, rows: History) -> bool:
        """A bounded piece of it. When it returns True, `rows` are complete."""
        player = game.breaker if game.holder == PLAYER_HOLDS else game.adviser
        if not player.step():
            return False
        code = game.history.guesses[game.history.turns - 1]
        rows.add(player.guess, game.scorer.clue(player.guess, code))
        if player.guess == code or rows.turns == len(rows.clues):
            return True
        player.begin(rows)
        return False
