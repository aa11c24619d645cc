"""The player's progress and record, a figure at a time."""

from picomind.ui._actions import ACROSS, BACK
from picomind.ui._chooser import Chooser
from picomind.ui._glyphs import CUP, FLAME, STAIRS, STAR
from picomind.ui._scene import BAD, EXACT, FIELD, GOOD, LIST, ORANGE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui._chooser import Choice


class Record(Chooser):
    keys = ((ACROSS, "more"), ((BACK,), "return"))
    title = "Record"

    def choices(self) -> "list[Choice]":
        stars = self.session.progress.stars
        record = self.session.record
        figures = (
            (sum(stars), "stars", STAR, YELLOW),
            (len([each for each in stars if each]), "levels", STAIRS, GOOD),
            (record.streak, "streak", FLAME, ORANGE),
            (record.best_streak, "best streak", FLAME, BAD),
            (record.wins, "wins", CUP, YELLOW),
        )
        self._numbers = [figure[0] for figure in figures]
        return [("%s %d" % (name, number), icon, ink, "") for number, name, icon, ink in figures]

    def take(self, place: int, name: str) -> str:
        return self.open("home")

    def draw(self) -> None:
        """Without a banner, white lights count it out."""
        scene = self.scene
        ink = self._choices[self._place][2]
        scene.begin(LIST, FIELD, 0, 0)
        scene.banner, scene.icon_ink = self._banners[self._place], ink
        scene.put(0, 0, ink)
        scene.count(0, EXACT, min(self._numbers[self._place], 255))
