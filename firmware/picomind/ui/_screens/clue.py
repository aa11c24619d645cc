"""The device thinks of a guess, and the player gives it a clue."""

from picomind.core._memory import Borrowing
from picomind.core._native import const
from picomind.core.notation import format_clue, format_code
from picomind.game import moves
from picomind.game.game import THINKING
from picomind.ui import _words as words
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows, draw_touch
from picomind.ui._scene import (
    BLINK,
    CYAN,
    DIM,
    EXACT,
    FAINT,
    FIELD,
    MISPLACED,
    STEADY,
    WAITING,
    WAVE,
)
from picomind.ui._screen import Screen

_PROMPT_MS = const(400)
_RISING = bytes((FAINT, FAINT, DIM, STEADY))


class Clue(Screen):
    keys = (
        (AMOUNT, "exact (white)"),
        (ACROSS, "misplaced (amber)"),
        ((CONFIRM,), "confirm"),
        ((BACK,), "take back"),
    )

    def prepare(self) -> None:
        self.pending = False
        self._icons: tuple[bytes, ...] = ()
        if self.session.build.shows_signs and not self.session.build.keypad:  # whose keys show it
            with Borrowing():
                from picomind.ui._glyphs import RIGHT, TICK, UP
            self._icons = (UP, RIGHT, TICK)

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

    def _prompts(self) -> bool:
        return bool(self._icons and not self.session.game.history.turns)

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self._prompts() and self.scene.age_ms % _PROMPT_MS < elapsed_ms

    def _draw_prompt(self, frame: int) -> None:
        """As in the lesson: a light brightens for `up`, runs for `right`, and blinks for `ok`."""
        scene = self.scene
        stage, step = frame // 4 % 3, frame % 4
        if self.draft.edited:
            if stage == 2:
                scene.banner, scene.icon_ink = self._icons[2], CYAN
                scene.clue(0, self.draft.clue, STEADY, CYAN | BLINK)
        elif stage == 1:
            scene.banner, scene.icon_ink = self._icons[0], EXACT | DIM
            scene.put(0, FIELD, EXACT | _RISING[step])
        elif stage == 2:
            scene.banner, scene.icon_ink = self._icons[1], MISPLACED
            scene.put(0, FIELD + min(step, scene.width - 1), MISPLACED)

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
            if self._prompts():
                self._draw_prompt(scene.age_ms // _PROMPT_MS)

    def describe(self) -> str:
        game = self.session.game
        if self.pending:
            return words.THINKING
        text = "My guess %s is %s" % (words.turn_text(game), format_code(game.pending, game.rules))
        if not (game.rules.words or game.rules.symbols):
            text += " (%s)" % " ".join(words.peg_names(game.pending, game.rules))
        if self.draft.edited:
            return "%s: %s?" % (text, format_clue(self.draft.clue))
        text += ". How many exact, how many misplaced?"
        return text if game.history.turns else "Think of a code (%s). %s" % (game.rules, text)
