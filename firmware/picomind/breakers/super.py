"""The best decision tree that a time-boxed search has found for Super Mastermind."""

from picomind.breakers.from_book import FromBook, only_for
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace


class Strategy(FromBook):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "super")

    @staticmethod
    def objection(rules: Rules) -> str:
        return only_for(rules, 5, 8)
