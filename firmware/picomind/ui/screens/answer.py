"""The device makes the player wait for its clue, a little even if it knows it at once."""

from picomind.core import cues
from picomind.game.phases import ANSWERING
from picomind.game.refusals import WAITING_FOR
from picomind.native import const
from picomind.ui.rows import draw_rows, draw_touch
from picomind.ui.scene import (
    CLUES,
    STAYS,
    STEADY,
    WAITING,
    WAVE,
)
from picomind.ui.screen import Screen

_SUSPENSE_MS = const(400)


class AnswerScreen(Screen):
    pending = outlasts_moves = True

    def prepare(self) -> None:
        self._left_ms = self._row = 0

    def enter(self) -> None:
        self._left_ms = _SUSPENSE_MS
        self._row = self.session.game.history.turns

    def handle(self, action: int) -> str:
        return WAITING_FOR[self.session.game.phase]

    def react(self, happened: int) -> None:
        moved_on = happened & cues.POSITION and not happened & cues.CLUE
        if self.session.game.phase != ANSWERING and (moved_on or not self._left_ms):
            self.close()

    def pass_time(self, elapsed_ms: int) -> None:
        if self._left_ms:
            self._left_ms = max(0, self._left_ms - elapsed_ms)
            if not self._left_ms:
                self.scene.age_ms = 0
                self.react(0)

    def draw(self) -> None:
        scene = self.scene
        draw_rows(scene, self.session, self.draft, self._row)
        scene.leading = CLUES | STAYS
        scene.code(self._row, self.draft.code, STEADY)
        scene.bar(self._row, WAITING | WAVE)
        draw_touch(scene)

    def describe(self) -> str:
        return ""
