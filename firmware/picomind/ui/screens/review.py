"""After a game, each guess is set beside the best one."""

from picomind.core.codes import peg_at
from picomind.game import moves
from picomind.game.phases import SOLVED
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, direction_of
from picomind.ui.rows import draw_chosen_row, draw_touch
from picomind.ui.scene import GOOD, PEGS, PULSE, WAITING, WAVE
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying


class ReviewScreen(Screen):
    chooses_rows = True
    keys = ((AMOUNT, "key.row"), (ACROSS, "key.best"), ((CONFIRM,), "key.return"))

    def prepare(self) -> None:
        self._shows_best = False

    def enter(self) -> None:
        self.draft.row = self.session.game.review.row
        self.draft.leading = PEGS
        self._shows_best = False

    def state(self) -> int:
        return int(self._shows_best)

    def resume(self, state: int) -> None:
        self.choose_row(self.draft.row)
        self._shows_best = state == 1

    def choose_row(self, row: int) -> str:
        if row == self.session.game.history.turns:
            return self.close()
        refusal = self.session.play(moves.REVIEW, row)
        self.enter()
        return refusal

    def handle(self, action: int) -> str:
        row = self.draft.row
        if action in AMOUNT:
            return self.choose_row((row - direction_of(action)) % self.session.game.history.turns)
        if action in ACROSS:
            self._shows_best = not self._shows_best
            return ""
        return self.choose_row(row + 1) if action == BACK else self.close()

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

    def describe(self) -> "Saying":
        game = self.session.game
        if game.busy():
            return ""
        row = game.review.row
        sentences = self._comparison()
        conflict = game.conflict(game.review.played)
        if 0 <= conflict < row:
            sentences.insert(1, Message("review.impossible", number=conflict + 1))
        return sentences + [self._advice()] if row == game.history.turns - 1 else sentences

    def _advice(self) -> str:
        """On the game as a whole."""
        game = self.session.game
        pegs = game.rules.pegs
        guesses = game.history.guesses[: game.history.turns]
        colours = [{peg_at(code, place, pegs) for place in range(pegs)} for code in guesses]
        if len([each for each in colours if len(each) == 1]) > 1:
            return "advice.mix"
        wasted = [row for row, code in enumerate(guesses) if 0 <= game.conflict(code) < row]
        if len(wasted) > 1:
            return "advice.check"
        return "advice.split" if game.phase == SOLVED else "advice.stuck"

    def _comparison(self) -> "list[Saying]":
        game = self.session.game
        review = game.review
        if review.codes == 1 and review.counted:
            name = "review.only" if review.played_leaves == 0 else "review.missed"
            code, best = words.Code(review.played, game.rules), words.Code(review.best, game.rules)
            return [Message(name, number=review.row + 1, code=code, best=best)]
        played = Message(
            "review" if review.counted else "review.sampled",
            number=review.row + 1,
            code=words.Code(review.played, game.rules),
            left=review.played_leaves,
            count=review.codes,
        )
        if review.best == review.played:
            return [played, "review.as-good" if game.marker else "review.perfect"]
        name = "review.mine" if game.marker else "review.best"
        best = words.Code(review.best, game.rules)
        return [played, Message(name, code=best, left=review.best_leaves)]
