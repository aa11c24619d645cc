"""The rows whose clue is wrong for the player's secret blink with the right one."""

from picomind.core._native import const
from picomind.core.notation import format_clue
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._scene import BLINK, DIM, GOOD
from picomind.ui._screen import Screen

_MOST_NAMED = const(12)


class Audit(Screen):
    keys = ((AMOUNT, "row"), ((CONFIRM,), "correct them all"), ((BACK,), "cancel"))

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

    def describe(self) -> str:
        game = self.session.game
        faults: list[str] = []
        for row in range(game.history.turns):
            clue = game.true_clue(row, self.draft.code)
            if clue != game.history.clues[row] and len(faults) < _MOST_NAMED:
                given = words.row_text(game, row)
                faults.append("Row %d, %s, should be %s." % (row + 1, given, format_clue(clue)))
        return " ".join(faults) + " Confirm with ok." if faults else "Every clue is right."
