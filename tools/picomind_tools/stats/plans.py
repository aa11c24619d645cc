"""Which trials a request for statistics means, or why it is refused."""

from collections.abc import Sequence

from picomind.core.codes import NO_CODE
from picomind.core.rules import MAX_LISTED, Rules
from picomind.library.positions import secrets_of
from picomind.library.strategies import class_of, names_for
from picomind.text.errors import InputError
from picomind_tools.io.errors import missing_lab
from picomind_tools.jit.kernels import accelerate
from picomind_tools.stats.breakers import (
    INTERPRETED_CODES,
    chosen_strategy,
    is_file_name,
    parse_opening,
    searches,
)
from picomind_tools.stats.partitions import distinct_openings
from picomind_tools.stats.trials import Trial

_MAX_RANKED_GAMES = 1296 * 1296
_INTERPRETED_GAMES = 16 * 1296
_SUGGESTED_SAMPLE = 500


def means_all(names: Sequence[str]) -> bool:
    return any(name.strip().lower() == "all" for name in names)


def _can_play(name: str, rules: Rules, forced_opening: bool) -> bool:
    try:
        return bool(class_of(name, rules).takes_opening or not forced_opening)
    except InputError:
        return False


def _strategies(rules: Rules, names: Sequence[str], forced_opening: bool) -> list[str]:
    if means_all(names):
        own = [chosen_strategy(name, rules) for name in names if is_file_name(name)]
        return own + [name for name in names_for(rules) if _can_play(name, rules, forced_opening)]
    return [chosen_strategy(name, rules) for name in names] or [chosen_strategy(None, rules)]


def _openings_to_rank(rules: Rules, name: str, games: int) -> Sequence[int]:
    """Every code, as even the breaking of a tie depends on their order.

    Only a book with a proven tree for each pattern of opening does not, over all the secrets.
    """
    strategy = class_of(name, rules)
    if not strategy.takes_opening:
        raise InputError(f"{name} has a fixed opening; choose another strategy")
    if getattr(strategy, "others", None) and games == rules.size:
        return distinct_openings(rules)
    if not rules.listable or (rules.size + len(rules.others)) * games > _MAX_RANKED_GAMES:
        remedy = "compare a few with --opening CODE --opening CODE"
        if rules.listable:
            remedy += f", or add --sample {_MAX_RANKED_GAMES // (rules.size + len(rules.others))}"
        raise InputError(f"{rules.size} openings are too many to rank for {name}; {remedy}")
    return sorted({*secrets_of(rules), *rules.others})


def plan(
    rules: Rules, names: Sequence[str], openings: Sequence[str], rank: bool, games: int
) -> list[Trial]:
    """The trials, each of `games` games. `names` and `openings` are as typed, and may be empty."""
    if games > MAX_LISTED:
        raise InputError(
            f"{rules} make {rules.size} secrets, and at most {MAX_LISTED} can be played; "
            f"add --sample {_SUGGESTED_SAMPLE}"
        )
    strategies = _strategies(rules, names, rank or bool(openings))
    if rank and len(strategies) > 1:
        raise InputError("--rank-openings is for one strategy at a time; name one with --strategy")
    trials = []
    for name in strategies:
        codes = [parse_opening(text, name, rules) for text in openings]
        if rank:
            codes = [*_openings_to_rank(rules, name, games), *codes]
        trials += [Trial(name, code) for code in codes or [NO_CODE]]
    trials = list(dict.fromkeys(trials))
    searched = games * sum(searches(trial.strategy, trial.opening, rules) for trial in trials)
    searched *= not rules.positional  # whose strategies take a sample instead
    if searched and rules.size > INTERPRETED_CODES and not accelerate():
        raise missing_lab(f"playing more than the classic {INTERPRETED_CODES} codes in bulk")
    if searched > _INTERPRETED_GAMES and not accelerate():
        raise missing_lab(f"playing {searched} games")
    return trials
