"""One game against a known secret, with the reason for each guess."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from picomind.breakers.base import CANONICAL
from picomind.core.notation import parse_code
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.library.referee import Referee
from picomind_tools.io.progress import working
from picomind_tools.stats import breakers
from picomind_tools.stats.advice import Left, find, who_played, why


class Solved(NamedTuple):
    strategy: str
    """The one that really played."""
    rows: Sequence[tuple[int, int]]
    remarks: list[str]


def _remarks(workspace: Workspace, rows: Sequence[tuple[int, int]]) -> list[str]:
    """For each row but the winning one: the codes left after it, and why it was played."""
    history, candidates = workspace.new_history(), workspace.candidates
    left = find(candidates, history)
    remarks = []
    for guess, clue in rows[:-1]:
        reason = why(candidates, guess)
        history.add(guess, clue)
        if left != Left(1, True):
            left = find(candidates, history)
        remarks.append(f"  {left} left ({reason})")
    return [*remarks, ""]


def solve(
    rules: Rules,
    secret: str,
    strategy: str | None,
    opening: str | None,
    seed: int | None,
    with_remarks: bool,
) -> Solved:
    code = parse_code(secret, rules)
    name = breakers.chosen_strategy(strategy, rules)
    first = breakers.parse_opening(opening, name, rules)
    games = 1 if breakers.searches(name, first, rules) else 0
    with (
        working("Solving"),
        contextlib.closing(breakers.desk_breaker(rules, name, games)) as breaker,
    ):
        breaker.new_game(CANONICAL if seed is None else seed, first)
        rows = Referee(breaker).play(code)
        remarks = _remarks(breaker.workspace, rows) if with_remarks else []
    breakers.report_caveats(breaker)
    return Solved(who_played(breaker, name), rows, remarks)
