"""The player enters the secret, to have every clue checked against it."""

from picomind.core._message import Message
from picomind.game._refusals import code_refusal
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows
from picomind.ui._scene import A_CODE, FAINT, MAGENTA, PEGS, STAYS
from picomind.ui._screen import Screen


class Confess(Screen):
    asks = A_CODE
    keys = (
        (ACROSS, "key.peg"),
        (AMOUNT, "key.colour"),
        ((CONFIRM,), "key.check"),
        ((BACK,), "key.cancel"),
    )

    def enter(self) -> None:
        self.draft.cursor = 0

    def handle(self, action: int) -> str:
        game = self.session.game
        if action == BACK:
            return self.close()
        if action == CONFIRM or action == HINT:
            return code_refusal(game.rules, self.draft.code) or self.open("audit")
        self.draft.edit_code(action, game.rules)
        return ""

    def draw(self) -> None:
        scene = self.scene
        draw_rows(scene, self.session, self.draft, self.session.game.history.turns)
        scene.leading = PEGS | STAYS
        self.draft.draw_code(scene)
        scene.bar(scene.focus, MAGENTA | FAINT)

    def describe(self) -> Message:
        return Message("confess", code=self.draft.entered(self.rules()))
