"""The device as codemaker, honest or cheating.

Both do exactly the same work, and none of it depends on the secret: list the candidates while the
player thinks, then sort them by their clue for the guess. The honest one ignores the result. So
neither lights nor timing can tell them apart.

A clue that was taken back has still been seen, so the cheater is bound by it too.
"""

from picomind.core.candidates import Candidates
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.game.solvers import Solvers
from picomind.native import const

_SALT = const(100)
MOST_UNDONE = const(32)  # from then on, the cheater keeps its code

_LISTING = const(0)
_LISTED = const(1)
_NARROWING = const(2)
_SPLITTING = const(3)


class Codemaker:
    def __init__(self, solvers: Solvers, scratch: History, undone: History) -> None:
        self._solvers = solvers
        self._history = self._shown = scratch
        self._undone = undone
        self._stage = _LISTING

    def finder(self) -> Candidates:
        return self._solvers.candidates

    def most_left(self, guess: int) -> int:
        """The most that it could leave of the candidates in memory, once they have been listed."""
        Candidates.begin_split(self.finder(), guess)  # which, for those, takes no further step
        return self.finder().largest_class()

    def _knows_every_clue(self) -> bool:
        undone = self._undone.turns
        return undone < MOST_UNDONE and undone + self._history.turns <= len(self._shown.clues)

    def begin(self, history: History, seed: int) -> None:
        self._history = history
        self._solvers.workspace.rng.seed(seed, _SALT + history.turns)
        self.finder().begin(history)
        self._stage = _LISTING

    def step(self, guess: int) -> bool:
        """Work on, and return whether all is done: for `guess`, or for now if that is NO_CODE."""
        candidates = self.finder()
        if self._stage == _LISTING:
            if candidates.step():
                self._stage = _LISTED
            return self._stage == _LISTED and guess == NO_CODE
        if self._stage == _SPLITTING:
            return candidates.step()
        if guess == NO_CODE:
            return True
        if self._stage == _LISTED and self._undone.turns and self._knows_every_clue():
            self._shown.copy_from(self._history)
            for row in range(self._undone.turns):
                self._shown.add(self._undone.guesses[row], self._undone.clues[row])
            candidates.begin(self._shown)
            self._stage = _NARROWING
        elif self._stage == _LISTED or candidates.step():
            candidates.shuffle()  # or the code revealed at the end would always be the highest
            candidates.begin_split(guess)
            self._stage = _SPLITTING
        return False

    def secret_after(self, guess: int, secret: int, cheat: bool) -> int:
        """The code to answer from: for the cheater, one in the largest class that is no win."""
        workspace = self._solvers.workspace
        classes = workspace.candidates.classes
        roomiest = workspace.rules.win
        room = 0
        for clue in workspace.rules.clues:
            if classes[clue] > room and clue != workspace.rules.win:
                roomiest = clue
                room = classes[clue]
        stays = workspace.scorer.clue(guess, secret) == roomiest
        return (
            workspace.candidates.examples[roomiest]
            if cheat and not stays and self._knows_every_clue()
            else secret
        )
