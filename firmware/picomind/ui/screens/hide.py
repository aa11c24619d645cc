"""A friend makes up the code to be found. Nothing that is printed gives it away."""

from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui.rows import draw_rows
from picomind.ui.scene import A_CODE, FAINT, MAGENTA, PEGS, STAYS
from picomind.ui.screen import Screen


class HideScreen(Screen):
    asks = A_CODE
    keys = ((ACROSS, "key.peg"), (AMOUNT, "key.colour"), ((CONFIRM,), "key.hide"))

    def handle(self, action: int) -> str:
        if action == CONFIRM or action == HINT:
            return self.submit(self.draft.code)
        if action == BACK:
            return "no.earlier"
        self.draft.edit_code(action, self.session.game.rules)
        return ""

    def draw(self) -> None:
        draw_rows(self.scene, self.session, self.draft, 0)
        self.scene.leading = PEGS | STAYS
        self.draft.draw_code(self.scene)
        self.scene.bar(0, MAGENTA | FAINT)

    def describe(self) -> Message:
        guesser = self.session.mode.round % 2
        rules = words.rules_message(self.rules())
        return Message("hide", hider=2 - guesser, guesser=1 + guesser, rules=rules)
