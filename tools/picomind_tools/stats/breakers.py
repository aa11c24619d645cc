"""Codebreakers with a desktop's memory."""

import copy
import os
import sys

from picomind.breakers.base import Breaker
from picomind.breakers.from_book import FromBook
from picomind.core.codes import NO_CODE
from picomind.core.limits import DESKTOP, HANDHELD, Limits
from picomind.core.plain_values import parse_guess
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.library.strategies import class_of, name_for, names_for, workspace_for
from picomind.text.errors import InputError
from picomind.text.words import key_name, quoted
from picomind_tools.io.errors import missing_lab, printable
from picomind_tools.jit.kernels import accelerate

INTERPRETED_CODES = 1296
"""Up to here CPython finds a move in a fraction of a second, which is less than Numba's import."""
_INTERPRETED_WORK = 100_000  # games times codes
_INTERPRETED_MARKS = 50_000  # guesses times codes


def _handheld_moves(rules: Rules) -> Limits:
    """Limits that give the handheld's moves, in larger steps and for longer games."""
    limits = copy.copy(HANDHELD)
    limits.step_pairs = DESKTOP.step_pairs
    if rules.listable:
        limits.turns = DESKTOP.turns
    return limits


def desk_workspace(rules: Rules, games: int = 1) -> Workspace:
    """For searching in about that many games. Starts Numba if they repay it, and never for 0.

    Listable rules are played exactly, unless they are large and Numba is not running. Then, and
    for rules too large to list, the moves are the handheld's.
    """
    if rules.positional:
        compiled = (
            rules.size * (rules.size + len(rules.others)) > _INTERPRETED_MARKS and accelerate()
        )
        return workspace_for(rules, DESKTOP if compiled else _handheld_moves(rules))
    small = rules.size <= INTERPRETED_CODES
    repaid = games > 0 and (not small or rules.size * games > _INTERPRETED_WORK)
    compiled = repaid and accelerate()
    exact = rules.listable and (small or compiled)
    return workspace_for(rules, DESKTOP if exact else _handheld_moves(rules))


def desk_breaker(rules: Rules, name: str, games: int = 1) -> Breaker:
    """The named strategy in a `desk_workspace`, or an InputError that says why it cannot play."""
    strategy = class_of(name, rules)  # before Numba is started for nothing
    breaker: Breaker = strategy(desk_workspace(rules, games))
    return breaker


def is_file_name(text: str) -> bool:
    return text.strip().lower().endswith(".py")


def chosen_strategy(text: str | None, rules: Rules) -> str:
    """The name of the one that `--strategy` asks for. A person's file is loaded."""
    if text is None:
        return name_for(None, rules)
    if key_name(text) not in ("best", *names_for(rules)) and os.path.isfile(text + ".py"):
        raise InputError(f"{quoted(text)} is not a strategy; for the file, say {text}.py")
    if is_file_name(text):
        from picomind_tools.stats.own_strategy import load_strategy

        load_strategy(text.strip())
    name = name_for(text.strip(), rules)
    class_of(name, rules)
    return name


def searches(name: str, opening: int, rules: Rules) -> bool:
    """Whether the strategy has to think in a game of its own, or can look every move up."""
    strategy = class_of(name, rules)
    if issubclass(strategy, FromBook):
        return opening != NO_CODE and not strategy.others
    return not is_file_name(name)  # whose thinking no kernel speeds up


def parse_opening(text: str | None, name: str, rules: Rules) -> int:
    """NO_CODE for None."""
    if text is None:
        return NO_CODE
    if not class_of(name, rules).takes_opening:
        raise InputError(f"{name} has a fixed opening; drop --opening or choose another strategy")
    return parse_guess(text, rules)


def caveats(breaker: Breaker) -> list[str]:
    """What to tell about the moves that a breaker has made."""
    lines = [breaker.notice] if breaker.notice else []
    if breaker.sampled:
        line = "some moves were chosen from samples, so they may differ from the exact strategy's"
        if breaker.rules.listable and breaker.workspace.limits.move_pairs:
            line += f"; {missing_lab('exact play')}"
        lines.append(line)
    return lines


def report_caveats(breaker: Breaker) -> None:
    """Print them on standard error."""
    for line in caveats(breaker):
        print(printable(line), file=sys.stderr)
