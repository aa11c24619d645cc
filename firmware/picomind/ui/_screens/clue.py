"""The device thinks of a guess, and the player gives it a clue."""

from picomind.core.notation import format_clue, format_code
from picomind.game import moves
from picomind.game.game import THINKING
from picomind.ui import _words as words
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows, draw_touch
from picomind.ui._scene import DIM, FAINT, STEADY, WAITING, WAVE
from picomind.ui._screen import Screen


class Clue(Screen):
    keys = (
        (AMOUNT, "exact (white)"),
        (ACROSS, "misplaced (amber)"),
        ((CONFIRM,), "confirm"),
        ((BACK,), "take back"),
    )

    def prepare(self) -> None:
        self.pending = False

    def enter(self) -> None:
        self.pending = self.session.game.phase == THINKING

    def handle(self, action: int) -> str:
        session = self.session
        if action == BACK:
            return session.play(moves.UNDO)
        if self.pending:
            return session.game.not_now()
        if action == CONFIRM or action == HINT:
            return session.play(moves.CLUE, self.draft.clue)
        return self.draft.edit_clue(action, session.game.rules)

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        row = game.history.turns
        draw_rows(scene, self.session, self.draft, row)
        if self.pending:
            scene.flood(WAITING | WAVE)
            draw_touch(scene)
        else:
            scene.code(row, game.pending, DIM if scene.touched else STEADY)
            scene.clue(row, self.draft.clue, STEADY, WAITING | FAINT)

    def describe(self) -> str:
        game = self.session.game
        if self.pending:
            return words.THINKING
        text = "My guess %s is %s" % (words.turn_text(game), format_code(game.pending, game.rules))
        if not game.rules.words:
            text += " (%s)" % " ".join(words.peg_names(game.pending, game.rules))
        if self.draft.edited:
            return "%s: %s?" % (text, format_clue(self.draft.clue))
        text += ". How many exact, how many misplaced?"
        return text if game.history.turns else "Think of a code (%s). %s" % (game.rules, text)
