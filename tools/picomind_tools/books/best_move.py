"""The proven best guess in one position."""

from collections.abc import Sequence

import numpy as np

from picomind.core.codes import NO_CODE
from picomind.core.rules import Rules
from picomind_tools.books.searcher import Searcher
from picomind_tools.books.tables import NO_GUESS, UNLIMITED
from picomind_tools.books.tree import Node


def best_move(
    rules: Rules, candidates: Sequence[int], left: int | None, guess: int = NO_CODE
) -> Node | None:
    """The tree of least total, or the least that starts with `guess`; None if `left` is too few."""
    with Searcher(rules, 1) as searcher:
        codes = np.array(sorted(map(searcher.index, candidates)), np.uint16)
        first = NO_GUESS if guess == NO_CODE else searcher.index(guess)
        return searcher.tree(codes, UNLIMITED if left is None else left, first)
