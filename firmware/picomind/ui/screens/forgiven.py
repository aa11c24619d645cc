"""The ending of a game with one wrong clue: that clue takes turns with the right one."""

from picomind.native import const
from picomind.ui.rows import draw_chosen_row, draw_touch
from picomind.ui.screens.ending import EndingScreen
from picomind.ui.wrong_clues import TURN_MS, draw_wrong_clue, wrong_clues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_TURNS = const(8)  # two for the code that was found, four for the clue, and two for any score
_FIRST_TURN = const(2)
_LAST_TURN = const(5)


class ForgivenScreen(EndingScreen):
    shows_more = True

    def enter(self) -> None:
        super().enter()
        self.draft.row = self.wrong_row()

    def _code(self) -> int:
        history = self.session.game.history
        return history.guesses[history.turns - 1]

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        if not _FIRST_TURN <= scene.age_ms // TURN_MS % _TURNS <= _LAST_TURN:
            super().draw()
            return
        row = self.draft.row
        draw_chosen_row(scene, self.session, self.draft)
        draw_wrong_clue(scene, row, game.history.clues[row], game.true_clue(row, self._code()))
        draw_touch(scene)

    def cites(self) -> "list[int]":
        return [self.draft.row]

    def result(self) -> "list[Saying]":
        return super().result() + wrong_clues(self.session.game, self._code())
