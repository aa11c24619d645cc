"""Makes the game that a mode asks for, with all that thinks for it."""

from picomind.breakers import check_strategy, default_strategy
from picomind.core.buffers import Buffers
from picomind.core.codes import NO_CODE
from picomind.core.limits import HANDHELD
from picomind.core.rules import MAX_TURNS, POSITIONAL, Rules
from picomind.core.workspace import Workspace
from picomind.game.game import Game
from picomind.game.modes.base import Mode
from picomind.game.phases import PLAYER_HOLDS
from picomind.native import const
from picomind.text.errors import input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ROWS_WITH_OVERTIME = const(40)  # every row costs heap, and no sensible strategy needs more


def make_game(
    mode: Mode, rules: Rules, buffers: Buffers, open_book: "Callable[[str], Any]"
) -> Game:
    limits = HANDHELD.with_turns(max(rules.limit or MAX_TURNS, _ROWS_WITH_OVERTIME))
    workspace = Workspace(rules, limits, open_book, buffers)
    game = Game(workspace, mode.played, mode.holders)
    game.replay = mode.replay
    return game


def check_playable(mode: Mode, rules: Rules) -> None:
    setup = mode.played
    mode.check(rules)
    if setup.clues == POSITIONAL and PLAYER_HOLDS in mode.holders:
        raise input_error("bad.positional", mode=setup.mode)
    if setup.clues == POSITIONAL and setup.cheat:
        raise input_error("bad.cheat")
    if setup.strategy or setup.opening != NO_CODE:  # the usual one plays any rules
        name = setup.strategy or default_strategy(rules)
        takes_opening = check_strategy(name, rules).takes_opening
        if setup.opening != NO_CODE and not (takes_opening and rules.allows(setup.opening)):
            raise input_error("bad.opening", strategy=name)


def close_words(rules: Rules) -> None:
    if rules.dictionary:
        rules.dictionary.file.close()
