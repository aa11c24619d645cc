"""The facts of the game that is being played. Allocates."""

from picomind.analysis.facts import Fact, find_facts, rows_of, useful
from picomind.core.buffers import FACT_ROWS, Buffers
from picomind.game.game import Game


def _all_facts(game: Game, buffers: Buffers) -> "list[Fact]":
    rows = rows_of(game.history, game.marker)
    return find_facts(game.rules, rows, bool(game.marker), FACT_ROWS, buffers.table)


def chain(game: Game, buffers: Buffers) -> "list[Fact]":
    """All that asking why would give from the start. It is not counted as help."""
    return list(useful(_all_facts(game, buffers), [], game.rules))


def tell_fact(game: Game, buffers: Buffers) -> str:
    """Make the next useful one the game's `fact`, or return why not."""
    told = list(game.told)
    for fact in useful(_all_facts(game, buffers), told, game.rules):
        game.told, game.fact = tuple(told), fact
        game.assisted = game.assisted or not game.over()
        return ""
    return "no.why-more"
