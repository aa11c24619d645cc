"""The next code in dictionary order that fits every clue."""

from picomind.breakers.in_order import InOrder
from picomind.core.workspace import Workspace


class Strategy(InOrder):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, None)
