"""A book as text: a solution table, a graph for Graphviz, or JSON."""

import itertools
from collections.abc import Iterator
from typing import Any

from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import format_code
from picomind.core.rules import Rules
from picomind_tools.books.tree import FORCED_OPENING, Book, Node


def summary(book: Book) -> str:
    within = f" within {book.max_depth} guesses" if book.max_depth else ""
    within += " from its opening" * (book.effort == FORCED_OPENING)
    standing = f"proven least{within}" if book.proven else "not proven least"
    return (
        f"{book.rules}: total {book.total} ({standing}), mean {book.total / book.rules.size:.4f},"
        f" worst {book.worst}, {len(book.data)} bytes"
    )


def _clue(clue: int) -> str:
    return f"{exact_of(clue)},{misplaced_of(clue)}"


def table_lines(root: Node, rules: Rules, turns: int) -> Iterator[str]:
    """A line for each guess of the first `turns` turns, under the guess that it follows."""
    yield "Each line: the clue (exact,misplaced) to the guess it is indented under, then the next"
    yield "guess. A guess in brackets cannot be the secret. Total and worst count from that guess."
    yield ""
    yield "codes   total  worst"

    def lines(node: Node, turn: int, lead: str) -> Iterator[str]:
        guess = format_code(node.guess, rules)
        shown = guess if node.fits else f"({guess})"
        yield f"{node.size:5}  {node.total:6}  {node.worst:5}  {lead}{shown}"
        if turn < turns:
            for clue, child in node.children.items():
                yield from lines(child, turn + 1, f"{'    ' * turn}{_clue(clue)} ")

    yield from lines(root, 1, "")


def dot_lines(root: Node, rules: Rules, turns: int) -> Iterator[str]:
    """Guesses that cannot be the secret are dashed."""
    numbers = itertools.count(1)

    def lines(node: Node, turn: int, number: int) -> Iterator[str]:
        label = format_code(node.guess, rules).replace("\\", "\\\\")
        label += f"\\n{node.size} codes" if node.size > 1 else ""
        yield f'  n{number} [label="{label}"{"" if node.fits else ", style=dashed"}];'
        if turn < turns:
            for clue, child in node.children.items():
                other = next(numbers)
                yield f'  n{number} -> n{other} [label="{_clue(clue)}"];'
                yield from lines(child, turn + 1, other)

    yield "digraph book {"
    yield "  rankdir=LR;"
    yield "  node [shape=box, fontname=monospace];"
    yield from lines(root, 1, 0)
    yield "}"


def as_data(node: Node, rules: Rules, turns: int) -> dict[str, Any]:
    children = node.children.items() if turns > 1 else ()
    return {
        "guess": format_code(node.guess, rules),
        "codes": node.size,
        "total": node.total,
        "worst": node.worst,
        "next": {_clue(clue): as_data(child, rules, turns - 1) for clue, child in children},
    }
