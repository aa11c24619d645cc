"""The game is over. In a match, its last row and the score take turns."""

from picomind.game import moves
from picomind.game.phases import SOLVED
from picomind.game.progress import MOST_STARS
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import BACK, CONFIRM, HINT
from picomind.ui.draft import NEXT_GAME
from picomind.ui.rows import draw_rows, draw_touch, last_row
from picomind.ui.scene import (
    BAD,
    DIM,
    EXACT,
    FAINT,
    GOOD,
    MAGENTA,
    ORANGE,
    PULSE,
    STEADY,
    WAITING,
    WAVE,
    YELLOW,
)
from picomind.ui.score import draw_score
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_TURN_MS = const(3200)
_MEDALS = bytes((ORANGE | DIM, EXACT | DIM, YELLOW))
_GUESSER_KEYS = (((CONFIRM,), "key.next"), ((BACK,), "key.review"))
_HOLDER_KEYS = (((CONFIRM,), "key.next"), ((BACK,), "key.undo-clue"))
_LAST_KEYS = _GUESSER_KEYS[:1]
_OVERTIME_KEYS = (((CONFIRM,), "key.overtime"), ((HINT,), "key.new"), _HOLDER_KEYS[1])


class EndingScreen(Screen):
    browses = True
    drops_early_presses = True
    shows_more = False
    """Whether it is one of the endings that extend this one."""

    def prepare(self) -> None:
        self.keys = _GUESSER_KEYS
        self.pending = False
        if self.session.game.has_review() and not self.session.device_guesses():
            self._review = self.session.game.review  # now, as `back` asks for it within a tick
        self._stars = self._crown = b""
        if self.session.mode.has_stakes or self.session.mode.stars():
            from picomind.ui.glyphs import CROWN, STAR

            self._stars, self._crown = STAR, CROWN

    def enter(self) -> None:
        self.keys = _HOLDER_KEYS if self.session.device_guesses() else _GUESSER_KEYS
        if not self.session.refusal(moves.GO_ON):
            self.keys = _OVERTIME_KEYS
        elif self.session.game.given and self.shows_more:
            self.keys = _LAST_KEYS
        self.react(0)

    def react(self, happened: int) -> None:
        game = self.session.game
        if self.pending and game.needs >= 0:
            self.scene.age_ms = 0
        self.pending = game.needs < 0
        if self.wrong_row() >= 0 and not (self.pending or self.shows_more):
            self.open("forgiven")

    def wrong_row(self) -> int:
        """That of a clue which the device has forgiven, or -1."""
        game = self.session.game
        if game.phase != SOLVED or not self.session.device_guesses():
            return -1
        return game.conflict(game.history.guesses[game.history.turns - 1])

    def told(self) -> None:
        game = self.session.game
        if game.given and game.resigned and not (self.shows_more or self.leads_to):
            self.open("solution")

    def handle(self, action: int) -> str:
        session = self.session
        if action == CONFIRM and self.keys is _OVERTIME_KEYS:
            return session.play(moves.GO_ON)
        if action == CONFIRM or action == HINT:
            self.draft.wanted, self.draft.typed = NEXT_GAME, False
            return self.open("start")
        if action == BACK and self.session.device_guesses():
            return session.play(moves.UNDO)
        if action == BACK and self.keys is _LAST_KEYS:
            return self.open("home")
        if action == BACK and session.game.given:
            return self.open("solution")
        if action == BACK:
            return session.play(moves.REVIEW, 0) or self.open("review")
        return self.open("browse")

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % (_TURN_MS // 2) < elapsed_ms

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        late = scene.age_ms % (2 * _TURN_MS) >= _TURN_MS // 2
        if self.session.mode.stars() and late and not self.pending:
            self._draw_stars()
            return
        if self.session.mode.sides and scene.age_ms // _TURN_MS & 1 and not self.pending:
            draw_score(scene, self.session)
            return
        row = last_row(self.session)
        draw_rows(scene, self.session, self.draft, row)
        if row == game.history.turns:
            scene.code(row, game.secret, STEADY)
        ink = GOOD if game.phase == SOLVED else BAD
        if self.session.device_guesses():
            ink = MAGENTA if game.phase == SOLVED else GOOD
        scene.bar(row, WAVE | (EXACT if self.session.mode.drawn() else ink))
        draw_touch(scene)

    def _draw_stars(self) -> None:
        """Two lights each. Where only the icon is seen, it is bronze, silver or gold.

        A crown makes all of it magenta.
        """
        stars, crowned = self.session.mode.stars(), self.session.mode.crowned()
        ink = MAGENTA if crowned else YELLOW
        self.scene.sign(
            self._crown if crowned else self._stars, ink if crowned else _MEDALS[stars - 1]
        )
        across, second = (1, 4) if self.session.build.keypad else (3, 1)
        for star in range(MOST_STARS):
            cell = ink | PULSE if star < stars else WAITING | FAINT
            self.scene.put(0, across * star, cell)
            self.scene.put(0, across * star + second, cell)

    def describe(self) -> "Saying":
        if self.pending:
            return words.WORKING
        needs = self.session.game.needs if self.session.device_guesses() else 0
        excused = Message("end.excused", count=needs) if needs else ""
        return [self.result(), excused, self.session.mode.verdict()]

    def result(self) -> "list[Saying]":
        game = self.session.game
        turns = game.history.turns
        if game.phase == SOLVED:
            code = words.Code(game.history.guesses[turns - 1], game.rules)
            if game.given:
                return [Message("end.puzzle", code=code)]
            name = "end.i-found" if self.session.device_guesses() else "end.found"
            return [Message(name, code=code, count=turns)]
        if self.session.mode.drawn():
            return [Message("end.both-lost", count=game.rules.limit)]
        if self.session.device_guesses():
            return ["end.i-lost"]
        name = "end.gave-up" if game.resigned else "end.lost"
        secret = words.Code(game.secret, game.rules)
        return [Message(name, row=words.row_of(game, turns - 1), code=secret)]
