"""The interface of a strategy."""

from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.native import const

CANONICAL = const(-1)
"""The seed that asks for a strategy's textbook order, with nothing relabelled."""


class Breaker:
    """Call `begin` with any history, then `step` until it returns True, then read `guess`.

    `guess` is NO_CODE exactly when no code fits the history. The history need not be one that this
    strategy played, and stays unchanged until the move is known. Only the constructor allocates,
    and `new_game` when it is given a new opening.
    """

    takes_opening = True
    """Whether `new_game` may be given an opening."""
    uses_seed = True
    """Whether the seed changes its moves."""
    uses_clues = True
    """Whether the clues change its moves."""
    plays_hard = False
    """Whether, if the rules are `hard`, its every guess fits the clues."""
    sampled = False
    """Whether a move so far came from a sample, where the strategy is defined over every code."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.rules = workspace.rules
        self.guess = NO_CODE
        self.notice = ""
        """Something that the player should be told once, such as a missing book."""
        self.seed = CANONICAL
        self.opening = NO_CODE
        self._known = True
        self._history = History(0)

    @staticmethod
    def objection(rules: Rules) -> str:
        """Why the strategy cannot play these rules, to follow its name; empty if it can."""
        return ""

    def new_game(self, seed: int = CANONICAL, opening: int = NO_CODE) -> None:
        self.seed = seed
        self.opening = opening

    def begin(self, history: History) -> None:
        self._history = history
        self._known = history.turns == 0 and self.opening != NO_CODE
        if self._known:
            self.guess = self.opening
        else:
            self.begin_search(history)

    def step(self) -> bool:
        """Think for at most a few milliseconds on a Pico; return whether `guess` is known."""
        if not self._known:
            self._known = self.search()
        return self._known

    def choose(self, history: History) -> int:
        """The move, without slicing."""
        self.begin(history)
        while not self.step():
            pass
        return self.guess

    def begin_search(self, history: History) -> None:
        """For a strategy to define: `begin`, once a forced opening is ruled out."""
        raise NotImplementedError

    def search(self) -> bool:
        """For a strategy to define: `step`. It is not called again after returning True."""
        raise NotImplementedError

    def close(self) -> None:
        """Release any open file."""
