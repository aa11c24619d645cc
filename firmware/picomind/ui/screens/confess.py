"""The player enters the secret, to have every clue checked against it."""

from picomind.game.refusals import code_refusal
from picomind.text.message import Message
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui.rows import draw_rows
from picomind.ui.scene import A_CODE, BLINK, EXACT, FAINT, MAGENTA, PEGS, STAYS
from picomind.ui.screen import Screen


class ConfessScreen(Screen):
    asks = A_CODE
    keys = (
        (ACROSS, "key.peg"),
        (AMOUNT, "key.colour"),
        ((CONFIRM,), "key.check"),
        ((BACK,), "key.cancel"),
    )

    def enter(self) -> None:
        self.draft.cursor = 0
        self.draft.edited = False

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
        holes = self.draft.holes(scene.width) if self.session.build.colour_keys else 0
        for place in range(scene.width):
            if holes >> place & 1:
                effect = BLINK if place == self.draft.cursor else FAINT
                scene.put(scene.focus, place, EXACT | effect)
        scene.bar(scene.focus, MAGENTA | FAINT)

    def describe(self) -> Message:
        return Message("confess", code=self.draft.entered(self.rules()))
