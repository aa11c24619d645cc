"""The game is over. In a match, its last row and the score take turns."""

from picomind.game import moves
from picomind.game.phases import SOLVED
from picomind.game.progress import MOST_STARS
from picomind.memory import Borrowing
from picomind.native import const
from picomind.text.message import Message, term
from picomind.ui import words
from picomind.ui.actions import BACK, CONFIRM, HINT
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
        self._stars = self._crown = b""
        self.pending = False
        if self.session.game.has_review() and not self.session.device_guesses():
            self._review = self.session.game.review  # now, as `back` asks for it within a tick
        if self.session.setup.level:
            with Borrowing():
                from picomind.ui.glyphs import CROWN, STAR
            self._stars, self._crown = STAR, CROWN

    def enter(self) -> None:
        self.keys = _HOLDER_KEYS if self.session.device_guesses() else _GUESSER_KEYS
        if self.session.game.can_go_on():
            self.keys = _OVERTIME_KEYS
        elif not self.session.game.has_review():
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
        if action == CONFIRM and session.game.can_go_on():
            return session.play(moves.GO_ON)
        if action == CONFIRM or action == HINT:
            return self.open("start")
        if action == BACK and self.session.device_guesses():
            return session.play(moves.UNDO)
        if action == BACK and self.keys is _LAST_KEYS:
            return self.open("home")
        if action == BACK:
            return session.play(moves.REVIEW, 0) or self.open("review")
        return self.open("browse")

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % (_TURN_MS // 2) < elapsed_ms

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        late = scene.age_ms % (2 * _TURN_MS) >= _TURN_MS // 2
        if self.session.stars() and late and not self.pending:
            self._draw_stars()
            return
        if self.session.in_match() and scene.age_ms // _TURN_MS & 1 and not self.pending:
            draw_score(scene, self.session)
            return
        row = last_row(self.session)
        draw_rows(scene, self.session, self.draft, row)
        if row == game.history.turns:
            scene.code(row, game.secret, STEADY)
        ink = GOOD if game.phase == SOLVED else BAD
        if self.session.device_guesses():
            ink = MAGENTA if game.phase == SOLVED else GOOD
        scene.bar(row, WAVE | (EXACT if self.session.both_ran_out() else ink))
        draw_touch(scene)

    def _draw_stars(self) -> None:
        """Two lights each. Where only the icon is seen, it is bronze, silver or gold.

        A crown makes all of it magenta.
        """
        stars, crowned = self.session.stars(), self.session.game.judge.crowned()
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
        if self.session.in_match():
            return self.result() + self._score() + [self._next_round()]
        return self.result() + self._level() + [self._next_game()]

    def _next_game(self) -> str:
        return "" if self.session.game.can_go_on() else "end.next"

    def _next_round(self) -> str:
        if self.session.game.can_go_on():
            return "end.round-or-more"
        if not self.session.guesser():
            return "end.swap"
        return "end.next-round" if self.session.winner() < 0 else "end.next"

    def _level(self) -> "list[Saying]":
        session = self.session
        level = session.setup.level
        if not level:
            return []
        if stars := session.stars():
            earned = Message("end.stars", level=level, par=session.progress.par, count=stars)
            return [earned, self._about_the_crown()]
        return ["end.duel" if session.game.phase == SOLVED else Message("end.again", level=level)]

    def _about_the_crown(self) -> "Saying":
        session = self.session
        crowned = session.game.judge.crowned()
        if session.round:
            return "crown.won" if crowned else "crown.duel"
        if session.game.given:
            return "crown.won" if crowned else "crown.puzzle"
        name = "crown.cheater" if session.played.cheat else "crown.needs"
        count = session.game.judge.crown_within()
        needs = Message(name, count=count) if count else ""
        return [needs, "crown.won" if crowned else "crown.missed"]

    def result(self) -> "list[Saying]":
        game = self.session.game
        turns = game.history.turns
        if game.phase == SOLVED:
            code = words.Code(game.history.guesses[turns - 1], game.rules)
            if game.given:
                return [Message("end.puzzle", code=code)]
            name = "end.i-found" if self.session.device_guesses() else "end.found"
            return [Message(name, code=code, count=turns)]
        if self.session.both_ran_out():
            return [Message("end.both-lost", count=game.rules.limit)]
        if self.session.device_guesses():
            offers = game.can_go_on() and not self.session.in_match()
            return ["end.i-lost", "end.offer"] if offers else ["end.i-lost"]
        name = "end.gave-up" if game.resigned else "end.lost"
        secret = words.Code(game.secret, game.rules)
        return [Message(name, row=words.row_of(game, turns - 1), code=secret)]

    def _needed(self, result: int) -> Message:
        found = self.session.found_in(result)
        return Message("end.guesses", count=result) if found else Message("end.not-found")

    def _score(self) -> "list[Saying]":
        session = self.session
        sides = [term("side", name) for name in session.mode.sides]
        sentences: list[Saying] = []
        if session.guesser() == 1 and not session.both_ran_out():
            needed = self._needed(session.first_result), self._needed(session.result())
            sentences.append(
                Message(
                    "end.counts", first=sides[0], second=sides[1], one=needed[0], other=needed[1]
                )
            )
        if session.tied():
            sentences.append("end.tie")
        sentences.append(
            Message(
                "end.score",
                first=sides[0],
                first_points=session.score(0),
                second=sides[1],
                second_points=session.score(1),
            )
        )
        if session.winner() >= 0:
            sentences.append(Message("end.match", side=sides[session.winner()]))
        return sentences
