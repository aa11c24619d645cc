"""Two sides guess in turn, and whoever needs fewer guesses takes a point. Side 0 is first."""

from picomind.core.rules import MAX_TURNS
from picomind.game import moves
from picomind.game.modes.base import Mode
from picomind.game.phases import DEVICE_HIDES, LOST, PLAYER_HOLDS, SOLVED
from picomind.game.progress import POINTS_TO_WIN
from picomind.game.replay import Replay
from picomind.text.message import Message, term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying


class Match(Mode):
    choice = "match"
    icon = "#...# .#.#. ..#.. ##.## ##.##"
    film = "g......! gg....!! ggg..!!! gggg!!!!"
    holders: "tuple[int, ...]" = (DEVICE_HIDES, PLAYER_HOLDS)
    sides = ("you", "Pico")
    has_stakes = True
    loss = "leave.match"
    replay = Replay(PLAYER_HOLDS)
    no_help = "no.hint-match"

    def saved(self) -> "dict[str, Any]":
        match = [self.round] + self._points + [self.first_result]
        return {"match": match} if any(match) else {}

    def restore(self, saved: "dict[str, Any]") -> None:
        self.round, first, second, result = saved.get("match", (0, 0, 0, 0))
        self._points: list[int] = [first, second]
        self.first_result: int = result
        """The guesses that side 0 needed, while side 1 guesses."""

    def refusal(self, move: int) -> str:
        if move == moves.GO_ON and self.game.over():
            return "wait.over"
        if self.holder() == PLAYER_HOLDS:
            return ""
        if move == moves.UNDO:
            return "no.undo-match"
        return self.no_help if move == moves.HINT or move == moves.WHY else ""

    def _guesser(self) -> int:
        return self.round & 1

    def _limit(self) -> int:
        return self.game.rules.limit or MAX_TURNS

    def result(self) -> int:
        """The guesses that the finished round took; one more than the limit if it was lost.

        After a wrong clue, the device counts those that it would have needed without it.
        """
        game = self.game
        beyond = self._limit() + 1
        turns = game.needs if game.needs > 0 else game.history.turns
        return min(turns, beyond) if game.phase == SOLVED else beyond

    def _tied(self) -> bool:
        return self._guesser() == 1 and self.result() == self.first_result

    def drawn(self) -> bool:
        return self.holder() == PLAYER_HOLDS and self.game.phase == LOST and self._tied()

    def score(self, side: int) -> int:
        """With the point of a round that has just been decided."""
        if not (self._guesser() == 1 and self.game.decided()):
            return self._points[side]
        lead = self.result() - self.first_result
        won = lead < 0 if side else lead > 0
        return self._points[side] + 1 if won else self._points[side]

    def round_follows(self) -> bool:
        return max(self.score(0), self.score(1)) < POINTS_TO_WIN

    def end_round(self) -> None:
        self._points = [self.score(0), self.score(1)]
        self.first_result = self.result()
        self.round += 1

    def standing(self) -> "Saying":
        return [Message("match.rule", count=POINTS_TO_WIN), self.whose_turn()]

    def whose_turn(self) -> "Saying":
        if self.game.over():
            return ""
        turn = Message("match.turn", side=term("side", self.sides[self._guesser()]))
        if not self._guesser():
            return turn
        found = self.first_result <= self._limit()
        return [turn, Message("match.beat", count=self.first_result) if found else "match.find"]

    def _needed(self, result: int) -> Message:
        found = result <= self._limit()
        return Message("end.guesses", count=result) if found else Message("end.not-found")

    def verdict(self) -> "Saying":
        first, second = [term("side", name) for name in self.sides]
        points = self.score(0), self.score(1)
        sentences: list[Saying] = []
        if self._guesser() and not self.drawn():
            one, other = self._needed(self.first_result), self._needed(self.result())
            sentences = [Message("end.counts", first=first, second=second, one=one, other=other)]
        if self._tied():
            sentences.append("end.tie")
        score = Message(
            "end.score", first=first, first_points=points[0], second=second, second_points=points[1]
        )
        if self.round_follows():
            return sentences + [score, "end.next-round" if self._guesser() else "end.swap"]
        winner = first if points[0] > points[1] else second
        return sentences + [score, Message("end.match", side=winner), "end.next"]
