"""The least total of guesses in the classic game (Koyama and Lai, 1993)."""

from picomind.breakers.from_book import FromBook, only_for
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace


class Strategy(FromBook):
    others = {pattern: "optimal-from-" + pattern for pattern in ("0000", "0001", "0011", "0123")}

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "optimal")

    @staticmethod
    def objection(rules: Rules) -> str:
        return only_for(rules, 4, 6)
