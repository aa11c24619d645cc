"""The next useful fact: its rows blink, and its peg is shown in its place."""

from picomind.analysis.facts import Fact
from picomind.game import moves
from picomind.ui.actions import ACROSS, AMOUNT, CONFIRM, HINT
from picomind.ui.fact_lights import BEAT_MS, draw_fact
from picomind.ui.fact_words import fact_message
from picomind.ui.rows import draw_rows
from picomind.ui.scene import WAITING, WAVE
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

_KEYS = (((CONFIRM,), "key.return"), ((HINT,), "key.why-more"))


class WhyScreen(Screen):
    def prepare(self) -> None:
        game = self.session.game
        self.pending = True
        self.interrupts = not game.over()
        self.keys = _KEYS if game.given and not game.over() else _KEYS[:1]

    def enter(self) -> None:
        self.pending = True

    def state(self) -> "Any":
        fact = self.session.game.fact
        return (
            [fact.colour, fact.place, fact.present, fact.rows] if fact and not self.pending else -1
        )

    def resume(self, state: "Any") -> None:
        if state != -1:
            self.session.game.fact = Fact(*state)
            self.pending = False

    def serve(self) -> str:
        if not self.pending or self.scene.stale:
            return ""
        refusal = self.session.play(moves.WHY)
        if refusal:
            self.close()
        else:
            self.pending = False
            self.scene.age_ms = 0
            self.scene.stale = True
        return refusal

    def handle(self, action: int) -> str:
        if action == HINT and self.keys is _KEYS:
            return self.open("why")
        if self.interrupts and (action in ACROSS or action in AMOUNT):
            self.draft.edit_code(action, self.rules())
        self.close()
        return self.ask_for_help() if action == HINT and self.interrupts else ""

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % BEAT_MS < elapsed_ms:
            self.scene.stale = True

    def draw(self) -> None:
        game = self.session.game
        if game.fact and not self.pending:
            draw_fact(self.scene, self.session, game.fact, self.scene.age_ms)
        else:
            draw_rows(self.scene, self.session, self.draft, game.history.turns)
            self.scene.bar(game.history.turns, WAITING | WAVE)

    def cites(self) -> "list[int]":
        fact = self.session.game.fact
        return list(fact.rows) if fact and not self.pending else []

    def describe(self) -> "Saying":
        game = self.session.game
        if self.pending or not game.fact:
            return ""
        history = game.history
        rows = list(zip(history.guesses[: history.turns], history.clues))
        return fact_message(game.fact, game.rules, rows, bool(game.marker))
