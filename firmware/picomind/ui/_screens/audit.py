"""The rows whose clue is wrong for the player's secret blink with the right one."""

from picomind.core._message import Message
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._scene import BLINK, DIM, GOOD
from picomind.ui._screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.core._message import Saying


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

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        draw_chosen_row(scene, self.session, self.draft)
        for row in range(scene.first, min(game.history.turns, scene.first + scene.room)):
            clue = game.true_clue(row, self.draft.code)
            if clue == game.history.clues[row]:
                scene.clue(row, clue, DIM)
            else:
                scene.clue(row, clue, BLINK, GOOD | BLINK)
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
