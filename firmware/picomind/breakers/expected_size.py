"""The guess that leaves the fewest candidates on average."""

from picomind.breakers.one_step import OneStep
from picomind.breakers.prices import price_pairs
from picomind.core.workspace import Workspace


class Strategy(OneStep):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, price_pairs)
