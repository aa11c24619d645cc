"""A guess was refused: it repeats a row, or a row of the puzzle rules it out. That row blinks."""

from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, CONFIRM, HINT
from picomind.ui.rows import draw_objection
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying


class ObjectionScreen(Screen):
    keys = (((CONFIRM,), "key.rethink"),)
    interrupts = True

    def enter(self) -> None:
        self.draft.look_at(self.session.objection)

    def handle(self, action: int) -> str:
        if action in ACROSS or action in AMOUNT:
            self.draft.edit_code(action, self.rules())
        self.close()
        return self.ask_for_help() if action == HINT else ""

    def draw(self) -> None:
        draw_objection(self.scene, self.session, self.draft)

    def cites(self) -> "list[int]":
        return [self.draft.row]

    def describe(self) -> "Saying":
        game = self.session.game
        code, row = self.draft.code, self.draft.row
        seen = words.row_of(game, row)
        if code == game.history.guesses[row]:
            return Message("objection.repeat", number=row + 1, row=seen)
        wrong = Message(
            "objection.puzzle",
            code=words.Code(code, game.rules),
            clue=words.clue_message(game.true_clue(row, code)),
            number=row + 1,
            row=seen,
        )
        return [wrong, self.session.mode.standing()]
