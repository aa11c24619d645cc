"""Why a round cannot take a move, in any mode: a message's name, or "". This never allocates."""

from picomind.core.rules import Rules
from picomind.game import moves
from picomind.game.phases import CLUE, GUESS, PLAYER_HOLDS, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WAITING_FOR = (
    "wait.secret",
    "wait.guess",
    "wait.answer",
    "wait.thought",
    "wait.clue",
    "wait.mend",
    "wait.over",
    "wait.over",
)
"""For each phase, the reason to refuse whatever belongs to another."""


def code_refusal(rules: Rules, code: int) -> str:
    if rules.allows(code):
        return ""
    if rules.dictionary:
        return "no.word"
    return "no.code" if rules.repeats else "no.repeats"


def refusal_of(game: "Any", move: int, value: int = 0, row: int = 0) -> str:
    """For any move within a game but WHY, which `game/why_refusal.py` judges."""
    waiting = WAITING_FOR[game.phase]
    if move == moves.GUESS or move == moves.INSIST or move == moves.HIDE:
        due = game.phase == (SECRET if move == moves.HIDE else GUESS)
        return code_refusal(game.rules, value) if due else waiting
    if move == moves.CLUE:
        return _clue_refusal(game.rules, value) if game.phase == CLUE else waiting
    if move == moves.CORRECT or move == moves.CORRECT_ALL:
        if game.holder != PLAYER_HOLDS:
            return "no.correction"
        if move == moves.CORRECT_ALL:
            return code_refusal(game.rules, value)
        return _clue_refusal(game.rules, value) if 0 <= row < game.history.turns else "no.row"
    if move == moves.GO_ON:
        return "" if game.can_go_on() else waiting
    if move == moves.REVIEW:
        return _review_refusal(game, value)
    if move == moves.UNDO:
        due = game.phase == GUESS or game.holder == PLAYER_HOLDS
        return ("" if game.history.turns else "no.undo") if due else waiting
    if move != moves.HINT and move != moves.RESIGN:
        return "" if move == moves.PREFER else "no.move"
    if game.phase != GUESS:
        return waiting
    return "no.resigning" if move == moves.RESIGN and not game.history.turns else ""


def _clue_refusal(rules: Rules, clue: int) -> str:
    return "" if rules.allows_clue(clue) else "no.clue"


def _review_refusal(game: "Any", row: int) -> str:
    if not game.over() or game.holder == PLAYER_HOLDS:
        return "no.review"
    if not game.has_review():
        return "no.review-kind"
    return "" if 0 <= row < game.history.turns else "no.row"
