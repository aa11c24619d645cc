"""The rows are given, and just one code fits them all."""

from picomind.core.limits import HANDHELD
from picomind.core.rules import POSITIONAL, Rules
from picomind.game import moves
from picomind.game.modes.base import Mode
from picomind.text.errors import input_error


class Puzzle(Mode):
    choice = "puzzle"
    icon = ".###. #...# ..##. ..... ..#.."
    film = "rrggW--- bbyyWA-- mrcgAA-- ::::...."
    takes_secret = False
    deals_rows = True
    kept = {"slips": 0}
    slips: int
    """Not 0 once there has been a wrong answer or a fact."""

    def check(self, rules: Rules) -> None:
        if rules.words or rules.size > HANDHELD.listed:
            raise input_error("bad.puzzle")
        if self.played.clues == POSITIONAL:
            raise input_error("bad.positional", mode=self.played.mode)

    def deal(self) -> None:
        from picomind.analysis.puzzles import make_puzzle

        game, buffers, grade = self.game, self.session.buffers, self.played.grade
        rules, history = game.rules, game.history
        game.give(make_puzzle(rules, grade, game.seed, history, buffers.table, buffers.clues)[0])

    def refusal(self, move: int) -> str:
        if move == moves.UNDO:
            return "no.undo-puzzle"
        return "no.hint-puzzle" if move == moves.HINT else ""

    def objection(self, code: int) -> str:
        if code == self.game.secret:
            return ""
        self.slips = 1
        return "no.answer"

    def charge(self, move: int) -> None:
        if move == moves.WHY:
            self.slips = 1
