"""The player's progress and record, a figure at a time."""

from picomind.game.crowns import crowned_levels
from picomind.text.message import Message
from picomind.ui.actions import ACROSS, BACK
from picomind.ui.chooser import Chooser
from picomind.ui.glyphs import CROWN, CUP, FLAME, STAIRS, STAR
from picomind.ui.scene import BAD, EXACT, FIELD, GOOD, LIST, MAGENTA, ORANGE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.chooser import Choice


class RecordScreen(Chooser):
    keys = ((ACROSS, "key.more"), ((BACK,), "key.return"))
    title = "title.record"
    choice = "record"
    icon = "##### ##### .###. ..#.. .###."
    film = "...yy... ..yyyy.. .yyyyyy. yyyyyyyy"

    def entries(self) -> "list[Choice]":
        stars = self.session.progress.stars
        record = self.session.record
        figures = (
            (sum(stars), "record.stars", STAR, YELLOW),
            (len([each for each in stars if each]), "record.levels", STAIRS, GOOD),
            (record.streak, "record.streak", FLAME, ORANGE),
            (record.best_streak, "record.best", FLAME, BAD),
            (record.wins, "record.wins", CUP, YELLOW),
            (len(crowned_levels(self.session.progress)), "record.crowns", CROWN, MAGENTA),
        )
        self._numbers = [figure[0] for figure in figures]
        return [(name, icon, ink, "") for _, name, icon, ink in figures]

    def _labelled(self, place: int, name: str) -> Message:
        return Message(name, count=self._numbers[place])

    def choose(self, place: int) -> str:
        """A figure is only shown."""
        refusal = super().choose(place)
        self.confirmed = False
        return refusal

    def take_key(self, key: int) -> bool:
        return False

    def take(self, place: int, name: str) -> str:
        return self.open("home")

    def draw(self) -> None:
        """Without a banner, white lights count it out."""
        scene = self.scene
        ink = self._entries[self.selected][2]
        scene.begin(LIST, FIELD, 0, 0)
        scene.banner, scene.icon_ink = self._banner, ink
        scene.put(0, 0, ink)
        scene.count(0, EXACT, min(self._numbers[self.selected], 255))
