"""The player changes the clue of one row."""

from picomind.game import moves
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui.rows import draw_chosen_row, draw_touch
from picomind.ui.scene import A_CLUE, CLUES, FAINT, STEADY, WAITING
from picomind.ui.screen import Screen


class MendScreen(Screen):
    asks = A_CLUE
    keys = (
        (AMOUNT, "key.exact"),
        (ACROSS, "key.misplaced"),
        ((CONFIRM,), "key.correct-it"),
        ((BACK,), "key.cancel"),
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

    def describe(self) -> Message:
        row = self.draft.row
        guess = words.row_of(self.session.game, row).guess
        return Message(
            "mend", number=row + 1, guess=guess, clue=words.clue_message(self.draft.clue)
        )
