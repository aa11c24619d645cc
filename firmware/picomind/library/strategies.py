"""The strategies, by their names, for either kind of clue and for hard rules."""

from picomind import breakers
from picomind.breakers.base import CANONICAL, Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.limits import Limits
from picomind.core.rules import ALPHABET, Rules
from picomind.core.workspace import Workspace
from picomind.text.errors import InputError
from picomind.text.words import key_name, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_POSITIONAL = ("lookahead", "most-parts")


def names_for(rules: Rules) -> "tuple[str, ...]":
    return _POSITIONAL if rules.positional else breakers.STRATEGIES


def name_for(text: "str | None", rules: Rules) -> str:
    """The one that a person means. With no text, or `best`, it is the strongest."""
    if text is None or key_name(text) == "best":
        if rules.positional:
            return _POSITIONAL[0]
        return (breakers.live_strategy if rules.hard else breakers.default_strategy)(rules)
    if text in breakers._OWN or not rules.positional:  # noqa: SLF001
        return breakers.strategy_name(text)
    if key_name(text) not in _POSITIONAL:
        raise InputError(
            "%s does not play positional clues; choose %s, or one of your own"
            % (quoted(text), " or ".join(_POSITIONAL))
        )
    return key_name(text)


def class_of(name: str, rules: Rules) -> "Any":
    """Or an InputError that says why it cannot play these rules."""
    if rules.positional and name in _POSITIONAL:
        from picomind.library.marked_strategies import LookingAhead, MostParts

        return LookingAhead if name == _POSITIONAL[0] else MostParts
    strategy = breakers.check_strategy(name, rules)
    if rules.hard and not strategy.plays_hard:
        raise InputError(
            "%s makes guesses that do not fit, which hard rules forbid; try %s"
            % (name, name_for(None, rules))
        )
    return strategy


def workspace_for(rules: Rules, limits: Limits) -> Workspace:
    if rules.colours > ALPHABET:  # so that it weighs as many words as it does of a to z
        limits = limits.with_turns(limits.turns)
        limits.columns *= 2
    if not rules.positional:
        return Workspace(rules, limits)
    from picomind.library.marked import MarkedWorkspace

    return MarkedWorkspace(rules, limits)


def join_game(
    breaker: Breaker, rows: "list[tuple[int, int]]", seed: int = CANONICAL, opening: int = NO_CODE
) -> History:
    """Ready it for rows that were played elsewhere. A book may have a part for their opening."""
    history = breaker.workspace.new_history()
    if len(rows) > len(history.clues):
        raise InputError("a game has at most %d rows, and this has more" % len(history.clues))
    for guess, clue in rows:
        history.add(guess, clue)
    breaker.new_game(seed, rows[0][0] if rows and hasattr(breaker, "others") else opening)
    return history
