"""The player changes the clue of one row."""

from picomind.core.notation import format_clue, format_code
from picomind.game import moves
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._scene import CLUES, FAINT, STEADY, WAITING
from picomind.ui._screen import Screen


class Mend(Screen):
    keys = (
        (AMOUNT, "exact (white)"),
        (ACROSS, "misplaced (amber)"),
        ((CONFIRM,), "correct it"),
        ((BACK,), "cancel"),
    )

    def enter(self) -> None:
        self.draft.clue = self.session.game.history.clues[self.draft.row]
        self.draft.leading = CLUES

    def handle(self, action: int) -> str:
        draft = self.draft
        if action == BACK:
            return self.close()
        if action == CONFIRM or action == HINT:
            return self.session.play(moves.CORRECT, draft.clue, draft.row)
        return draft.edit_clue(action, self.session.game.rules)

    def draw(self) -> None:
        draw_chosen_row(self.scene, self.session, self.draft)
        self.scene.clue(self.draft.row, self.draft.clue, STEADY, WAITING | FAINT)
        draw_touch(self.scene)

    def describe(self) -> str:
        game = self.session.game
        row = self.draft.row
        guess = format_code(game.history.guesses[row], game.rules)
        return "Correcting row %d, %s: %s?" % (row + 1, guess, format_clue(self.draft.clue))
