"""`picomind stats`: strategies against every secret."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from picomind.core.notation import format_code, parse_code
from picomind.core.plain_values import any_guess
from picomind.core.rules import MAX_LISTED, Rules
from picomind.text.errors import InputError
from picomind_tools.commands import options
from picomind_tools.commands.options import DeskRules, with_option_groups
from picomind_tools.commands.reading import read_rules
from picomind_tools.commands.variant import Variant
from picomind_tools.io.errors import printable

if TYPE_CHECKING:
    from picomind_tools.stats.trials import Result

app = typer.Typer()

_RANKS_SHOWN = 10
_HISTOGRAM_COLUMNS = 9
_BAR_WIDTH = 40
_BARS = 32


@contextlib.contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No thread refreshes it, because workers may be forked.
    with Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
    ) as progress:
        task = progress.add_task("games", total=games)
        yield lambda done: progress.update(task, advance=done, refresh=True)


def _print_partitions(rules: Rules, openings: Sequence[str], as_json: bool, as_csv: bool) -> None:
    from picomind_tools.stats import tables
    from picomind_tools.stats.partitions import clue_key, distinct_openings, partition

    if rules.dictionary and not openings:
        raise InputError("every word splits a dictionary differently; name some with --opening")
    guesses = [parse_code(text, rules) for text in openings] or distinct_openings(rules)
    columns = {format_code(guess, rules): partition(guess, rules) for guess in guesses}
    if as_json:
        named = {
            guess: {clue_key(clue): size for clue, size in classes.items()}
            for guess, classes in columns.items()
        }
        print(json.dumps({"partitions": named}))
        return
    header = ["exact,misplaced", *columns]
    rows = [
        [clue_key(clue), *(classes.get(clue, 0) for classes in columns.values())]
        for clue in rules.clues
    ]
    if as_csv:
        tables.print_csv(header, rows)
        return
    rows.append(["classes", *map(len, columns.values())])
    rows.append(["largest", *(max(classes.values()) for classes in columns.values())])
    tables.print_table(header, rows)


def _print_csv(records: Sequence[dict[str, Any]]) -> None:
    from picomind_tools.stats import tables

    keys = [key for key in records[0] if key != "histogram"]
    worst = max(record["worst"] for record in records)
    tables.print_csv(
        [*keys, *(f"won_in_{guesses}" for guesses in range(1, worst + 1))],
        [
            [*(record[key] for key in keys), *record["histogram"], *[0] * (worst - record["worst"])]
            for record in records
        ],
    )


def _print_one(record: dict[str, Any], rules: Rules) -> None:
    opening = f" from {record['opening']}" if record["opening"] else ""
    print(
        f"{printable(record['strategy'])}{opening}: total {record['total']}, "
        f"mean {record['mean']:.3f}, worst {record['worst']}"
    )
    span = -(-record["worst"] // _BARS)
    bars = {}
    for first in range(0, record["worst"], span):
        counts = record["histogram"][first : first + span]
        label = f"{first + 1}-{first + len(counts)}" if len(counts) > 1 else str(first + 1)
        bars[label] = sum(counts)
    most = max(bars.values())
    width = max(len("guesses"), *map(len, bars))
    print(f"{'guesses':>{width}}  games")
    for label, games in bars.items():
        print(f"{label:>{width}}  {games:5}  {'#' * -(-games * _BAR_WIDTH // most)}".rstrip())
    if record["within_limit"] < record["games"]:
        share = record["within_limit"] / record["games"]
        print(f"{record['within_limit']} won within the limit of {rules.limit} ({share:.1%})")


def _print_many(records: Sequence[dict[str, Any]]) -> None:
    from picomind_tools.stats import tables

    labels = [key for key in ("rank", "strategy", "opening") if records[0].get(key)]
    worst = max(record["worst"] for record in records)
    columns = min(worst, _HISTOGRAM_COLUMNS)
    header = [*labels, "total", "mean", "worst", *map(str, range(1, columns + 1))]
    header[-1] += "+" if worst > columns else ""
    rows = []
    for record in records:
        wins = record["histogram"] + [0] * columns
        rows.append(
            [
                *(record[key] for key in labels),
                *(record["total"], f"{record['mean']:.3f}", record["worst"]),
                *(games or "" for games in (*wins[: columns - 1], sum(wins[columns - 1 :]))),
            ]
        )
    tables.print_table(header, rows, len(labels))


def _ranked(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Best first. Equal totals share a rank."""
    records = sorted(records, key=lambda record: (record["total"], record["worst"]))
    ranks: dict[int, int] = {}
    return [
        {"rank": ranks.setdefault(record["total"], place), **record}
        for place, record in enumerate(records, 1)
    ]


