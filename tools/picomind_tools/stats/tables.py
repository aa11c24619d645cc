"""Results as JSON records, and rows of values as a table or CSV."""

import csv
import sys
from collections.abc import Sequence
from typing import Any

from picomind.core.codes import NO_CODE
from picomind.core.notation import format_code
from picomind.core.rules import Rules
from picomind_tools.io.errors import printable
from picomind_tools.stats.trials import Result

_UNLIMITED_WIDTH = 10_000


def record(result: Result, rules: Rules) -> dict[str, Any]:
    opening = result.trial.opening
    return {
        "strategy": result.played,
        "opening": None if opening == NO_CODE else format_code(opening, rules),
        "games": result.games,
        "total": result.total,
        "mean": round(result.total / result.games, 4),
        "worst": result.worst,
        "within_limit": result.won_within(rules.limit),
        "all_secrets": result.games == rules.size,
        "approximate": result.approximate,
        "histogram": result.histogram,
    }


def _cell(value: object) -> object:
    """A spreadsheet takes text that begins with one of these signs for a formula."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + printable(value)


def print_csv(header: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(
        map(_cell, row) for row in (header, *rows)
    )


def print_table(header: Sequence[str], rows: Sequence[Sequence[Any]], labels: int = 1) -> None:
    """The first `labels` columns are set left. No figure is cut short to fit the terminal."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, title in enumerate(header):
        table.add_column(title, justify="left" if index < labels else "right")
    for row in rows:
        table.add_row(*map(printable, row))
    Console(markup=False, highlight=False, emoji=False, width=_UNLIMITED_WIDTH).print(table)
