"""Every code in order, whatever the clues say."""

from picomind.breakers.checked import Checked
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.space import Space
from picomind.core.workspace import Workspace


class Strategy(Checked):
    """It goes on from the last guess, whoever made it, and wraps round after the last code."""

    uses_clues = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._space = Space(self.rules)

    @staticmethod
    def objection(rules: Rules) -> str:
        return "" if rules.listable else "would need up to %d guesses" % rules.size

    def move(self, history: History, candidate: int) -> int:
        if not history.turns:
            return self.rules.first_code
        return self._space.after(history.guesses[history.turns - 1])
