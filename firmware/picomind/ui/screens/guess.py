"""The player makes up a guess."""

from picomind.game import moves
from picomind.game.phases import FRIEND_HIDES
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui.rows import draw_rows
from picomind.ui.scene import (
    A_CODE,
    CLUES,
    DIFFERS,
    DIM,
    GAME,
    GOOD,
    PEGS,
    REPEATS_LAST,
    STAYS,
    UNRELATED,
    WAITING,
    WAVE,
)
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying
    from picomind.ui.screen import Keys

_BEAT_MS = const(300)
_BEATS_A_ROW = const(9)
_KEYS: "Keys" = (
    (ACROSS, "key.peg"),
    (AMOUNT, "key.colour"),
    ((CONFIRM,), "key.guess"),
    ((HINT,), "key.hint"),
    ((BACK,), "key.earlier"),
)
_KEYS_WITHOUT_HINT = _KEYS[:3] + _KEYS[4:]
_KEYS_WITH_WHY = _KEYS[:3] + (((HINT,), "key.why"),) + _KEYS[4:]


class GuessScreen(Screen):
    browses = True
    asks = A_CODE

    def prepare(self) -> None:
        self.keys = _KEYS

    def enter(self) -> None:
        if self.session.game.given:
            self.keys = _KEYS_WITH_WHY
        else:
            self.keys = _KEYS_WITHOUT_HINT if self.session.refusal(moves.HINT) else _KEYS

    def handle(self, action: int) -> str:
        game = self.session.game
        if action == CONFIRM:
            return self.submit(self.draft.code)
        if action == HINT:
            return self.ask_for_help()
        if action == BACK:
            return self.open("browse" if game.history.turns else "home")
        self.draft.edit_code(action, game.rules)
        return ""

    def _rows_take_turns(self) -> bool:
        """Whether a puzzle's rows take turns with the answer, as they do not all fit."""
        game = self.session.game
        if not game.given or self.draft.edited:
            return False
        return self.scene.rows_for(game.rules.pegs) <= game.given

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % _BEAT_MS < elapsed_ms and self._rows_take_turns():
            self.scene.stale = True

    def draw(self) -> None:
        scene = self.scene
        given = self.session.game.given
        beat = scene.age_ms // _BEAT_MS
        row = beat // _BEATS_A_ROW % (given + 1)
        if row >= given or not self._rows_take_turns():
            self._draw_draft()
        elif beat % _BEATS_A_ROW < _BEATS_A_ROW - 1:
            draw_rows(scene, self.session, self.draft, row)
        else:
            scene.begin(GAME, scene.width, 0, 0)  # a blank, so that they can be counted

    def _draw_draft(self) -> None:
        scene = self.scene
        draft = self.draft
        game = self.session.game
        row = game.history.turns
        draw_rows(scene, self.session, draft, row)
        draft.draw_code(scene)
        if draft.edited or not row:
            scene.leading = STAYS | (CLUES if game.hinting() else PEGS)
        if game.hinting():
            scene.bar(row, WAITING | WAVE)
            return
        if game.given:
            scene.alone = UNRELATED
        elif row and draft.code == game.history.guesses[row - 1]:
            scene.alone = REPEATS_LAST
        else:
            scene.alone = DIFFERS
        left = game.remaining
        if self.session.preferences.coach and left:
            scene.bar(row, GOOD | DIM, 4 if left > 99 else 3 if left > 9 else min(left, 2))

    def describe(self) -> "Saying":
        game = self.session.game
        if game.hinting():
            return words.WORKING
        if not self.draft.edited:
            return self._prompt()
        if self.draft.code != game.hint:
            code = self.draft.entered(game.rules)
            return Message("guess.draft", turn=words.turn_of(game), code=code)
        if not game.weighed:
            return words.WORKING
        from picomind.ui.hint_words import hint_reason

        return [Message("guess.hint", code=words.Code(game.hint, game.rules)), hint_reason(game)]

    def _prompt(self) -> "Saying":
        session = self.session
        game = session.game
        if session.preferences.coach and not game.remaining:
            return ""
        first = game.history.turns == game.given
        sentences: list[Saying] = [session.mode.prompt() if first else "", self._position()]
        if session.preferences.coach:
            name = "guess.left" if game.counted else "guess.at-least"
            sentences.append(Message(name, count=game.remaining))
        return sentences + [Message("guess.ask", turn=words.turn_of(game))]

    def _position(self) -> "Saying":
        session = self.session
        game = session.game
        if game.history.turns and not game.given:
            return Message("guess.last", row=words.row_of(game, game.history.turns - 1))
        rules = words.rules_message(game.rules)
        if game.given:
            rows = [words.row_of(game, row) for row in range(game.given)]
            return [Message("guess.puzzle", rules=rules), Message("guess.given", rows=rows)]
        if game.holder == FRIEND_HIDES:
            return Message("guess.hidden", player=1 + session.mode.round % 2, rules=rules)
        return Message("guess.game", rules=rules)
