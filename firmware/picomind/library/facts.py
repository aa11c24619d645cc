"""The facts of any history, outside a game: for the library and the desk."""

from picomind.analysis.facts import ANYWHERE, Fact, find_facts, useful
from picomind.core.buffers import FACT_ROWS
from picomind.core.limits import DESKTOP, HANDHELD
from picomind.core.rules import Rules
from picomind.core.spelling import DIGITS
from picomind.native import ON_PICO
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.analysis.facts import Rows

_MOST_CODES = HANDHELD.listed if ON_PICO else DESKTOP.listed
_MOST_ROWS = FACT_ROWS if ON_PICO else 14


def facts_of(rows: "Rows", rules: Rules) -> "list[Fact]":
    """The useful ones, in the order in which asking why gives them. Raises InputError."""
    if rules.words or rules.size > _MOST_CODES:
        raise InputError("facts are only for games of colours with at most %d codes" % _MOST_CODES)
    return list(useful(find_facts(rules, rows, rules.positional, _MOST_ROWS), [], rules))


def fact_data(fact: Fact, rules: Rules) -> "dict[str, Any]":
    """Its colour is written as in a code, and its place and rows count from 1."""
    return {
        "colour": (rules.symbols.names if rules.symbols else DIGITS)[fact.colour],
        "place": None if fact.place == ANYWHERE else fact.place + 1,
        "present": fact.present,
        "rows": [row + 1 for row in fact.rows],
    }
