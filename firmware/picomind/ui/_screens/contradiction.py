"""No code fits the player's clues. The rows that could be wrong blink, to be chosen from."""

from picomind.core import _cues as cues
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, direction_of
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._screen import Screen


class Contradiction(Screen):
    keys = (
        (ACROSS, "suspects"),
        (AMOUNT, "row"),
        ((CONFIRM,), "correct"),
        ((HINT,), "your secret"),
        ((BACK,), "undo"),
    )

    def handle(self, action: int) -> str:
        if action == BACK:
            return self.session.play(moves.UNDO)
        if action == CONFIRM:
            return self.open("mend")
        if action == HINT:
            return self.open("confess")
        if action in AMOUNT:
            self.draft.move_row(action, self.session.game.history.turns)
        elif not self._go_to_suspect(self.draft.row, direction_of(action)):
            return "No row is a suspect on its own; up and down choose any row."
        return ""

    def react(self, happened: int) -> None:
        if happened & cues.FINDING and not self.draft.edited:
            self._go_to_suspect(self.session.game.history.turns, -1)

    def _go_to_suspect(self, row: int, direction: int) -> bool:
        """The nearest beyond `row`, round the ends; False if there is none."""
        game = self.session.game
        for _ in range(game.history.turns):
            row = (row + direction) % game.history.turns
            if game.suspects.rows[row] and not game.busy():
                self.draft.row = row
                return True
        return False

    def draw(self) -> None:
        draw_chosen_row(self.scene, self.session, self.draft)
        draw_touch(self.scene)

    def describe(self) -> str:
        game = self.session.game
        if game.busy():
            return ""
        return "Contradiction: no code fits. %s Press ok to correct row %d, %s; or type %s." % (
            words.suspects_text(game.suspects.turns()),
            self.draft.row + 1,
            words.row_text(game, self.draft.row),
            "fix ROW E M, secret CODE or undo",
        )
