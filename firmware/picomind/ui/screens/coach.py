"""The coach has stopped a guess, and shows the row that rules it out."""

from picomind.game import moves
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import BACK, CONFIRM, HINT
from picomind.ui.rows import draw_objection
from picomind.ui.screen import Screen


class CoachScreen(Screen):
    keys = (((CONFIRM,), "key.insist"), ((BACK,), "key.rethink"))
    interrupts = True

    def enter(self) -> None:
        self.draft.look_at(self.session.objection)

    def handle(self, action: int) -> str:
        if action == CONFIRM:
            return self.submit(self.draft.code)
        self.close()
        if action == HINT:
            return self.ask_for_help()
        if action != BACK:
            self.draft.edit_code(action, self.session.game.rules)
        return ""

    def submit(self, code: int) -> str:
        if code == self.draft.code:
            return self.session.play(moves.INSIST, code)
        return super().submit(code)

    def draw(self) -> None:
        draw_objection(self.scene, self.session, self.draft)

    def cites(self) -> "list[int]":
        return [self.draft.row]

    def describe(self) -> Message:
        game = self.session.game
        code, row = words.Code(self.draft.code, game.rules), self.draft.row
        return Message("coach", code=code, number=row + 1, row=words.row_of(game, row))
