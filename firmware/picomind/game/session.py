"""Game after game: the setup, the rounds and score of a match, and the player's record."""

from picomind.breakers import check_strategy, default_strategy
from picomind.core._modules import release
from picomind.core._native import const
from picomind.core.codes import NO_CODE
from picomind.core.errors import InputError
from picomind.core.limits import HANDHELD
from picomind.core.rules import MAX_TURNS, Rules
from picomind.core.workspace import Workspace, open_shipped_book
from picomind.game.game import DEVICE_HIDES, FRIEND_HIDES, PLAYER_HOLDS, SOLVED, Game
from picomind.game.setup import (
    MATCH,
    MODES,
    PICO_GUESSES,
    TWO_PLAYER,
    USUAL,
    Preferences,
    Setup,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

POINTS_TO_WIN = const(3)
_ROWS_WITH_OVERTIME = const(40)  # every row costs heap, and no sensible strategy needs more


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


class Session:
    """In a match the two sides guess in turn, and whoever needed fewer guesses takes a point.

    Side 0 guesses first: the player, or player one.
    """

    def __init__(
        self,
        preferences: Preferences,
        entropy: "Callable[[], int]",
        open_words: "Callable[[int], Any]",
        open_book: "Callable[[str], Any]" = open_shipped_book,
    ) -> None:
        """There is no game until `configure` and `start` have been called."""
        self.preferences = preferences
        self.setup = Setup()
        self.record = Record()
        self.assisted_record = Record()
        self.round = 0
        self.points = [0, 0]
        self.first_result = 0
        """The guesses that side 0 needed, while side 1 guesses."""
        self.recorded = False
        self._open_book = open_book
        self._entropy = entropy
        self._open_words = open_words
        self._configured = False

    def rules_for(self, setup: Setup) -> Rules:
        """Raises InputError if there are none. A dictionary's file is left open."""
        limit = None if setup.limit == USUAL else setup.limit
        rules = Rules(setup.pegs, setup.colours, setup.repeats, limit)
        if not setup.dictionary:
            return rules
        if not rules.words:
            raise InputError("a dictionary is for words; first set letters 5 or 6")
        from picomind.core.dictionary import Dictionary

        try:
            words = Dictionary(self._open_words(setup.pegs))
        except OSError:
            raise InputError(
                "there is no list of %d-letter words; "
                "give one with --dictionary FILE --letters %d" % (setup.pegs, setup.pegs)
            )
        return Rules(setup.pegs, setup.colours, setup.repeats, limit, words)

    def configure(self, setup: Setup) -> None:
        """Take a new setup, or raise InputError and keep the old one. Allocates. Then `start`."""
        rules = self.rules_for(setup)
        name = setup.strategy or default_strategy(rules)
        strategy = check_strategy(name, rules)
        if setup.mode not in MODES:
            raise InputError("mode is one of " + ", ".join(MODES))
        if setup.opening != NO_CODE and not (
            strategy.takes_opening and rules.allows(setup.opening)
        ):
            raise InputError("%s cannot take that opening; leave it out" % name)
        positions = self.game.positions if self._configured else 0
        self.close()
        self.setup.copy_from(setup)
        limits = HANDHELD.with_turns(max(rules.limit or MAX_TURNS, _ROWS_WITH_OVERTIME))
        self.game: Game = Game(Workspace(rules, limits, self._open_book), self.setup, positions)
        self._configured = True

    def close(self) -> None:
        """Release the game's files and memory."""
        if self._configured:
            self._configured = False
            self.game.close()
            if self.game.rules.dictionary:
                self.game.rules.dictionary.file.close()
            del self.game
            release(
                "breakers.",
                "core._constraint",
                "core._searched",
                "core._listed",
                "core._symmetry",
                "core.space",
            )

    def start(self, seed: int = -1, secret: int = NO_CODE) -> None:
        """A new game, or the first round of a new match."""
        self.round = self.points[0] = self.points[1] = self.first_result = 0
        self._start_round(seed, secret)

    def _start_round(self, seed: int, secret: int) -> None:
        self.recorded = False
        self.game.start(self.holder(), self._entropy() if seed < 0 else seed, secret)

    def holder(self) -> int:
        mode = self.setup.mode
        if mode == TWO_PLAYER:
            return FRIEND_HIDES
        if mode == PICO_GUESSES or (mode == MATCH and self.round & 1):
            return PLAYER_HOLDS
        return DEVICE_HIDES

    def next_game(self) -> None:
        """The next round if one has just ended, and otherwise a fresh start.

        Walking away from the device's code counts as a loss.
        """
        if self.game.history.turns:
            self._record()
        if not (self.keeps_score() and self.game.over()) or self.winner() >= 0:
            self.start()
            return
        first, second = self.score(0), self.score(1)
        self.points[0] = first
        self.points[1] = second
        self.first_result = self.result()
        self.round += 1
        self._start_round(-1, NO_CODE)

    def step(self) -> None:
        game = self.game
        game.step()
        if self.preferences.coach and not game.over():
            game.assisted = True
        if game.over():
            self._record()

    def _record(self) -> None:
        game = self.game
        if game.holder == DEVICE_HIDES and not self.recorded:
            self.recorded = True
            record = self.assisted_record if game.assisted else self.record
            record.add(game.phase == SOLVED, game.history.turns)

    def keeps_score(self) -> bool:
        return self.setup.mode == MATCH or self.setup.mode == TWO_PLAYER

    def result(self) -> int:
        """The guesses that the finished game took; one more than the limit if it was lost."""
        game = self.game
        beyond = (game.rules.limit or MAX_TURNS) + 1
        return min(game.history.turns, beyond) if game.phase == SOLVED else beyond

    def score(self, side: int) -> int:
        """Points so far, with those of a round that has just ended."""
        if not (self.round & 1 and self.game.over()):
            return self.points[side]
        lead = self.result() - self.first_result
        return self.points[side] + (lead < 0 if side else lead > 0)

    def winner(self) -> int:
        """The side that has won the match, or -1."""
        for side in range(2):
            if self.score(side) >= POINTS_TO_WIN:
                return side
        return -1
