"""After a game, each guess is set beside the best one."""

from picomind.core.notation import format_code
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, direction_of
from picomind.ui._rows import draw_chosen_row, draw_touch
from picomind.ui._scene import GOOD, PEGS, PULSE, WAITING, WAVE
from picomind.ui._screen import Screen


class Review(Screen):
    keys = ((AMOUNT, "row"), (ACROSS, "yours or the best"), ((CONFIRM,), "return"))

    def prepare(self) -> None:
        self._shows_best = False

    def enter(self) -> None:
        self.draft.row = self.session.game.review.row
        self.draft.leading = PEGS
        self._shows_best = False

    def _go_to(self, row: int) -> str:
        if row == self.session.game.history.turns:
            return self.close()
        refusal = self.session.play(moves.REVIEW, row)
        self.enter()
        return refusal

    def handle(self, action: int) -> str:
        row = self.draft.row
        if action in AMOUNT:
            return self._go_to((row - direction_of(action)) % self.session.game.history.turns)
        if action in ACROSS:
            self._shows_best = not self._shows_best
            return ""
        return self._go_to(row + 1) if action == BACK else self.close()

    def draw(self) -> None:
        scene = self.scene
        review = self.session.game.review
        draw_chosen_row(scene, self.session, self.draft)
        if self.session.game.busy():
            scene.bar(scene.focus, WAITING | WAVE)
        else:
            length = scene.width
            if self._shows_best:
                scene.code(scene.focus, review.best, PULSE)
            elif review.best != review.played:
                length = max(1, length * review.best_leaves // review.played_leaves)
            scene.bar(scene.focus, GOOD, length)
        draw_touch(scene)

    def describe(self) -> str:
        game = self.session.game
        review = game.review
        if game.busy():
            return ""
        text = "Review of guess %d: %s leaves at most %d of %s." % (
            review.row + 1,
            format_code(review.played, game.rules),
            review.played_leaves,
            words.count(review.codes, "code" if review.counted else "sampled code"),
        )
        if review.best == review.played:
            return text + " I know nothing better."
        best = format_code(review.best, game.rules)
        return "%s The best, %s, leaves at most %d." % (text, best, review.best_leaves)
