"""No code fits the player's clues. The rows that could be wrong blink, to be chosen from."""

from picomind.core import _cues as cues
from picomind.core._message import Message
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, direction_of
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.core._message import Saying


class Contradiction(Screen):
    chooses_rows = True
    keys = (
        (ACROSS, "key.suspects"),
        (AMOUNT, "key.row"),
        ((CONFIRM,), "key.correct"),
        ((HINT,), "key.secret"),
        ((BACK,), "key.undo"),
    )

    def handle(self, action: int) -> str:
        if action == BACK:
            return self.session.attempt(moves.UNDO)
        if action == CONFIRM:
            return self.open("mend")
        if action == HINT:
            return self.open("confess")
        if action in AMOUNT:
            self.draft.move_row(action, self.session.game.history.turns)
        elif not self._go_to_suspect(self.draft.row, direction_of(action)):
            return "no.suspect"
        return ""

    def choose_row(self, row: int) -> str:
        super().choose_row(row)
        return self.open("mend")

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

    def describe(self) -> "Saying":
        game = self.session.game
        if game.busy():
            return ""
        suspects = words.suspects_message(game.suspects.turns())
        row = self.draft.row
        return Message(
            "contradiction", suspects=suspects, number=row + 1, row=words.row_of(game, row)
        )
