"""The facts of a position, as lines of English."""

import contextlib

from picomind.analysis.facts import Fact
from picomind.core.rules import Rules
from picomind.core.spelling import COLOUR_NAMES
from picomind.text.catalogue import Catalogue
from picomind.ui.fact_words import fact_message, names_colours


def fact_lines(facts: list[Fact], rules: Rules, rows: list[tuple[int, int]]) -> list[str]:
    with contextlib.closing(Catalogue()) as catalogue:
        return [catalogue.text(fact_message(fact, rules, rows, rules.positional)) for fact in facts]


def colour_key(rules: Rules) -> str:
    """For facts that name the colours, beside codes that have digits."""
    if rules.symbols or not names_colours(rules):
        return ""
    names = enumerate(COLOUR_NAMES[: rules.colours])
    return f" ({', '.join(f'{digit} {name}' for digit, name in names)})"
