"""No code fits the player's clues. The rows that could be wrong blink, to be chosen from."""

from picomind.core import cues
from picomind.game import moves
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, direction_of
from picomind.ui.rows import draw_chosen_row, draw_rows, draw_touch
from picomind.ui.scene import BLINK, EXACT, FAINT, MAGENTA, NO_MARK
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_TURN_MS = const(3200)


class ContradictionScreen(Screen):
    chooses_rows = True
    keys = (
        ((HINT,), "key.secret"),
        (ACROSS, "key.suspects"),
        (AMOUNT, "key.row"),
        ((CONFIRM,), "key.correct"),
        ((BACK,), "key.undo"),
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
            return "no.suspect"
        return ""

    def choose_row(self, row: int) -> str:
        super().choose_row(row)
        return self.open("mend")

    def take_key(self, key: int) -> bool:
        if key >= self.rules().pegs:
            return False
        self.open("confess")
        return True

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % _TURN_MS < elapsed_ms:
            self.scene.stale = True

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
        """Until a row is chosen, the places for the secret take turns with the suspects."""
        scene = self.scene
        if not self.draft.edited and not scene.age_ms // _TURN_MS & 1:
            draw_rows(scene, self.session, self.draft, self.session.game.history.turns)
            for place in range(scene.width):
                scene.put(scene.focus, place, EXACT | BLINK)
            scene.bar(scene.focus, MAGENTA | FAINT)
            scene.invited = NO_MARK  # so that no lower key is lit
        else:
            draw_chosen_row(scene, self.session, self.draft)
        draw_touch(scene)

    def describe(self) -> "Saying":
        game = self.session.game
        if game.busy():
            return ""
        suspects = words.suspects_message(game.suspects.turns())
        row = self.draft.row
        name = "contradiction" if self.draft.edited else "contradiction.secret"
        return Message(name, suspects=suspects, number=row + 1, row=words.row_of(game, row))
