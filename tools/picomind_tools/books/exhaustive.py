"""The top of the exhaustive search, which shares out the classes of each opening among threads.

The nearer a bound is to the true cost, the harder it is to prove. So to refute an opening, each of
its classes is asked to prove only a share of what is missing, round after round.
"""

import math
from collections.abc import Callable

from picomind_tools.books.searcher import Searcher
from picomind_tools.books.tables import IMPOSSIBLE, one_less
from picomind_tools.books.tree import Node


class _Opening:
    def __init__(self, searcher: Searcher, guess: int, left: int) -> None:
        self._searcher = searcher
        self._guess = guess
        self._left = one_less(left)
        self._classes = searcher.split(searcher.everything, guess)
        self._costs = {
            clue: searcher.floor(codes, self._left) for clue, codes in self._classes.items()
        }
        """By clue: a lower bound, which is the cost itself once the clue is among `_replies`."""
        self._replies: dict[int, int] = {}

    @property
    def total(self) -> int:
        return len(self._searcher.everything) + sum(self._costs.values())

    def beats(self, rival: int, report: Callable[[float], None]) -> bool:
        """Whether the total is below `rival`. Only then is `total` more than a bound."""
        most_done = 0.0
        while self.total < rival:
            sizes = {
                clue: len(codes)
                for clue, codes in self._classes.items()
                if clue not in self._replies
            }
            if not sizes:
                return True
            missing = rival - self.total
            weights = {clue: size * math.log(1 + size) for clue, size in sizes.items()}
            tasks = [
                (clue, math.ceil(missing * weights[clue] / sum(weights.values())), rival)
                for clue in sorted(sizes, key=sizes.__getitem__, reverse=True)
            ]
            waiting = sum(sizes.values())
            for clue in self._searcher.map(self._raise_bound, tasks):
                waiting -= sizes[clue]
                most_done = max(most_done, 1 - waiting / len(self._searcher.everything))
                report(most_done)
        return False

    def _raise_bound(self, task: tuple[int, int, int]) -> int:
        clue, share, rival = task
        if self.total < rival:
            ceiling = self._costs[clue] + min(share, rival - self.total)
            if rival == IMPOSSIBLE:
                ceiling = IMPOSSIBLE
            self._costs[clue], reply = self._searcher.solve(
                self._classes[clue], self._left, ceiling
            )
            if self._costs[clue] < ceiling:
                self._replies[clue] = reply
        return clue

    def tree(self) -> Node:
        children = {}
        for clue, codes in self._classes.items():
            child = self._searcher.tree(codes, self._left, self._replies[clue])
            assert child is not None and child.total == self._costs[clue]
            children[clue] = child
        return self._searcher.node(self._searcher.everything, self._guess, children)


def search_exhaustively(
    searcher: Searcher,
    left: int,
    report: Callable[[float, int | None], None],
    opening: int | None = None,
) -> Node | None:
    """The tree of least total, or None if `left` guesses are too few.

    `report` is given the fraction done and the best total so far.
    """
    guesses = searcher.guesses(searcher.everything, left)
    if opening is not None:
        guesses = [searcher.index(opening)]
    best: _Opening | None = None
    finished = 0

    def report_part(done: float) -> None:
        report((finished + done) / len(guesses), best.total if best else None)

    for guess in guesses:
        tried = _Opening(searcher, guess, left)
        if tried.beats(best.total if best else IMPOSSIBLE, report_part):
            best = tried
        finished += 1
    return best.tree() if best else None
