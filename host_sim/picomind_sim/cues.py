"""An output that only remembers the cues."""

from picomind.board.outputs.output import Output
from picomind.core import cues

CUES = ("press", "refusal", "warning", "notice", "hint", "clue", "win", "loss", "star")


class CueLog(Output):
    def __init__(self) -> None:
        self._happened = 0

    def react(self, happened: int) -> None:
        self._happened |= happened

    def take(self) -> "list[str]":
        happened, self._happened = self._happened, 0
        return [name for name in CUES if happened & getattr(cues, name.upper())]
