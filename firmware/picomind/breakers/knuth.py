"""The guess whose largest class is smallest (Knuth, 1977)."""

from picomind.breakers.one_step import OneStep
from picomind.core.workspace import Workspace


class Strategy(OneStep):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, None)
