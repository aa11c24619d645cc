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

    def prepare(self) -> None:
        self._filled = 0
        """The pegs after these still have the device's guess, and are shown as empty."""

    def enter(self) -> None:
        self.draft.cursor = 0
        self._filled = 0 if self.session.build.colour_keys else self.rules().pegs

    def state(self) -> int:
        return self._filled

    def resume(self, state: int) -> None:
        self._filled = max(state, self._filled)

    def pass_time(self, elapsed_ms: int) -> None:
        """A colour key moves the cursor on, and from the last peg round to the first."""
        cursor = self.draft.cursor
        filled = cursor if cursor >= self._filled else self.rules().pegs
        if filled != self._filled:
            self._filled = filled
            self.scene.stale = True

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
        for place in range(self._filled, scene.width):
            scene.put(scene.focus, place, EXACT | (BLINK if place == self._filled else FAINT))
        scene.bar(scene.focus, MAGENTA | FAINT)

    def describe(self) -> Message:
        return Message("confess", code=self.draft.entered(self.rules()))
