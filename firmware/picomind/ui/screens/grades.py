"""The three grades of puzzle."""

from picomind.core.limits import HANDHELD
from picomind.game.modes import PUZZLE
from picomind.ui.chooser import Chooser
from picomind.ui.glyphs import HIGH, LOW, MIDDLE
from picomind.ui.scene import CYAN, MAGENTA, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.chooser import Choice

_MOST_CODES = HANDHELD.listed


class GradesScreen(Chooser):
    title = "title.puzzle"

    def entries(self) -> "list[Choice]":
        return [
            ("grade 1", LOW, CYAN, "mm::::::"),
            ("grade 2", MIDDLE, WAITING, "mmmmm:::"),
            ("grade 3", HIGH, MAGENTA, "mmmmmmmm"),
        ]

    def take(self, place: int, name: str) -> str:
        self.start(PUZZLE, clues="counts", grade=place + 1)
        wanted = self.draft.wanted
        if wanted and wanted.colours**wanted.pegs > _MOST_CODES:  # those rules have none
            wanted.take_preset(0)
            self.draft.reshaped = True
        return ""
