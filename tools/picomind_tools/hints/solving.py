"""One game against a known secret, with the reason for each guess."""

import contextlib
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from picomind.breakers.base import CANONICAL
from picomind.core.candidates import Candidates
from picomind.core.codes import exact_of, misplaced_of
from picomind.core.history import History
from picomind.core.notation import format_clue, format_code, parse_code
from picomind.core.rules import Rules
from picomind_tools.io.progress import working
from picomind_tools.stats import breakers
from picomind_tools.stats.advice import Left, find, who_played, why
from picomind_tools.stats.games import Referee

if TYPE_CHECKING:
    from picomind_tools.hints.marked import DeskGame


class SolvedRow(NamedTuple):
    guess: str
    clue: str
    data: dict[str, Any]
    """The clue, for JSON."""
    remark: str


def _remark(left: Left, reason: str) -> str:
    return f"  {left} left ({reason})"


def _remarks(candidates: Candidates, rows: Sequence[tuple[int, int]]) -> list[str]:
    """For each row but the winning one: the codes left after it, and why it was played."""
    history = History(len(rows))
    left = find(candidates, history)
    remarks = []
    for guess, clue in rows[:-1]:
        reason = why(candidates, guess)
        history.add(guess, clue)
        if left != Left(1, True):
            left = find(candidates, history)
        remarks.append(_remark(left, reason))
    return [*remarks, ""]


def counted_game(
    rules: Rules,
    secret: str,
    strategy: str | None,
    opening: str | None,
    seed: int | None,
    with_remarks: bool,
) -> tuple[str, list[SolvedRow]]:
    """The strategy that really played, and the rows."""
    code = parse_code(secret, rules)
    name = breakers.chosen_strategy(strategy, rules)
    first = breakers.parse_opening(opening, name, rules)
    games = 1 if breakers.searches(name, first) else 0
    with (
        working("Solving"),
        contextlib.closing(breakers.desk_breaker(rules, name, games)) as breaker,
    ):
        breaker.new_game(CANONICAL if seed is None else seed, first)
        played = Referee(breaker).play(code)
        candidates = breaker.workspace.candidates
        remarks = _remarks(candidates, played) if with_remarks else [""] * len(played)
    breakers.report_caveats(breaker)
    rows = []
    for (guess, clue), remark in zip(played, remarks, strict=True):
        data = {"exact": exact_of(clue), "misplaced": misplaced_of(clue)}
        rows.append(SolvedRow(format_code(guess, rules), format_clue(clue), data, remark))
    return who_played(breaker, name), rows


def marked_game(
    game: "DeskGame", secret: str, strategy: str | None, opening: str | None
) -> tuple[str, list[SolvedRow]]:
    name, player = game.player_named(strategy, opening)
    with working("Solving"):
        played = game.play(player, parse_code(secret, game.rules))
    for line in game.caveats():
        print(line, file=sys.stderr)
    codes, rows = game.secrets(), []
    for guess, marks in played:
        reason, codes = game.reason(guess, codes), game.fitting([(guess, marks)], codes)
        remark = "" if marks == game.win else _remark(Left(len(codes), True), reason)
        shown = format_code(guess, game.rules), game.plain_clue(marks)
        rows.append(SolvedRow(*shown, game.clue_data(marks), remark))
    return name, rows
