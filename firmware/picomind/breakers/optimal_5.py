"""The least total of guesses in the classic game, with never more than five."""

from picomind.breakers.from_book import FromBook, only_for
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace


class Strategy(FromBook):
    others = {
        "0000": "optimal-from-0000",  # from which five guesses are too few
        "0001": "optimal-5-from-0001",
        "0011": "optimal-5-from-0011",
        "0123": "optimal-5-from-0123",
    }

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "optimal-5")

    @staticmethod
    def objection(rules: Rules) -> str:
        return only_for(rules, 4, 6)
