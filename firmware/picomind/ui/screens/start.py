"""Starts the game that the draft asks for, or the next. If one is begun, it asks first.

It is small, so the screen that led here has given its memory back before the game is built.
"""

from picomind.game import moves
from picomind.game.session import Session
from picomind.memory import MOMENT, end
from picomind.native import const
from picomind.text.errors import InputError
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import BACK, CONFIRM, HINT
from picomind.ui.rows import draw_rows
from picomind.ui.scene import BAD, BLINK, CLUES, KEEP_OR_LEAVE, STAYS, WAITING, WAVE
from picomind.ui.score import draw_score
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_TURN_MS = const(2400)  # for the score of a match, and for its game


def losses(session: Session) -> "list[Saying]":
    """What it would cost to leave the game now."""
    found: list[Saying] = []
    if record := session.record_at_stake():
        streak = record.streak if record is session.record else 0
        found.append(Message("leave.streak", count=streak) if streak else "leave.loss")
    if session.mode.loss and (session.mode.round or session.game.over()):
        found.append(session.mode.loss)
    return found or ["leave.unfinished"]


class StartScreen(Screen):
    keys = (((CONFIRM,), "key.leave"), ((BACK,), "key.stay"))
    outlasts_moves = True

    def prepare(self) -> None:
        self.pending = not (self.session.would_drop(self.draft.wanted[0]) and self._is_playable())
        self._banner = b""
        if not self.pending:
            from picomind.ui.glyphs import QUESTION
            from picomind.ui.signs import banner

            self._banner = banner(QUESTION, self.catalogue.text("leave.sign"))

    def _is_playable(self) -> bool:
        """Otherwise it is refused without a question. The console has no room to check that."""
        move, wanted, _ = self.draft.wanted
        try:
            return not (self.draft.typed and move == moves.NEW_GAME) or bool(
                self.session.check(wanted)
            )
        except InputError:
            return False
        finally:
            end(MOMENT)

    def state(self) -> int:
        return int(self.pending)

    def resume(self, state: int) -> None:
        self.pending = self.pending or state == 1

    def handle(self, action: int) -> str:
        if action == CONFIRM or action == HINT:
            self.pending = True
        elif not self.pending:
            self.close()
        return ""

    def enter(self) -> None:
        self.scene.age_ms = 0

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % _TURN_MS < elapsed_ms and not self.pending:
            self.scene.stale = True

    def serve(self) -> "Saying":
        if not self.pending or self.scene.stale:
            return ""
        session = self.session
        move, wanted, secret = self.draft.wanted
        newcomer, quietly = session.progress.newcomer, self.draft.typed or bool(session.aside)
        try:
            session.play(move, wanted, secret)
        except InputError as error:
            self.close()
            return words.sorry(error)
        if move == moves.ERASE:
            return self.open("lesson")
        mode, rules = session.mode, session.game.rules
        if newcomer and mode.level == 1:  # which the lesson has just explained
            session.progress.unexplained, quietly = False, True
        if quietly:
            return self.close()
        if mode.level and not (mode.round or (wanted and wanted.level)):
            return self.open("ladder")
        if (wanted or session.device_guesses()) and not (rules.words or rules.digits):
            return self.open("intro")
        return self.close()

    def draw(self) -> None:
        scene = self.scene
        if self.pending:
            scene.sign(b"", 0)
            scene.flood(WAITING | WAVE)
            return
        session = self.session
        if session.mode.sides and not scene.age_ms // _TURN_MS & 1:
            draw_score(scene, session)
        else:
            draw_rows(scene, session, self.draft, max(0, session.game.history.turns - 1))
            scene.leading = CLUES | STAYS
            scene.bar(scene.focus, BAD | BLINK)
            scene.banner, scene.icon_ink = self._banner, BAD
        scene.entry = KEEP_OR_LEAVE

    def describe(self) -> "Saying":
        return "" if self.pending else ["leave", losses(self.session), "leave.how"]
