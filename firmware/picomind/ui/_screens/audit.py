"""The rows whose clue is wrong for the player's secret blink with the right one."""

from picomind.core._message import Message
from picomind.core._native import const
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._scene import BAD, BLINK, DIM, EXACT, FAINT, GOOD, STEADY, WAITING
from picomind.ui._screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.core._message import Saying

_TURN_MS = const(1600)


class Audit(Screen):
    chooses_rows = True
    keys = ((AMOUNT, "key.row"), ((CONFIRM,), "key.correct-all"), ((BACK,), "key.cancel"))

    def enter(self) -> None:
        game = self.session.game
        self.draft.row = max(0, game.scorer.first_conflict(self.draft.code, game.history))

    def handle(self, action: int) -> str:
        if action == BACK:
            return self.close()
        if action == CONFIRM or action == HINT:
            return self.session.attempt(moves.CORRECT_ALL, self.draft.code)
        self.draft.move_row(action, self.session.game.history.turns)
        return ""

    def pass_time(self, elapsed_ms: int) -> None:
        if self.session.build.compares_clues and self.scene.age_ms % _TURN_MS < elapsed_ms:
            self.scene.stale = True

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        draw_chosen_row(scene, self.session, self.draft)
        for row in range(scene.first, min(game.history.turns, scene.first + scene.room)):
            clue = game.true_clue(row, self.draft.code)
            if clue == game.history.clues[row]:
                scene.clue(row, clue, DIM)
            elif not self.session.build.compares_clues:
                scene.clue(row, clue, BLINK, GOOD | BLINK)
            elif scene.age_ms // _TURN_MS & 1:
                scene.clue(row, clue, STEADY, WAITING | FAINT)
                scene.invited = EXACT
            else:
                scene.clue(row, game.history.clues[row], BLINK, BAD | BLINK)
        draw_touch(scene)

    def describe(self) -> "Saying":
        game = self.session.game
        faults: list[Saying] = []
        for row in range(game.history.turns):
            clue = game.true_clue(row, self.draft.code)
            if clue != game.history.clues[row] and len(faults) < words.MOST_ROWS_NAMED:
                given, right = words.row_of(game, row), words.clue_message(clue)
                faults.append(Message("audit.fault", number=row + 1, row=given, clue=right))
        return faults + ["audit.confirm"] if faults else "audit.right"
