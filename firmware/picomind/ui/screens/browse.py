"""The player looks at earlier rows."""

from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import AMOUNT, BACK, CONFIRM
from picomind.ui.rows import draw_chosen_row, draw_touch
from picomind.ui.scene import DIM, LOOKS_BACK
from picomind.ui.screen import Screen


class BrowseScreen(Screen):
    chooses_rows = True
    keys = ((AMOUNT, "key.row"), ((BACK,), "key.before"), ((CONFIRM,), "key.return"))

    def enter(self) -> None:
        self.draft.look_at(self.session.game.history.turns - 1)

    def handle(self, action: int) -> str:
        if action in AMOUNT:
            self.draft.move_row(action, self.session.game.history.turns)
        elif action == BACK and self.draft.row:
            self.draft.row -= 1
        elif action == BACK:
            return "no.earlier"
        else:
            self.close()
        return ""

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        draw_chosen_row(scene, self.session, self.draft)
        scene.alone = LOOKS_BACK
        if not game.over():
            scene.code(game.history.turns, self.draft.code, DIM)
        draw_touch(scene)

    def describe(self) -> Message:
        row = self.draft.row
        return Message("browse", number=row + 1, row=words.row_of(self.session.game, row))
