"""The one way to play games out: a strategy against known secrets, with either kind of clue."""

from array import array

from picomind.breakers.base import CANONICAL, Breaker
from picomind.core.codes import NO_CODE
from picomind.core.rng import Rng
from picomind.library.positions import classes_of, scorer_for, secrets_of
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.native import ptr32

    Row = tuple[int, int]


class Branch:
    """Secrets whose games all begin with the same rows, each a guess and its clue."""

    def __init__(self, rows: "tuple[Row, ...]", secrets: "ptr32") -> None:
        self.rows = rows
        self.secrets = secrets


def histogram_of(wins: "dict[int, int]") -> "list[int]":
    """The games won in one guess, in two, and so on."""
    return [wins.get(guesses, 0) for guesses in range(1, max(wins) + 1)]


class Referee:
    """Gives honest clues, and counts in `wins` the games won with each number of guesses."""

    def __init__(self, breaker: Breaker) -> None:
        self.breaker = breaker
        self.wins: dict[int, int] = {}
        self._history = breaker.workspace.new_history()
        self._rules = breaker.rules
        self._scorer = scorer_for(breaker.rules)
        self.knows_the_last = False
        """Whether a branch's secrets are all its candidates, and a lone one will be played."""

    def new_game(self, seed: int = CANONICAL, opening: int = NO_CODE) -> None:
        self.breaker.new_game(seed, opening)

    def _guess(self) -> int:
        turns = self._history.turns
        if turns == len(self._history.clues):
            raise InputError("no win after %d guesses; choose another strategy" % turns)
        guess = self.breaker.choose(self._history)
        if guess == NO_CODE:
            raise RuntimeError("the strategy rejected honest clues")
        return guess

    def _rows(self) -> "tuple[Row, ...]":
        history = self._history
        return tuple(zip(history.guesses[: history.turns], history.clues))

    def _count_win(self, guesses: int) -> None:
        self.wins[guesses] = self.wins.get(guesses, 0) + 1

    def play(self, secret: int) -> "tuple[Row, ...]":
        """One game to its end, whatever the limit."""
        self._history.turns = 0
        guess = NO_CODE
        while guess != secret:
            guess = self._guess()
            self._history.add(guess, self._scorer.clue(guess, secret))
        self._count_win(self._history.turns)
        return self._rows()

    def is_steady(self) -> bool:
        """Whether, in one game, it gives the same answers when asked again in reverse order.

        A function that remembers, or is random, has to play each game on its own to be measured.
        """
        rules, history = self._rules, self._history
        secret = (
            secrets_of(rules)[rules.size * 6 // 7] if rules.listable else rules.random_code(Rng())
        )
        self.play(secret)
        self.wins = {}
        try:
            while history.turns:
                history.turns -= 1
                if self.breaker.choose(history) != history.guesses[history.turns]:
                    return False
        except KeyboardInterrupt:
            raise
        except BaseException:
            return False
        return True

    def play_all(self, branch: Branch, set_aside: int = 0) -> "list[Branch]":
        """Every game of the branch. Parts of at most `set_aside` secrets may be left unplayed."""
        if self.breaker.uses_clues:
            return self._play_tree(branch, set_aside)
        waiting = set(branch.secrets)
        while waiting:  # one game is then also that of each code that it guesses
            secret = max(waiting)
            waiting.remove(secret)
            for turns, (guess, _) in enumerate(self.play(secret), 1):
                if guess in waiting:
                    waiting.remove(guess)
                    self._count_win(turns)
        return []

    def _play_tree(self, branch: Branch, set_aside: int) -> "list[Branch]":
        """The games go together, so that each position is thought about once."""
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
                self._count_win(history.turns + 1)  # as most positions are such, it is not asked
            elif len(secrets) <= set_aside:
                unplayed.append(Branch(self._rows(), secrets))
            else:
                pending += self._split(secrets)
        return unplayed

    def _split(self, secrets: "ptr32") -> "list[tuple[int, int, int, ptr32]]":
        """Make one move; return the rows so far, the guess, and each losing clue and its class."""
        guess = self._guess()
        turns = self._history.turns
        if len(secrets) == 1 and secrets[0] == guess:
            self._count_win(turns + 1)
            return []
        classes = classes_of(guess, secrets, self._rules, self._scorer)
        if classes.pop(self._rules.win, None):
            self._count_win(turns + 1)
        return [(turns, guess, clue, array("i", codes)) for clue, codes in classes.items()]
