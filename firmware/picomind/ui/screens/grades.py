"""The three grades of puzzle."""

from picomind.ui.chooser import Chooser
from picomind.ui.glyphs import HIGH, LOW, MIDDLE
from picomind.ui.scene import CYAN, MAGENTA, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.chooser import Choice


class GradesScreen(Chooser):
    title = "title.puzzle"

    def entries(self) -> "list[Choice]":
        return [
            ("grade 1", LOW, CYAN, "mm::::::"),
            ("grade 2", MIDDLE, WAITING, "mmmmm:::"),
            ("grade 3", HIGH, MAGENTA, "mmmmmmmm"),
        ]

    def take(self, place: int, name: str) -> str:
        return self.start("puzzle", grade=place + 1)
