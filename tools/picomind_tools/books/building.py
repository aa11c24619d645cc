"""The two ways to build a book, and the limits of each."""

import importlib.util
import time
from collections.abc import Callable
from pathlib import Path

from picomind.core.notation import format_code
from picomind.core.rules import MAX_TURNS, Rules
from picomind.text.errors import InputError
from picomind_tools.books.reading import load_book, read_tree
from picomind_tools.books.tree import FORCED_OPENING, Book, pack_book
from picomind_tools.io.cores import cores
from picomind_tools.io.errors import Failure, missing_lab
from picomind_tools.io.outputs import write_output

Report = Callable[[float, int | None], None]
"""Is given the fraction done, and the best total so far."""

MAX_TIMEBOXED = 32768
"""The most codes for a book. The table of their clues takes a gigabyte."""
_PROVABLE_COLOURS = {
    True: {2: 10, 3: 10, 4: 8, 5: 5, 6: 4},
    False: {2: 10, 3: 10, 4: 10, 5: 7, 6: 0},
}
"""By repeats and pegs, the most colours whose exhaustive search ends within a minute or so."""
_SAVE_SECONDS = 30
_MOST_THREADS = 8


def _silent(done: float, total: int | None) -> None:
    pass


def _check(rules: Rules, exhaustive: bool) -> None:
    if rules.words:
        raise InputError("books are for colour games; for words use the strategy sampler")
    if rules.size > MAX_TIMEBOXED:
        raise InputError(
            f"{rules} make {rules.size} codes, and a book holds at most {MAX_TIMEBOXED};"
            " use fewer pegs or colours, or play without a book"
        )
    if exhaustive and rules.colours > _PROVABLE_COLOURS[rules.repeats][rules.pegs]:
        raise InputError(
            f"{rules} are too many for an exhaustive search;"
            " add --seconds 600 --out FILE for the best book found in that time"
        )
    if not importlib.util.find_spec("numba"):
        raise missing_lab("book build")


def _threads(asked: int | None) -> int:
    if asked:
        return asked
    return min(cores(), _MOST_THREADS)


def _depth(rules: Rules, max_depth: int | None) -> tuple[int, str]:
    """The guesses allowed, and the option that says so."""
    limit = rules.limit or MAX_TURNS
    return (max_depth, "--max-depth") if max_depth and max_depth <= limit else (limit, "--guesses")


def _guesses(count: int) -> str:
    return "1 guess" if count == 1 else f"{count} guesses"


def build_optimal(
    rules: Rules,
    max_depth: int | None = None,
    *,
    opening: int | None = None,
    threads: int | None = None,
    report: Report = _silent,
) -> Book:
    """The book of least total within `max_depth` and the guess limit, the same on every run."""
    _check(rules, exhaustive=True)
    from picomind_tools.books.exhaustive import search_exhaustively
    from picomind_tools.books.searcher import Searcher
    from picomind_tools.books.tables import UNLIMITED

    depth, option = _depth(rules, max_depth)
    # The guess limit seldom matters, and a proof without it says more.
    proven_for = depth if max_depth else None
    with Searcher(rules, _threads(threads)) as searcher:
        root = search_exhaustively(searcher, proven_for or UNLIMITED, report, opening)
        if root and root.worst > depth:
            proven_for = depth
            root = search_exhaustively(searcher, depth, report, opening)
    if root is None:
        start = "" if opening is None else f" from {format_code(opening, rules)}"
        raise InputError(
            f"no strategy finds every code of {rules}{start} within {_guesses(depth)};"
            f" raise {option}"
        )
    effort = FORCED_OPENING * (opening is not None)
    return pack_book(root, rules, proven=True, max_depth=proven_for, effort=effort)


def _book_to_resume(path: Path | None, rules: Rules) -> Book | None:
    if path is None or not path.is_file() or not path.stat().st_size:
        return None
    try:
        book = load_book(path)
    except InputError as error:
        cause = str(error).rpartition(";")[0]
        raise InputError(f"cannot go on: {cause}; choose another --out") from None
    if str(book.rules) != str(rules):
        raise InputError(f"{path} is for {book.rules}; give those rules, or choose another --out")
    return book


def build_timeboxed(
    rules: Rules,
    seconds: float,
    path: Path | None = None,
    max_depth: int | None = None,
    *,
    opening: int | None = None,
    threads: int | None = None,
    report: Report = _silent,
) -> Book:
    """The best book found in that time, going on from the one in `path` if there is one.

    `path` is brought up to date as the search goes, and on Ctrl-C.
    """
    _check(rules, exhaustive=False)
    book = _book_to_resume(path, rules)
    root = read_tree(book, path) if book and path else None
    depth, option = _depth(rules, max_depth or (book.max_depth if book else None))
    if book and root:
        if root.worst > depth:
            raise InputError(
                f"{path} needs {root.worst} guesses; raise {option}, or choose another --out"
            )
        if opening not in (None, root.guess):
            raise InputError(
                f"{path} opens with {format_code(root.guess, rules)};"
                " drop --opening, or choose another --out"
            )
        if book.proven and depth <= (book.max_depth or MAX_TURNS):
            return book
    from picomind_tools.books.searcher import Searcher
    from picomind_tools.books.timeboxed import Improver

    started = saved = time.monotonic()

    def save() -> Book | None:
        effort, best = improver.effort, improver.root
        if best is None:
            return None
        packed = pack_book(best, rules, proven=False, max_depth=depth, effort=effort)
        if path:
            write_output(path, packed.data)
        return packed

    def tick() -> None:
        nonlocal saved
        now = time.monotonic()
        report(min((now - started) / seconds, 1), improver.root.total if improver.root else None)
        if now - saved > _SAVE_SECONDS:
            saved = now
            save()

    with Searcher(rules, _threads(threads)) as searcher:
        improver = Improver(searcher, depth, root, book.effort if book else 0)
        started = time.monotonic()
        try:
            improver.run(seconds, opening, tick)
        finally:
            searcher.stop()
            book = save()
    if book is None:
        raise Failure(
            f"found no strategy for {rules} within {_guesses(depth)}; raise {option} or --seconds"
        )
    return book
