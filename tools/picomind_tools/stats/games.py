"""Plays a codebreaker against known secrets."""

import dataclasses
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence

from picomind.breakers.base import CANONICAL, Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.native import ptr32
from picomind_tools.io.errors import Failure

Row = tuple[int, int]
"""A guess and its clue."""


@dataclasses.dataclass(frozen=True)
class Branch:
    """Secrets whose games all begin with the same rows."""

    rows: tuple[Row, ...]
    secrets: ptr32


class Referee:
    """Gives honest clues, and counts in `wins` the games won with each number of guesses."""

    def __init__(self, breaker: Breaker) -> None:
        self.breaker = breaker
        self.wins: Counter[int] = Counter()
        self._history = History(breaker.workspace.limits.turns)
        self._scorer = breaker.workspace.scorer
        self.knows_the_last = False
        """Whether a branch's secrets are all its candidates, and a lone one will be played."""

    def new_game(self, seed: int = CANONICAL, opening: int = NO_CODE) -> None:
        self.breaker.new_game(seed, opening)

    def _guess(self) -> int:
        if self._history.turns == len(self._history.clues):
            raise Failure(f"no win after {self._history.turns} guesses; choose another strategy")
        guess = self.breaker.choose(self._history)
        if guess == NO_CODE:
            raise Failure("the strategy rejected honest clues; please report this fault")
        return guess

    def _rows(self) -> tuple[Row, ...]:
        history = self._history
        return tuple(zip(history.guesses[: history.turns], history.clues, strict=False))

    def play(self, secret: int) -> Sequence[Row]:
        """One game to its end, whatever the limit."""
        self._history.turns = 0
        guess = NO_CODE
        while guess != secret:
            guess = self._guess()
            self._history.add(guess, self._scorer.clue(guess, secret))
        self.wins[self._history.turns] += 1
        return self._rows()

    def play_deaf(self, secrets: ptr32) -> None:
        """For a strategy that ignores its clues: one game is also that of each code it guesses."""
        waiting = set(secrets)
        while waiting:
            secret = max(waiting)
            waiting.remove(secret)
            for turns, (guess, _) in enumerate(self.play(secret), 1):
                if guess in waiting:
                    waiting.remove(guess)
                    self.wins[turns] += 1

    def play_tree(self, branch: Branch, set_aside: int = 0) -> list[Branch]:
        """Play all games of a branch together, so that each position is thought about once.

        Branches of at most `set_aside` secrets are returned unplayed.
        """
        history = self._history
        history.turns = 0
        for row in branch.rows:
            history.add(*row)
        unplayed = []
        pending = self._split(branch.secrets)
        while pending:
            history.turns, guess, clue, secrets = pending.pop()
            history.add(guess, clue)
            if len(secrets) == 1 and self.knows_the_last:
                self.wins[history.turns + 1] += 1  # as most positions are such, it is not asked
            elif len(secrets) <= set_aside:
                unplayed.append(Branch(self._rows(), secrets))
            else:
                pending += self._split(secrets)
        return unplayed

    def _split(self, secrets: ptr32) -> list[tuple[int, int, int, ptr32]]:
        """Make one move; return the rows so far, the guess, and each losing clue and its class."""
        guess = self._guess()
        turns = self._history.turns
        if len(secrets) == 1 and secrets[0] == guess:
            self.wins[turns + 1] += 1
            return []
        clues = bytearray(len(secrets))
        self._scorer.clues(guess, secrets, len(secrets), clues)
        classes = defaultdict(list)
        for secret, clue in zip(secrets, clues, strict=True):
            classes[clue].append(secret)
        if classes.pop(self.breaker.rules.win, None):
            self.wins[turns + 1] += 1
        return [(turns, guess, clue, array("i", codes)) for clue, codes in classes.items()]
