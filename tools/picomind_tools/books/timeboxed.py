"""A search for rules too large to prove: it always holds a whole tree, and only ever improves it.

It goes in passes. Each tries more second guesses for each class of the opening, and below them
runs the branch and bound on more of the likeliest guesses. Every pattern of opening starts, and
stays in while it is close to the best. A book's `effort` says how far the best one got:

    effort = | pass | jobs of it done: 16 bits |
"""

import threading
import time
from collections.abc import Callable

import numpy as np

from picomind_tools.books.searcher import Searcher, Stopped
from picomind_tools.books.tables import NO_GUESS, Array, one_less
from picomind_tools.books.tree import Node

_JOB_BITS = 16
_MOST_SECOND_GUESSES = 2048
"""With at most 26 classes, this keeps a pass's jobs within their bits."""
_RIVAL_MARGIN = 1.001
_GREEDY = -1
"""As the number of a pass: the one that tries a single guess everywhere, and so is sure to end."""
_FEW_CANDIDATES = 50
_WIDTH_FOR_FEW = 8
"""Bounds are tight for few candidates, so width costs little there."""
_SCREENS = ((0, 1.002), (3, 1.0008))
"""For a wide search, a second guess may cost at most so many times the holder, at each of these
earlier passes' widths."""

_Job = tuple[int, int, Array, int, int]
"""An opening, a clue, its class, a second guess, and the number of the pass."""


class Improver:
    """`root` and `effort` can be saved at any time."""

    def __init__(self, searcher: Searcher, left: int, root: Node | None, effort: int) -> None:
        self._roots = {root.guess: root} if root else {}
        self.effort = effort
        self._searcher = searcher
        self._left = left
        self._lock = threading.Lock()
        self._narrow_costs: dict[tuple[int, int, int, int], int] = {}
        self._passes = searcher.rules.size.bit_length()

    @property
    def root(self) -> Node | None:
        with self._lock:
            return min(self._roots.values(), key=lambda root: root.total, default=None)

    @property
    def pass_number(self) -> int:
        return self.effort >> _JOB_BITS

    def run(self, seconds: float, opening: int | None, report: Callable[[], None]) -> None:
        """Search for that long, but never give up before one greedy tree has been tried."""
        searcher = self._searcher
        deadline = time.monotonic() + seconds

        def watch() -> None:
            report()
            if time.monotonic() >= deadline:
                searcher.stop()

        openings = searcher.guesses(searcher.everything, self._left)
        if opening is not None:
            openings = [searcher.index(opening)]
        if self.root is None:
            searcher.on_wait = report
            list(searcher.map(self._try_opening, [(guess, _GREEDY) for guess in openings[:1]]))
        searcher.on_wait = watch
        try:
            if not self.effort:
                list(searcher.map(self._try_opening, [(guess, 0) for guess in openings]))
            # Under a tight limit, only a wider search may find any tree at all.
            for number in range(1, self._passes + 1):
                if self.root is None:
                    list(searcher.map(self._try_opening, [(guess, number) for guess in openings]))
            while (best := self.root) and self.pass_number <= self._passes:
                self._run_pass(best)
        except Stopped:
            pass

    def _narrow(self, number: int) -> None:
        sizes = np.arange(self._searcher.rules.size + 1)
        if number == _GREEDY:
            self._searcher.narrow(np.ones_like(sizes))
        else:
            self._searcher.narrow(np.where(sizes <= _FEW_CANDIDATES, _WIDTH_FOR_FEW, 1) << number)

    def _try_opening(self, job: tuple[int, int]) -> None:
        guess, number = job
        self._narrow(number)
        root = self._searcher.tree(self._searcher.everything, self._left, guess)
        with self._lock:
            if root and root.total <= self._roots.get(root.guess, root).total:
                self._roots[root.guess] = root

    def _run_pass(self, best: Node) -> None:
        number = self.pass_number
        close = [root for root in self._roots.values() if root.total <= _RIVAL_MARGIN * best.total]
        done = self.effort - (number << _JOB_BITS)
        for _ in self._searcher.map(self._try_second_guess, self._jobs(best, number)[done:]):
            self.effort += 1
        for rival in close:
            if rival is not best:
                list(self._searcher.map(self._try_second_guess, self._jobs(rival, number)))
        self.effort = number + 1 << _JOB_BITS

    def _jobs(self, root: Node, number: int) -> list[_Job]:
        searcher = self._searcher
        classes = searcher.split(searcher.everything, searcher.index(root.guess))
        left = one_less(self._left)
        breadth = min(8 << number, _MOST_SECOND_GUESSES)
        ranked = {
            clue: [NO_GUESS, *searcher.guesses(codes, left)[:breadth]]
            for clue, codes in classes.items()
            if len(codes) > 2
        }
        # Rank by rank, so that time is spread over all classes and threads rarely share one.
        return [
            (root.guess, clue, classes[clue], guesses[rank], number)
            for rank in range(breadth + 1)
            for clue, guesses in ranked.items()
            if rank < len(guesses)
        ]

    def _try_second_guess(self, job: _Job) -> None:
        """NO_GUESS asks for the tree's own second guess, which is thus searched first."""
        opening, clue, codes, guess, number = job
        searcher = self._searcher
        holder = self._roots[opening].children[clue]
        held = searcher.index(holder.guess)
        if guess == held:
            return
        if guess == NO_GUESS:
            guess = held
        elif any(
            self._cost(job, guess, earlier) > margin * self._cost(job, held, earlier)
            for earlier, margin in _SCREENS
            if earlier <= number
        ):
            return
        self._narrow(number)
        left = one_less(one_less(self._left))
        children = {}
        for reply, part in searcher.split(codes, guess).items():
            child = searcher.tree(part, left)
            if guess == held and not (child and child.total < holder.children[reply].total):
                child = holder.children[reply]
            if child is None:
                return
            children[reply] = child
        node = searcher.node(codes, guess, children)
        with self._lock:
            root = self._roots[opening]
            if node.total < root.children[clue].total:
                self._roots[opening] = Node(root.guess, root.fits, {**root.children, clue: node})

    def _cost(self, job: _Job, guess: int, number: int) -> int:
        opening, clue, codes, _, _ = job
        key = opening, clue, guess, number
        if key not in self._narrow_costs:
            self._narrow(number)
            left = one_less(one_less(self._left))
            parts = self._searcher.split(codes, guess).values()
            cost = len(codes) + sum(self._searcher.solve(part, left)[0] for part in parts)
            self._narrow_costs[key] = cost
        return self._narrow_costs[key]
