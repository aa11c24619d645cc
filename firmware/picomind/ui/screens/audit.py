"""The rows whose clue is wrong for the player's secret blink with the right one."""

from picomind.game import moves
from picomind.ui.actions import AMOUNT, BACK, CONFIRM, HINT
from picomind.ui.rows import draw_chosen_row, draw_touch
from picomind.ui.scene import DIM
from picomind.ui.screen import Screen
from picomind.ui.wrong_clues import TURN_MS, draw_wrong_clue, wrong_clues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying


class AuditScreen(Screen):
    chooses_rows = True
    keys = ((AMOUNT, "key.row"), ((CONFIRM,), "key.correct-all"), ((BACK,), "key.cancel"))

    def enter(self) -> None:
        game = self.session.game
        self.draft.row = max(0, game.scorer.first_conflict(self.draft.code, game.history))

    def handle(self, action: int) -> str:
        if action == BACK:
            return self.close()
        if action == CONFIRM or action == HINT:
            return self.session.play(moves.CORRECT_ALL, self.draft.code)
        self.draft.move_row(action, self.session.game.history.turns)
        return ""

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % TURN_MS < elapsed_ms:
            self.scene.stale = True

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        draw_chosen_row(scene, self.session, self.draft)
        for row in range(scene.first, min(game.history.turns, scene.first + scene.room)):
            clue = game.true_clue(row, self.draft.code)
            if clue == game.history.clues[row]:
                scene.clue(row, clue, DIM)
            else:
                draw_wrong_clue(scene, row, game.history.clues[row], clue)
        draw_touch(scene)

    def describe(self) -> "Saying":
        faults = wrong_clues(self.session.game, self.draft.code)
        return faults + ["audit.confirm"] if faults else "audit.right"
