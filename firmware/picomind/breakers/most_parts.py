"""The guess with the most classes, which is the one that leaves the fewest clues unused."""

from picomind.breakers.one_step import OneStep
from picomind.core.workspace import Workspace
from picomind.native import micropython, ptr32


@micropython.viper
def _price_empty_classes(costs: ptr32, largest: int) -> int:
    costs[0] = 1
    while largest:
        costs[largest] = 0
        largest -= 1
    return 0


class Strategy(OneStep):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, _price_empty_classes)
