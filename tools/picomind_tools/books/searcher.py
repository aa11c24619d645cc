"""The compiled search as Python sees it: sets of candidates in, costs and trees out."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, Self, TypeVar

import numpy as np

from picomind.core.rules import Rules
from picomind.library.positions import secrets_of
from picomind_tools.books import solver, tables
from picomind_tools.books.memo import forget, new_memo
from picomind_tools.books.symmetry import new_symmetries
from picomind_tools.books.tables import IMPOSSIBLE, NO_GUESS, UNLIMITED, Array, one_less
from picomind_tools.books.tree import Node

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_ROWS_PER_TASK = 256
_WAKE_SECONDS = 0.1


class Stopped(Exception):
    """`Searcher.stop` cut a search short."""


class Searcher:
    """A context manager, whose threads have all ended when it is left.

    `codes` are arrays of indices as in `tables`; `left` is the guesses left, or UNLIMITED.
    """

    def __init__(self, rules: Rules, threads: int) -> None:
        self.rules = rules
        self._code_list = secrets_of(rules)
        self._codes = np.array(self._code_list, np.int32)
        self._game = tables.new_game(rules, self._codes)
        self.everything = np.arange(rules.size, dtype=np.uint16)
        self._pool = ThreadPoolExecutor(threads)
        self._local = threading.local()
        self.on_wait: Callable[[], None] = lambda: None
        """Called now and then while `map` waits."""

    def __enter__(self) -> Self:
        rows = np.arange(self.rules.size)
        try:
            # Each kernel is first called, and so compiled, in the thread that Ctrl-C reaches.
            self._fill(rows[:0])
            batches = np.split(rows, rows[_ROWS_PER_TASK::_ROWS_PER_TASK])
            list(self.map(self._fill, batches))
            self.solve(self.everything[:1], UNLIMITED)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._pool.shutdown(cancel_futures=True)

    def _fill(self, rows: Array) -> None:
        tables.fill_clues(self._game, self.rules, self._codes, rows)

    def stop(self) -> None:
        self._game.stop[0] = True

    def map(self, work: Callable[[_Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """Start the tasks in order on the threads, and yield their results in order."""
        for future in [self._pool.submit(work, task) for task in tasks]:
            # An endless wait would be deaf to Ctrl-C on Windows.
            while not future.done():
                wait([future], _WAKE_SECONDS)
                self.on_wait()
            yield future.result()

    def _memory(self) -> Any:
        if not hasattr(self._local, "memory"):
            game = self._game
            self._local.memory = tables.new_scratch(game), new_memo(game), new_symmetries(game)
        return self._local.memory

    def narrow(self, widths: Array) -> None:
        """From now on, this thread tries only `widths[n]` guesses for n candidates."""
        scratch, memo, _ = self._memory()
        if not np.array_equal(scratch.widths, widths):
            scratch.widths[:] = widths
            forget(memo)

    def solve(self, codes: Array, left: int, ceiling: int = IMPOSSIBLE) -> tuple[int, int]:
        """The cost and its guess if it is below `ceiling`; otherwise a lower bound."""
        scratch, memo, symmetries = self._memory()
        result = solver.solve(self._game, scratch, memo, symmetries, codes, left, ceiling, 0)
        if self._game.stop[0]:
            raise Stopped
        return result

    def floor(self, codes: Array, left: int) -> int:
        """A quick lower bound on the cost."""
        return self.solve(codes, left, 1)[0]

    def guesses(self, codes: Array, left: int) -> list[int]:
        """One guess of each kind that could work for `codes`, the likeliest first."""
        scratch, _, symmetries = self._memory()
        length = solver.enqueue_all(self._game, scratch, symmetries, codes, left, 0)
        return [int(item) & solver.GUESS_MASK for item in np.sort(scratch.queue[0, :length])]

    def index(self, code: int) -> int:
        """The index of a packed code."""
        return int(np.searchsorted(self._codes, code))

    def split(self, codes: Array, guess: int) -> dict[int, Array]:
        """The classes by clue, without the winning one."""
        clues = self._game.clues[guess, codes]
        ordered = codes[clues.argsort(kind="stable")]
        classes = {}
        start = 0
        for clue, size in zip(self.rules.clues, np.bincount(clues).tolist(), strict=False):
            if size and clue != self.rules.win:
                classes[clue] = ordered[start : start + size]
            start += size
        return classes

    def node(self, codes: Array, guess: int, children: dict[int, Node]) -> Node:
        fits = len(codes) > sum(child.size for child in children.values())
        return Node(self._code_list[guess], fits, children)

    def tree(self, codes: Array, left: int, guess: int = NO_GUESS) -> Node | None:
        """The best tree, or the best that starts with `guess`; None if the guesses run out."""
        # Most of a tree is sets of one or two, which are not worth a call into the kernel.
        if len(codes) == 1 and left > 0 and guess == NO_GUESS:
            return Node(self._code_list[codes[0]], True, {})
        if len(codes) == 2 and left > 1 and guess == NO_GUESS:
            first, second = codes.tolist()
            clue = self.rules.clues[self._game.clues[first, second]]
            last = Node(self._code_list[second], True, {})
            return Node(self._code_list[first], True, {clue: last})
        if guess == NO_GUESS:
            _, guess = self.solve(codes, left)
        if guess == NO_GUESS:
            return None
        children = {}
        for clue, part in self.split(codes, guess).items():
            child = self.tree(part, one_less(left))
            if child is None:
                return None
            children[clue] = child
        return self.node(codes, guess, children)
