"""`picomind book`: build, show and verify."""

import contextlib
import enum
import json
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from picomind.breakers.base import CANONICAL
from picomind.core.notation import parse_code
from picomind.core.rules import MAX_TURNS
from picomind.text.errors import InputError
from picomind_tools.books import Book, build_optimal, build_timeboxed, load_book, verify_book
from picomind_tools.books.reading import read_tree
from picomind_tools.books.showing import as_data, dot_lines, summary, table_lines
from picomind_tools.commands import options
from picomind_tools.commands.reading import read_rules
from picomind_tools.io.errors import printable
from picomind_tools.io.outputs import Kind, check_output, write_output
from picomind_tools.io.progress import own_bar, working

app = typer.Typer()
_book = typer.Typer(help="Build, show or verify a book: a file of guesses worked out in advance.")
app.add_typer(_book, name="book")

_LOG_SECONDS = 30
_MOST_SECONDS = 10**7
_MOST_THREADS = 64
_Source = Annotated[
    str, Argument(metavar="BOOK", help="A shipped book, such as optimal, or the path of one.")
]


class _Format(enum.StrEnum):
    TABLE = "table"
    DOT = "dot"
    JSON = "json"


@contextlib.contextmanager
def _interruptions() -> Iterator[list[int]]:
    """Records each Ctrl-C as well as raising it, since compiling can swallow the exception."""
    seen: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        seen.append(number)
        raise KeyboardInterrupt

    if threading.current_thread() is not threading.main_thread():
        yield seen
        return
    earlier = signal.signal(signal.SIGINT, interrupt)
    try:
        yield seen
    finally:
        signal.signal(signal.SIGINT, earlier)


def _book_at(path: Path | None) -> Book | None:
    with contextlib.suppress(InputError):
        return load_book(path) if path and path.is_file() else None
    return None


@contextlib.contextmanager
def _bar() -> Iterator[Callable[[str, float], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Preparing", total=None)
        yield lambda text, done: progress.update(task, description=text, completed=done, total=1)


@contextlib.contextmanager
def _log() -> Iterator[Callable[[str, float], None]]:
    logged = time.monotonic()

    def show(text: str, done: float) -> None:
        nonlocal logged
        if time.monotonic() - logged > _LOG_SECONDS:
            logged = time.monotonic()
            print(f"{text}, {done:.0%} done", file=sys.stderr)

    yield show


@contextlib.contextmanager
def _progress() -> Iterator[Callable[[float, int | None], None]]:
    """A bar on a terminal; elsewhere a line now and then."""
    shown = _bar() if sys.stderr.isatty() else _log()
    with _interruptions() as interrupted, own_bar, shown as show:

        def report(done: float, total: int | None) -> None:
            if interrupted:
                raise KeyboardInterrupt
            show(f"Best total {total}" if total else "Searching", done)

        yield report


def _facts(book: Book) -> dict[str, Any]:
    return {
        "total": book.total,
        "worst": book.worst,
        "proven": book.proven,
        "games": book.rules.size,
        "bytes": len(book.data),
    }


@_book.command()
@options.with_option_groups
def build(
    rule_options: options.DeskRules,
    max_depth: Annotated[
        int | None, Option(min=1, max=MAX_TURNS, metavar="N", help="Never need more guesses.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the book here.")] = None,
    seconds: Annotated[
        float | None,
        Option(metavar="N", help="Prove nothing: improve the book in --out for this long."),
    ] = None,
    opening: Annotated[
        str | None, Option(metavar="CODE", help="The first guess. Default: the best.")
    ] = None,
    threads: Annotated[
        int | None,
        Option(min=1, max=_MOST_THREADS, metavar="N", help="Default: one a core, at most 8."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Derive the decision tree with the least total of guesses."""
    rules = read_rules(rule_options, [opening], counting=False)
    rules.digits = False  # a book's file does not say how its colours are shown
    if out:
        check_output(out, Kind.BOOK)
    if seconds is not None and not 0 < seconds <= _MOST_SECONDS:
        raise InputError(f"--seconds must be above 0 and at most {_MOST_SECONDS}")
    first = None if opening is None else parse_code(opening, rules)
    earlier = _book_at(out)
    if not seconds and earlier and not earlier.proven and str(earlier.rules) != str(rules):
        raise InputError(
            f"{out} holds a time-boxed search for {earlier.rules}; name another file, or delete it"
        )
    try:
        with _progress() as report:
            if seconds is None:
                book = build_optimal(
                    rules, max_depth, opening=first, threads=threads, report=report
                )
                if out:
                    write_output(out, book.data)
            else:
                book = build_timeboxed(
                    rules, seconds, out, max_depth, opening=first, threads=threads, report=report
                )
    except KeyboardInterrupt:
        kept = _book_at(out) if seconds else None
        state = f"{out} holds a book of total {kept.total}" if kept else "nothing was saved"
        print(f"Stopped; {state}.", file=sys.stderr)
        raise
    if as_json:
        print(json.dumps(_facts(book)))
    else:
        print(summary(book))
        print(f"Saved as {printable(out)}" if out else "Not saved; add --out FILE to keep it")


@_book.command()
def show(
    source: _Source,
    form: Annotated[
        _Format,
        Option("--format", case_sensitive=False, help="A solution table, Graphviz or JSON."),
    ] = _Format.TABLE,
    turns: Annotated[
        int | None, Option(min=1, metavar="N", help="Show only the first N turns.")
    ] = None,
    symbols: options.SymbolNames = None,
) -> None:
    """Print what a book plays after each clue."""
    book = load_book(source)
    root = read_tree(book, source)
    rules = book.rules
    if symbols is not None:
        options.name_colours(rules, symbols)
    if form is _Format.JSON:
        shape = {"pegs": rules.pegs, "colours": rules.colours, "repeats": rules.repeats}
        tree = as_data(root, rules, turns or root.worst)
        print(json.dumps({**shape, **_facts(book), "tree": tree}))
        return
    if form is _Format.TABLE:
        print(summary(book))
    lines = table_lines if form is _Format.TABLE else dot_lines
    print("\n".join(lines(root, book.rules, turns or root.worst)))


@_book.command()
def verify(source: _Source, seed: options.Seed = None, as_json: options.Json = False) -> None:
    """Replay a book against every secret with the device's own code, relabelled by --seed."""
    book = load_book(source)
    with working("Playing every game"):
        histogram = verify_book(book, source, CANONICAL if seed is None else seed)
    if as_json:
        print(json.dumps({**_facts(book), "histogram": histogram}))
    else:
        print(summary(book))
        print(f"Won all {book.rules.size} games as claimed. By number of guesses:", *histogram)
