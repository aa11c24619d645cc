"""The level that is about to be played, among those of its chapter. Others can be chosen.

Holding `ok` shows again what is new in the chapter.
"""

from picomind.game import moves
from picomind.game.crowns import has_crown
from picomind.game.levels import shown
from picomind.game.progress import CHAPTER, MOST_STARS
from picomind.game.setup import Setup
from picomind.native import const
from picomind.text.message import Message
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, direction_of
from picomind.ui.scene import BLINK, DIM, EXACT, FAINT, GOOD, MAGENTA, WAITING, YELLOW
from picomind.ui.screen import Screen
from picomind.ui.signs import banner

_SHOWN_MS = const(2000)  # then the level begins, unless a button is pressed
_BY_STARS = bytes((WAITING | FAINT, GOOD | DIM, GOOD, YELLOW))


class LadderScreen(Screen):
    keys = ((ACROSS, "key.level"), ((CONFIRM,), "key.play"), ((BACK,), "key.home"))
    title = "title.levels"
    outlasts_moves = True

    def prepare(self) -> None:
        session = self.session
        self._stars = stars = session.progress.stars + bytearray(CHAPTER)
        top = max(session.mode.level, len(session.progress.stars))
        levels = shown(session.build)
        reached = [level for level in levels if level <= top]
        passed = stars[reached[-1] - 1] > 0
        self._levels = levels[: len(reached) + 1] if passed else reached
        self._stars += bytearray(self._levels[-1] + CHAPTER - top)
        self.selected = self._levels.index(session.mode.level)
        self._left_ms = 0 if self.draft.lingers else _SHOWN_MS
        self._written = 0
        self._banner = b""
        self.serve()

    def enter(self) -> None:
        self.scene.age_ms = 0
        self.draft.lingers = False

    def state(self) -> int:
        return -1 if self._left_ms else self.selected

    def resume(self, state: int) -> None:
        if 0 <= state < len(self._levels):
            self.selected, self._left_ms = state, 0
            self.serve()

    def handle(self, action: int) -> str:
        mode = self.session.mode
        self._left_ms = 0
        if action in ACROSS or action in AMOUNT:
            place = self.selected + direction_of(action)
            if not 0 <= place < len(self._levels):
                return "ladder.first" if place < 0 else "ladder.last"
            self.selected = place
        elif action != CONFIRM and action != HINT:
            self.open("home")
        elif self._levels[self.selected] == mode.level and not mode.begun():
            progress = self.session.progress
            first = mode.level % CHAPTER == 1
            progress.unexplained = progress.unexplained or first or action == HINT
            self.open("intro")
        else:
            self.confirmed = True
        return ""

    def pass_time(self, elapsed_ms: int) -> None:
        if self._left_ms:
            self._left_ms = max(0, self._left_ms - elapsed_ms)
            if not self._left_ms:
                self.open("intro")

    def serve(self) -> str:
        level = self._levels[self.selected]
        if self._written != level:
            self._written = level
            self._banner = banner(b"", str(level))[2:]
            self.scene.stale = True
        if self.confirmed:
            self.ask_for(moves.CHOOSE, Setup(dict(self.session.setup.changes(), level=level)))
        return ""

    def draw(self) -> None:
        scene = self.scene
        index = self._levels[self.selected] - 1
        first = index - index % CHAPTER
        scene.sign(self._banner, EXACT | DIM)
        for place in range(CHAPTER):
            crowned = has_crown(self.session.progress, first + place + 1)
            scene.put(0, place, MAGENTA if crowned else _BY_STARS[self._stars[first + place]])
        scene.put(0, index - first, EXACT | BLINK)

    def choices(self) -> int:
        return len(self._levels)

    def label_of(self, place: int) -> Message:
        level = self._levels[place]
        name = "ladder.crowned" if has_crown(self.session.progress, level) else "ladder"
        return Message(name, level=level, stars=self._stars[level - 1], count=MOST_STARS)

    def choose(self, place: int) -> str:
        if place >= len(self._levels):
            return "ladder.last"
        self.selected = place
        return self.handle(CONFIRM)

    def describe(self) -> Message:
        return self.label_of(self.selected)
