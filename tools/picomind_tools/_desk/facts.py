"""The facts of a position, as lines of English."""

import contextlib

from picomind.core._catalogue import Catalogue
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.game._facts import Fact
from picomind.ui._fact_words import fact_message


def fact_lines(facts: list[Fact], rules: Rules, history: History) -> list[str]:
    with contextlib.closing(Catalogue()) as catalogue:
        return [catalogue.text(fact_message(fact, rules, history)) for fact in facts]
