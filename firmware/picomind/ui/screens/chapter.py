"""What is new in a chapter of levels, as a short film that repeats until the player goes on.

Its three lines are a secret, a guess and the clue. Beginners also see the film of counted clues:
each light stands by its peg, as they know it, and then they move into order. Where only two lines
fit, a film with a clue leaves the secret out, so that it reads as a row of the game does.
"""

from picomind.game.progress import CHAPTER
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

# Commas part the frames, and spaces their lines. `signs.film` has the symbols.
_PUZZLE = "gbgb W--- ....,bbyy WA-- ....,ybrb AA-- ....,:::: .... ....,gyyr .... ....,"
_DUEL = "g... .... ....,gg.. .... ....,gg.. m... ....,gg.. mm.. ....,gg.. mmm. ....,++.. mmm. ....,"
_CHAPTERS = (
    ("chapter.marks", "gyb ryg ...,gyb ryg -..,gyb ryg -W.,gyb ryg -WA,gyb ryg -WA,gyb ryg -WA"),
    ("chapter.four", "gyb. .... ....,gybr .... ....,gybr yybb ....,gybr yybb -WW-,gybr yybb -WW-"),
    ("chapter.counts", "gyb ryg ...,gyb ryg -WA,gyb ryg W-A,gyb ryg WA-,gyb ryg WA-,gyb ryg WA-"),
    (
        "chapter.classic",
        "gybr bbbg ....,gybr bbbg --WA,gybr bbbg -WA-,gybr bbbg WA--,gybr bbbg WA--",
    ),
    ("chapter.limit", "gggg gg.. ....,gggg .... ....,gg.. .... ....,g... .... ....,!!!! .... ...."),
    ("chapter.puzzle", _PUZZLE + "++++ .... ...."),
    ("chapter.duel", _DUEL + "++.. .... ...."),
    ("chapter.puzzle-2", _PUZZLE + "++++ yy.. ...."),
    ("chapter.duel-2", _DUEL + "++.. yy.. ...."),
    ("chapter.colours", "rgby mc.. ....,rgby mcw. ....,rgby mcwo ....,rgby mcwo ...."),
    ("chapter.puzzle-3", _PUZZLE + "++++ !!!. ...."),
    ("chapter.duel-3", _DUEL + "++.. !!!. ...."),
    ("chapter.five", "gybr. ..... .....,gybrm ..... .....,gybrm yybbc .....,gybrm yybbc WW---"),
    ("chapter.cheat", "rbby rrgg ....,rbby rrgg W---,yrbb rrgg W---,yrbb rrgg ....,bbgy rrgg W---"),
)


class ChapterScreen(Screen):
    keys = (((CONFIRM,), "key.play"),)
    title = "title.new"
    outlasts_moves = explains = True

    def prepare(self) -> None:
        level = self.session.mode.level
        self._topic, frames = _CHAPTERS[(level - 1) // CHAPTER if level else _COUNTS]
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
