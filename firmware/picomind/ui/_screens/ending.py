"""The game is over. In a match, its last row and the score take turns."""

from picomind.core._memory import Borrowing
from picomind.core._native import const
from picomind.core.notation import format_code
from picomind.game import moves
from picomind.game._progress import MOST_STARS
from picomind.game.game import SOLVED
from picomind.game.session import POINTS_TO_WIN
from picomind.ui import _words as words
from picomind.ui._actions import BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows, draw_touch, last_row
from picomind.ui._scene import (
    BAD,
    DIM,
    EXACT,
    FAINT,
    FIELD,
    GOOD,
    MAGENTA,
    ORANGE,
    PULSE,
    SCORE,
    STEADY,
    WAITING,
    WAVE,
    YELLOW,
)
from picomind.ui._screen import Screen

_TURN_MS = const(3200)
_MEDALS = bytes((ORANGE | DIM, EXACT | DIM, YELLOW))
_GUESSER_KEYS = (((CONFIRM,), "next game"), ((BACK,), "review"))
_HOLDER_KEYS = (((CONFIRM,), "next game"), ((BACK,), "undo the clue"))
_LAST_KEYS = _GUESSER_KEYS[:1]
_OVERTIME_KEYS = (((CONFIRM,), "let it go on"), ((HINT,), "new game"), _HOLDER_KEYS[1])


class Ending(Screen):
    drops_early_presses = True

    def prepare(self) -> None:
        self.keys = _GUESSER_KEYS
        self._stars = b""
        if self.session.setup.level:
            with Borrowing():
                from picomind.ui._glyphs import STAR
            self._stars = STAR

    def enter(self) -> None:
        self.keys = _HOLDER_KEYS if self.session.device_guesses() else _GUESSER_KEYS
        if self.session.game.can_go_on():
            self.keys = _OVERTIME_KEYS
        elif self.session.game.given or self.session.game.marker:
            self.keys = _LAST_KEYS

    def handle(self, action: int) -> str:
        session = self.session
        if action == CONFIRM and session.game.can_go_on():
            return session.play(moves.GO_ON)
        if action == CONFIRM or action == HINT:
            dealt = session.setup.level or session.mode.gives_rows  # which allocates
            return self.open("start") if dealt else session.play(moves.NEXT_GAME)
        if action == BACK and self.session.device_guesses():
            return session.play(moves.UNDO)
        if action == BACK and self.keys is _LAST_KEYS:
            return self.open("home" if session.build.has_home else "browse")
        if action == BACK:
            return session.play(moves.REVIEW, 0) or self.open("review")
        return self.open("browse")

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % (_TURN_MS // 2) < elapsed_ms

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        if self.session.stars() and scene.age_ms % (2 * _TURN_MS) >= _TURN_MS // 2:
            self._draw_stars()
            return
        if self._in_match() and scene.age_ms // _TURN_MS & 1:
            self._draw_score()
            return
        row = last_row(self.session)
        draw_rows(scene, self.session, self.draft, row)
        if row == game.history.turns:
            scene.code(row, game.secret, STEADY)
        ink = GOOD if game.phase == SOLVED else BAD
        if self.session.build.keeps_green_for_the_player and self.session.device_guesses():
            ink = MAGENTA if game.phase == SOLVED else GOOD
        scene.bar(row, WAVE | ink)
        draw_touch(scene)

    def _in_match(self) -> bool:
        return self.session.keeps_score() and not self.session.setup.level

    def _draw_stars(self) -> None:
        """Two lights each. Where only the icon is seen, it is bronze, silver or gold."""
        stars = self.session.stars()
        self.scene.sign(self._stars, _MEDALS[stars - 1])
        across, second = (1, 4) if self.session.build.keypad else (3, 1)
        for star in range(MOST_STARS):
            cell = YELLOW | PULSE if star < stars else WAITING | FAINT
            self.scene.put(0, across * star, cell)
            self.scene.put(0, across * star + second, cell)

    def _draw_score(self) -> None:
        """Green for the side that guesses first, and red for the other."""
        self.scene.begin(SCORE, POINTS_TO_WIN, 0, 0)
        for side in range(2):
            score = self.session.score(side)
            effect = WAVE if self.session.winner() == side else STEADY
            for point in range(POINTS_TO_WIN):
                cell = (BAD if side else GOOD) | (effect if point < score else FAINT)
                self.scene.put(0, FIELD * side + point, cell)

    def describe(self) -> str:
        return self._result() + (self._score() if self._in_match() else self._level())

    def _level(self) -> str:
        session = self.session
        level, stars = session.setup.level, session.stars()
        if stars:
            par = session.progress.par
            return " Level %d, par %d: %s." % (level, par, words.count(stars, "star"))
        if session.game.phase == SOLVED:
            return " Now I find yours." if level else ""
        return " Try level %d again, with a new code." % level if level else ""

    def _result(self) -> str:
        game = self.session.game
        turns = game.history.turns
        if game.phase == SOLVED:
            code = format_code(game.history.guesses[turns - 1], game.rules)
            if game.given:
                return "Solved! %s fits every row." % code
            who = "I found your code" if self.session.device_guesses() else "You found the code"
            return "Solved! %s, %s, in %s." % (who, code, words.count(turns, "guess"))
        if self.session.device_guesses():
            offer = " Shall I go on? For yes, ok. For no, hold ok or type new."
            return "I am out of guesses, so you win." + (offer if game.can_go_on() else "")
        return "%s. %s: the code was %s." % (
            words.row_text(game, turns - 1),
            "You gave up" if game.resigned else "Out of guesses",
            format_code(game.secret, game.rules),
        )

    def _score(self) -> str:
        session = self.session
        names = session.mode.sides
        text = " Score: %s %d, %s %d." % (names[0], session.score(0), names[1], session.score(1))
        if session.round & 1 and session.result() == session.first_result:
            text = " That is a tie." + text
        if session.winner() >= 0:
            text += " The match goes to %s." % names[session.winner()]
        return text
