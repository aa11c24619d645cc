"""The device's three strengths in a match."""

from picomind.ui.chooser import Chooser
from picomind.ui.glyphs import HIGH, LOW, MIDDLE
from picomind.ui.scene import BAD, GOOD, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.chooser import Choice


class OpponentsScreen(Chooser):
    title = "title.match"

    def entries(self) -> "list[Choice]":
        return [
            ("easy", LOW, GOOD, "gg::::::"),
            ("medium", MIDDLE, YELLOW, "yyyyy:::"),
            ("perfect", HIGH, BAD, "!!!!!!!!"),
        ]

    def take(self, place: int, name: str) -> str:
        return self.start("match", strategy="" if name == "perfect" else name)
