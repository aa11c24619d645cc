"""The review of a puzzle, and the ending of one given up: its answer, and each fact on the way."""

from picomind.analysis.facts import rows_of
from picomind.game.why import chain
from picomind.native import const
from picomind.text.message import Message
from picomind.ui.fact_lights import BEAT_MS, draw_fact, showing_ms
from picomind.ui.fact_words import fact_message
from picomind.ui.screens.ending import EndingScreen
from picomind.ui.words import Code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_ANSWER_MS = const(3000)


class SolutionScreen(EndingScreen):
    shows_more = True

    def prepare(self) -> None:
        super().prepare()
        self._facts = chain(self.session.game, self.session.buffers)
        self._round_ms = _ANSWER_MS
        for fact in self._facts:
            self._round_ms += showing_ms(self.scene, self.session, fact)

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % BEAT_MS < elapsed_ms

    def draw(self) -> None:
        age_ms = self.scene.age_ms % self._round_ms - _ANSWER_MS
        if age_ms < 0:
            super().draw()
        for fact in self._facts:
            duration_ms = showing_ms(self.scene, self.session, fact)
            if 0 <= age_ms < duration_ms:
                draw_fact(self.scene, self.session, fact, age_ms)
            age_ms -= duration_ms

    def describe(self) -> "Saying":
        game = self.session.game
        rows = rows_of(game.history)
        facts = [fact_message(fact, game.rules, rows) for fact in self._facts]
        return Message("solution", code=Code(game.secret, game.rules), facts=facts)