def _report_caveats(results: "Sequence[Result]") -> None:
    for line in dict.fromkeys(
        f"{result.trial.strategy}: {line}" for result in results for line in result.caveats
    ):
        print(printable(line), file=sys.stderr)


@app.command()
@with_option_groups
def stats(
    given: DeskRules,
    variant: Variant,
    strategy: Annotated[
        list[str] | None,
        Option(
            metavar="NAME", help="A name, all, or a file such as mine.py. Repeat it to compare."
        ),
    ] = None,
    opening: Annotated[
        list[str] | None, Option(metavar="CODE", help="The first guess. Repeat it to compare.")
    ] = None,
    rank_openings: Annotated[
        bool, Option("--rank-openings", help="Try every opening, and rank them.")
    ] = False,
    partitions: Annotated[
        bool, Option("--partitions", help="Show how first guesses split the codes instead.")
    ] = False,
    sample: Annotated[
        int | None, Option(min=1, max=MAX_LISTED, metavar="N", help="Play only N random secrets.")
    ] = None,
    seed: options.Seed = None,
    as_json: options.Json = False,
    as_csv: Annotated[bool, Option("--csv", help="Print the result as CSV.")] = False,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw the histograms: .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Play strategies against every secret, and count the guesses."""
    from picomind_tools.stats import plans, tables
    from picomind_tools.stats.plot import check_plot, write_plot
    from picomind_tools.stats.secrets import sample_codes
    from picomind_tools.stats.trials import run_trials

    if as_json and as_csv:
        raise InputError("--json and --csv both take standard output; choose one")
    if partitions and (strategy or rank_openings or sample or plot):
        raise InputError(
            "--partitions plays no games; drop --strategy, --rank-openings, --sample and --plot"
        )
    if variant.positional() and partitions:
        raise InputError("with positional clues, compare openings with --opening A --opening B")
    if plot:
        check_plot(plot)
    openings = opening or []
    rules = variant.applied(read_rules(given, openings, counting=not partitions), given)
    if partitions:
        _print_partitions(rules, openings, as_json, as_csv)
        return

    names = [name for text in strategy or [] for name in text.split(",")]
    games = min(sample or rules.size, rules.size)
    trials = plans.plan(rules, names, openings, rank_openings, games)
    with _progress(games * len(trials)) as advance:
        results = run_trials(rules, trials, sample_codes(rules, games, seed or 0), seed, advance)
    _report_caveats(results)

    records = [tables.record(result, rules) for result in results]
    if rank_openings or len(openings) > 1:
        records = _ranked(records)
    alone = len(records) == 1 and not rank_openings and not plans.means_all(names)
    secrets = f"all {games}" if games == rules.size else f"a sample of {games} of the {rules.size}"
    title = f"{rules}: {secrets} secrets"
    if as_json:
        print(json.dumps(records[0] if alone else {"results": records}))
    elif as_csv:
        _print_csv(records)
    elif alone:
        print(title)
        _print_one(records[0], rules)
    else:
        print(title)
        asked = {format_code(parse_code(text, any_guess(rules)), rules) for text in openings}
        shown = [
            record
            for place, record in enumerate(records, 1)
            if not rank_openings
            or place <= _RANKS_SHOWN
            or place == len(records)
            or record["opening"] in asked
        ]
        _print_many(shown)
        if len(shown) < len(records):
            print(f"{len(shown)} of {len(records)} openings are shown; --csv lists them all")
    if plot:
        write_plot(plot, title, records)
