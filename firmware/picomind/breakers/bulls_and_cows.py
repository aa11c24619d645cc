"""The least total of guesses for four different digits of ten, with never more than seven."""

from picomind.breakers.from_book import FromBook, only_for
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace


class Strategy(FromBook):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "bulls-and-cows")

    @staticmethod
    def objection(rules: Rules) -> str:
        return only_for(rules, 4, 10, repeats=False)
