"""What is new in a chapter of levels, as a short film that repeats until the player goes on.

Beginners also see the film of counted clues: each light stands by its peg, as they know it, and
then they move into order. Where only two lines fit, a film with a clue leaves the secret out, so
that it reads as a row of the game does.
"""

from picomind.game.progress import CHAPTER
from picomind.memory import MOMENT, end
from picomind.native import const
from picomind.text.message import Message
from picomind.ui.actions import CONFIRM
from picomind.ui.scene import EXACT, FIELD, LINES
from picomind.ui.screen import Screen
from picomind.ui.signs import film

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_FRAME_MS = const(1100)
_LINES = const(3)
_COUNTS = const(2)  # the chapter


def _chapter(number: int) -> "tuple[str, str]":
    from picomind.ui.chapter_films import CHAPTERS

    end(MOMENT)
    return CHAPTERS[number]


class ChapterScreen(Screen):
    keys = (((CONFIRM,), "key.play"),)
    title = "title.new"
    outlasts_moves = explains = True

    def prepare(self) -> None:
        level = self.session.mode.level
        self._topic, frames = _chapter((level - 1) // CHAPTER if level else _COUNTS)
        self._width = frames.index(" ")
        self._film = film(frames.replace(",", ""))
        self._focus = int(frames[-self._width] != ".")

    def enter(self) -> None:
        progress = self.session.progress
        if progress.unexplained and not self.session.mode.level:
            progress.counts_shown += 1
        progress.unexplained = False
        self.session.save_soon()
        self.scene.age_ms = 0

    def handle(self, action: int) -> str:
        return self.close()

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % _FRAME_MS < elapsed_ms:
            self.scene.stale = True

    def draw(self) -> None:
        scene = self.scene
        width = self._width
        start = scene.age_ms // _FRAME_MS * _LINES * width % len(self._film)
        scene.begin(LINES, width, 0, 0)
        scene.focus = self._focus
        for at in range(_LINES * width):
            scene.cells[at // width * FIELD + at % width] = self._film[start + at]
        scene.invited = EXACT

    def describe(self) -> "Saying":
        session = self.session
        if session.mode.level:
            level = Message("guess.level", level=session.mode.level, par=session.mode.par)
            return [level, self._topic]
        return "chapter.give-clues" if session.device_guesses() else "chapter.counted"
