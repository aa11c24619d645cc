"""Whole commands on this computer, in turn with a peer's if there is one.

Each time is the best of a few runs, after one that compiles.
"""

import os
import subprocess
import sys
import time
from typing import NamedTuple

from dev.bench.figure import Figure
from picomind_tools.io.cores import cores
from picomind_tools.io.errors import Failure

_SHORT_SCRIPT = "guess 0011\nguess 2035\n"
_QUICK_RUNS = 8

Command = tuple[list[str], str]
"""Its arguments, and what it must print."""


class _Timed(NamedTuple):
    key: str
    arguments: str
    printed: str
    most_imports: float = 2
    """Without a peer, it may take as long as to import Typer that many times."""
    peer: tuple[str, str] = ("", "")
    """The same for mmstrat, whose ties make another total of its Knuth's games."""
    most_times: float = 1
    """As long as the peer."""
    runs: int = _QUICK_RUNS

    def command(self) -> Command:
        return [sys.executable, "-m", "picomind_tools", *self.arguments.split()], self.printed


_QUICK = (
    _Timed("score_ms", "score 0012 2000", "1 exact"),
    _Timed("hint_ms", "hint 0011=1,1", "208 codes"),
    _Timed("run_ms", "run - --secret 2035", "solved"),
)
_SUPER = "stats --strategy most-parts --preset super"
_HEAVY = (
    _Timed("knuth_games_ms", "stats --strategy knuth", "total 5801", 3, ("-s minmax", "5778:"), 15),
    _Timed("optimal_4x6_s", "book build", "total 5625", 5, ("-s optimal", "5625:"), 2.5),
    _Timed("most_parts_5x8_s", _SUPER, "total 181834", 25, ("-r p5c8r -s parts", "181834:"), 1, 3),
)
_LONG = _Timed(
    "optimal_4x7_s",
    "book build --colours 7",
    "total 11228",
    25,
    ("-r p4c7r -s optimal", "11228:"),
    runs=1,
)


def _seconds(command: Command) -> float:
    """A time counts only if the work gives the known result."""
    arguments, printed = command
    caching = {
        name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
    }
    start = time.perf_counter()
    done = subprocess.run(
        arguments, input=_SHORT_SCRIPT, capture_output=True, encoding="utf-8", env=caching
    )
    seconds = time.perf_counter() - start
    if done.returncode or printed not in done.stdout:
        raise Failure(f"{arguments[0]} did not print {printed} in a benchmark; check that program")
    return seconds


def _best_in_turn(commands: list[Command], runs: int) -> list[float]:
    rounds = [[_seconds(command) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _figure(job: _Timed, seconds: float, most_seconds: float | None, who: str = "") -> Figure:
    unit = job.key.rpartition("_")[2]
    scale = 1000 if unit == "ms" else 1
    label = f"{who} {job.peer[0]}" if who else "picomind " + job.arguments
    key = f"{who}_{job.key}" if who else job.key
    return Figure(key, label, scale * seconds, unit, most_seconds and scale * most_seconds)


def _beside_the_peer(job: _Timed, peer: str | None, typer: float) -> list[Figure]:
    if peer is None:
        return [_figure(job, _best_in_turn([job.command()], job.runs)[0], job.most_imports * typer)]
    arguments = [peer, "-S", "-q", "-mt", str(cores()), *job.peer[0].split()]
    ours, theirs = _best_in_turn([job.command(), (arguments, job.peer[1])], job.runs)
    return [_figure(job, ours, job.most_times * theirs), _figure(job, theirs, None, "mmstrat")]


def measure(long: bool = False, peer: str | None = None) -> list[Figure]:
    """With `long`, also the optimal tree for 4x7. `peer` is the path of mmstrat."""
    compiling = sum(_seconds(job.command()) for job in _HEAVY[:2])
    yardstick = ([sys.executable, "-c", "import typer"], "")
    typer, *quick = _best_in_turn([yardstick, *(job.command() for job in _QUICK)], _QUICK_RUNS)
    figures = [
        Figure("compile_s", "Compiling or loading the kernels, in two commands", compiling, "s"),
        Figure("typer_ms", "Importing Typer", 1000 * typer, "ms"),
    ]
    for job, seconds in zip(_QUICK, quick, strict=True):
        figures.append(_figure(job, seconds, job.most_imports * typer))
    for job in [*_HEAVY, *[_LONG] * long]:
        figures += _beside_the_peer(job, peer, typer)
    return figures
