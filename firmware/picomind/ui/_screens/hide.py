"""A friend makes up the code to be found. Nothing that is printed gives it away."""

from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows
from picomind.ui._scene import FAINT, MAGENTA, PEGS, STAYS
from picomind.ui._screen import Screen


class Hide(Screen):
    keys = ((ACROSS, "peg"), (AMOUNT, "colour"), ((CONFIRM,), "hide it"))

    def handle(self, action: int) -> str:
        if action == CONFIRM or action == HINT:
            return self.submit(self.draft.code)
        if action == BACK:
            return "There is no earlier row."
        self.draft.edit_code(action, self.session.game.rules)
        return ""

    def draw(self) -> None:
        draw_rows(self.scene, self.session, self.draft, 0)
        self.scene.leading = PEGS | STAYS
        self.draft.draw_code(self.scene)
        self.scene.bar(0, MAGENTA | FAINT)

    def describe(self) -> str:
        second = self.session.round & 1
        return "Player %d, hide a code (%s) while player %d looks away." % (
            2 - second,
            self.session.game.rules,
            1 + second,
        )
