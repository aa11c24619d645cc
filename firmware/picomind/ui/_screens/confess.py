"""The player enters the secret, to have every clue checked against it."""

from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows
from picomind.ui._scene import FAINT, MAGENTA, PEGS, STAYS
from picomind.ui._screen import Screen


class Confess(Screen):
    keys = ((ACROSS, "peg"), (AMOUNT, "colour"), ((CONFIRM,), "check"), ((BACK,), "cancel"))

    def enter(self) -> None:
        self.draft.cursor = 0

    def handle(self, action: int) -> str:
        game = self.session.game
        if action == BACK:
            return self.close()
        if action == CONFIRM or action == HINT:
            return game.check(self.draft.code) or self.open("audit")
        self.draft.edit_code(action, game.rules)
        return ""

    def draw(self) -> None:
        scene = self.scene
        draw_rows(scene, self.session, self.draft, self.session.game.history.turns)
        scene.leading = PEGS | STAYS
        self.draft.draw_code(scene)
        scene.bar(scene.focus, MAGENTA | FAINT)

    def describe(self) -> str:
        code = self.draft.code_text(self.session.game.rules)
        return "Enter your secret, and I will check your clues: " + code
