"""The player makes up a guess."""

from picomind.game import moves
from picomind.memory import Borrowing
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
        barred = self.session.build.lists_only_what_works and self.session.refusal(moves.HINT)
        self.keys = _KEYS_WITHOUT_HINT if barred else _KEYS
        if self._asks_why():
            self.keys = _KEYS_WITH_WHY

    def _asks_why(self) -> bool:
        return self.session.game.given > 0 and self.session.build.explains_puzzles

    def handle(self, action: int) -> str:
        game = self.session.game
        if action == CONFIRM:
            return self.submit(self.draft.code)
        if action == HINT:
            return self.open("why") if self._asks_why() else self.session.attempt(moves.HINT)
        if action == BACK and game.history.turns:
            return self.open("browse")
        if action == BACK:
            return self.open("home") if self.session.build.has_home else "no.earlier"
        self.draft.edit_code(action, game.rules)
        return ""

    def _parades(self) -> bool:
        """Whether a puzzle's rows take turns with the answer, as they do not all fit."""
        game = self.session.game
        if not (game.given and self.session.build.parades_puzzles) or self.draft.edited:
            return False
        return self.scene.rows_for(game.rules.pegs) <= game.given

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % _BEAT_MS < elapsed_ms and self._parades():
            self.scene.stale = True

    def draw(self) -> None:
        scene = self.scene
        given = self.session.game.given
        beat = scene.age_ms // _BEAT_MS
        row = beat // _BEATS_A_ROW % (given + 1)
        if row >= given or not self._parades():
            self._draw_draft()
        elif beat % _BEATS_A_ROW < _BEATS_A_ROW - 1:
            draw_rows(scene, self.session, self.draft, row)
        else:
            scene.begin(GAME, scene.width, 0, 0)  # a blank, so that they can be counted

    def _draw_draft(self) -> None:
        scene = self.scene
        draft = self.draft
        game = self.session.game
        build = self.session.build
        row = game.history.turns
        draw_rows(scene, self.session, draft, row)
        draft.draw_code(scene)
        if draft.edited or not row:
            scene.leading = STAYS | (CLUES if game.hinting() else PEGS)
        if game.hinting():
            scene.bar(row, WAITING | WAVE)
            return
        if game.given and build.parades_puzzles:
            scene.alone = UNRELATED
        elif row and draft.code == game.history.guesses[row - 1]:
            scene.alone = REPEATS_LAST
        elif build.dims_old_clues:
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
        code = self.draft.entered(game.rules)
        if self.draft.code == game.hint:
            once = game.rules.symbols or game.rules.digits
            hint = Message("guess.hint-symbols" if once else "guess.hint", code=code)
            if not self.session.build.gives_reasons:
                return hint
            if not game.weighed:
                return words.WORKING
            with Borrowing():
                from picomind.ui.hint_words import hint_reason
            return [hint, hint_reason(game)]
        return Message("guess.draft", turn=words.turn_of(game), code=code)

    def _prompt(self) -> "Saying":
        session = self.session
        game = session.game
        if session.preferences.coach and not game.remaining:
            return ""
        sentences: list[Saying] = []
        if session.setup.level and game.history.turns == game.given:
            level, par = session.setup.level, session.progress.par
            sentences.append(Message("guess.level", level=level, par=par))
            if session.keeps_score():
                sentences.append("guess.duel")
        sentences.append(self._position())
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
        name = session.game_id()
        if game.given:
            rows = [words.row_of(game, row) for row in range(game.given)]
            return [
                Message("guess.puzzle", id=name, rules=rules),
                Message("guess.given", rows=rows),
            ]
        if name:
            return Message("guess.game", id=name, rules=rules)
        return Message("guess.hidden", player=1 + session.guesser(), rules=rules)
