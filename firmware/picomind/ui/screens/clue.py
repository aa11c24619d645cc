"""The device thinks of a guess, and the player gives it a clue."""

from picomind.game import moves
from picomind.game.phases import THINKING
from picomind.game.refusals import WAITING_FOR
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui.rows import draw_rows, draw_touch
from picomind.ui.scene import (
    A_CLUE,
    BLINK,
    CYAN,
    DIM,
    EXACT,
    FAINT,
    FIELD,
    GOOD,
    MAGENTA,
    MISPLACED,
    STEADY,
    WAITING,
    WAVE,
)
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_PROMPT_MS = const(400)
_DOUBT_MS = const(2400)


class ClueScreen(Screen):
    asks = A_CLUE
    keys = (
        (AMOUNT, "key.exact"),
        (ACROSS, "key.misplaced"),
        ((CONFIRM,), "key.confirm"),
        ((BACK,), "key.take-back"),
    )

    def prepare(self) -> None:
        self.pending = False
        self._doubt_ms = 0
        self._icons: tuple[bytes, ...] = ()
        if not self.session.build.keypad:  # whose keys show it
            from picomind.ui.glyphs import RIGHT, TICK, UP

            self._icons = (UP, RIGHT, TICK)

    def enter(self) -> None:
        game = self.session.game
        self._doubt_ms = _DOUBT_MS if game.doubts == 1 and game.phase != THINKING else 0
        self.pending = game.phase == THINKING or self._doubt_ms > 0

    def handle(self, action: int) -> str:
        session = self.session
        if action == BACK:
            return session.play(moves.UNDO)
        if self.pending:
            return WAITING_FOR[THINKING]
        if action == CONFIRM or action == HINT:
            return session.play(moves.CLUE, self.draft.clue)
        return self.draft.edit_clue(action, session.game.rules)

    def _prompts(self) -> bool:
        return not self.session.game.history.turns

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self._prompts() and self.scene.age_ms % _PROMPT_MS < elapsed_ms
        if self._doubt_ms:
            self._doubt_ms = max(0, self._doubt_ms - elapsed_ms)
            if not self._doubt_ms:
                self.pending = False
                self.scene.age_ms = 0
                self.scene.stale = True

    def _draw_prompt(self, frame: int) -> None:
        """A white light and an amber one take turns, to be added. Then cyan blinks for `ok`."""
        scene = self.scene
        stage = frame // 4 % 3
        if not self._icons:
            self._draw_keys(stage)
        elif self.draft.edited:
            if stage == 2:
                scene.banner, scene.icon_ink = self._icons[2], CYAN
                scene.clue(0, self.draft.clue, STEADY, CYAN | BLINK)
        elif stage == 0:
            scene.banner, scene.icon_ink = self._icons[0], EXACT | DIM
            scene.put(0, FIELD, EXACT | BLINK)
        elif stage == 1:
            scene.banner, scene.icon_ink = self._icons[1], MISPLACED
            scene.put(0, FIELD, MISPLACED | BLINK)

    def _draw_keys(self, stage: int) -> None:
        """The white key blinks with the light that it adds, then the amber one, then `ok`."""
        if self.draft.edited:
            self.scene.invited = GOOD
        elif stage < 2:
            self.scene.invited = MISPLACED if stage else EXACT
            self.scene.put(0, FIELD, self.scene.invited | BLINK)

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        row = game.history.turns
        draw_rows(scene, self.session, self.draft, row)
        if self.pending:
            scene.flood(MAGENTA | BLINK if self._doubt_ms else WAITING | WAVE)
            draw_touch(scene)
        else:
            scene.code(row, game.pending, DIM if scene.touched else STEADY)
            scene.clue(row, self.draft.clue, STEADY, WAITING | FAINT)
            if self._prompts():
                self._draw_prompt(scene.age_ms // _PROMPT_MS)

    def describe(self) -> "Saying":
        game = self.session.game
        rules = game.rules
        if game.phase == THINKING:
            return words.WORKING
        code = words.Code(game.pending, rules)
        guess = Message("clue.colours", turn=words.turn_of(game), code=code)
        if self.draft.edited:
            return Message("clue.draft", guess=guess, clue=words.clue_message(self.draft.clue))
        if game.history.turns:
            again = Message("clue.again", guess=guess)
            return ["clue.doubt", again] if game.doubts == 1 else again
        think = Message("clue.think", rules=words.rules_message(rules))
        return [think, Message("clue.ask", guess=guess)]
