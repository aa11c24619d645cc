"""Asks before the player's progress is erased. A second tap of `ok` is too easy, so it keeps it."""

from picomind.game import moves
from picomind.text.message import Message
from picomind.ui.actions import BACK, HINT
from picomind.ui.chooser import usual_rules
from picomind.ui.glyphs import QUESTION
from picomind.ui.scene import BAD, BLINK
from picomind.ui.screen import Screen
from picomind.ui.signs import banner


class EraseScreen(Screen):
    keys = (((HINT,), "key.erase"), ((BACK,), "key.keep"))
    title = "title.erase"
    outlasts_moves = drops_early_presses = True

    def prepare(self) -> None:
        self._banner = banner(QUESTION, self.catalogue.text("erase.sign"))

    def handle(self, action: int) -> str:
        self.confirmed = action == HINT
        return "" if self.confirmed else self.close()

    def serve(self) -> str:
        if self.confirmed:
            self.ask_for(moves.ERASE, usual_rules(self.session))
        return ""

    def draw(self) -> None:
        self.scene.sign(self._banner, BAD)
        self.scene.flood(BAD | BLINK)

    def describe(self) -> Message:
        return Message("erase")
