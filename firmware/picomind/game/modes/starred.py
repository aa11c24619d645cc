"""What the levels and the daily puzzle share: another mode's game, played for three stars."""

from picomind.core.codes import NO_CODE
from picomind.game import moves
from picomind.game.fields import changed, fill
from picomind.game.mode_list import mode_class
from picomind.game.modes.base import Mode
from picomind.game.phases import DEVICE_HIDES, SOLVED
from picomind.game.progress import MOST_STARS
from picomind.game.setup import Setup
from picomind.native import const
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

_NEAR_PAR = const(2)


class Starred(Mode):
    has_stakes = has_own_rules = True
    kept = {"slips": 0, "hinted": 0, "wrong": NO_CODE}
    slips: int
    """Help, guesses taken back and wrong answers. Each costs a star."""
    hinted: int
    """The row, from 1, whose help has been paid for; or 0."""
    wrong: int
    """The last wrong answer, which is not paid for twice."""

    def play_as(self, played: Setup, par: int) -> None:
        self.played, self.par = played, par
        self.plain = plain = mode_class(played.mode)(self.session, played)
        self.holders, self.deals_rows, self.replay = plain.holders, plain.deals_rows, plain.replay

    def saved(self) -> "dict[str, Any]":
        return dict(self.plain.saved(), **changed(self, self.kept))

    def restore(self, saved: "dict[str, Any]") -> None:
        self.plain.restore(saved)
        self.round = self.plain.round
        fill(self, self.kept, saved)

    def deal(self) -> None:
        self.plain.deal()
        if self.game.chosen != NO_CODE:
            self.slips = max(1, self.slips)

    def refusal(self, move: int) -> str:
        refusal: str = self.plain.refusal(move)
        return refusal

    def objection(self, code: int) -> str:
        refusal: str = self.plain.objection(code)
        if refusal and code != self.wrong:
            self.wrong = code
            self.slip()
        return refusal

    def _costs_a_star(self, move: int) -> bool:
        """All help for one guess costs one star. In a puzzle, each fact costs one."""
        game = self.game
        helps = move == moves.HINT or (move == moves.WHY and not game.over())
        unpaid = helps and (game.given > 0 or self.hinted != game.history.turns + 1)
        return (unpaid or move == moves.UNDO) and game.holder == DEVICE_HIDES

    def charge(self, move: int) -> None:
        if self._costs_a_star(move):
            self.hinted = 0 if move == moves.UNDO else self.game.history.turns + 1
            self.slip()

    def slip(self) -> None:
        self.slips = min(self.slips + 1, MOST_STARS)

    def earned(self, guesses: int) -> int:
        """The stars for a code found in that many guesses."""
        over = guesses - self.par
        lost = 0 if over <= 0 else 1 if over <= _NEAR_PAR else 2
        return max(1, MOST_STARS - lost - self.slips)

    def stars(self) -> int:
        game = self.game
        return self.earned(game.history.turns - game.given) if game.phase == SOLVED else 0

    def prompt(self) -> "Saying":
        return self.standing() if self.game.given else ""

    def cost(self, move: int) -> "Saying":
        return "cost.star" if self._costs_a_star(move) and self.earned(0) > 1 else ""

    def standing(self) -> "Saying":
        if self.game.over() or not self.game.given:
            return ""
        left = Message("stars.left", count=self.earned(0))
        return [left, "stars.costs"] if self.earned(0) > 1 else left
