"""The player makes up a guess."""

from picomind.core.notation import format_code
from picomind.game import moves
from picomind.ui import _words as words
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT
from picomind.ui._rows import draw_rows
from picomind.ui._scene import CLUES, DIM, GOOD, PEGS, REPEATS_LAST, STAYS, WAITING, WAVE
from picomind.ui._screen import Screen


class Guess(Screen):
    keys = (
        (ACROSS, "peg"),
        (AMOUNT, "colour"),
        ((CONFIRM,), "guess"),
        ((HINT,), "hint"),
        ((BACK,), "earlier rows"),
    )

    def handle(self, action: int) -> str:
        game = self.session.game
        if action == CONFIRM:
            return self.submit(self.draft.code)
        if action == HINT:
            return self.session.play(moves.HINT)
        if action == BACK and game.history.turns:
            return self.open("browse")
        if action == BACK:
            return self.open("home") if self.session.build.has_home else "There is no earlier row."
        self.draft.edit_code(action, game.rules)
        return ""

    def draw(self) -> None:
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
        if row and draft.code == game.history.guesses[row - 1]:
            scene.alone = REPEATS_LAST
        left = game.remaining
        if self.session.preferences.coach and left:
            scene.bar(row, GOOD | DIM, 4 if left > 99 else 3 if left > 9 else min(left, 2))

    def describe(self) -> str:
        game = self.session.game
        draft = self.draft
        if game.hinting():
            return words.THINKING
        if not draft.edited:
            return self._prompt()
        if draft.code == game.hint and game.rules.symbols:
            return "Hint: " + format_code(game.hint, game.rules)
        if draft.code == game.hint:
            return "Hint: %s, %s" % (
                format_code(game.hint, game.rules),
                draft.code_text(game.rules),
            )
        return "Guess %s: %s" % (words.turn_text(game), draft.code_text(game.rules))

    def _prompt(self) -> str:
        session = self.session
        game = session.game
        if game.given:
            rows = "; ".join(words.row_text(game, row) for row in range(game.given))
            text = "Puzzle %s: one code fits (%s). %s." % (session.game_id(), game.rules, rows)
        elif game.history.turns:
            text = words.row_text(game, game.history.turns - 1) + "."
        elif name := session.game_id():
            text = "Game %s: find my code (%s)." % (name, game.rules)
        else:
            text = "Hidden. Player %d, find the code (%s)." % (1 + (session.round & 1), game.rules)
        if session.setup.level and game.history.turns == game.given:
            duel = " A duel." if session.keeps_score() else ""
            text = "Level %d, par %d.%s %s" % (
                session.setup.level,
                session.progress.par,
                duel,
                text,
            )
        if session.preferences.coach:
            if not game.remaining:
                return ""
            at_least = "" if game.counted else "At least "
            text += " %s%s left." % (at_least, words.count(game.remaining, "code"))
        return "%s Guess %s?" % (text, words.turn_text(game))
