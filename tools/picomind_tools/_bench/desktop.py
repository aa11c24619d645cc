"""Whole commands on this computer. Each is the best of a few runs after one that compiles."""

import os
import subprocess
import sys
import time

from picomind_tools._bench.figure import Figure
from picomind_tools._io.errors import Failure

_SHORT_SCRIPT = "guess 0011\nguess 2035\n"
# A key, a command and what it must print; for the heavy ones also the most that it may take,
# which follows from the peer's times in docs/performance.md.
_QUICK = (
    ("score_ms", "score 0012 2000", "1 exact"),
    ("hint_ms", "hint 0011=1,1", "208 codes"),
    ("run_ms", "run - --secret 2035", "solved"),
)
_HEAVY = (
    ("knuth_games_ms", "stats --strategy knuth", "total 5801", 630),
    ("optimal_4x6_s", "book build", "total 5625", 1.7),
    ("most_parts_5x8_s", "stats --strategy most-parts --preset super", "total 181834", 5.9),
)
_LONG = ("optimal_4x7_s", "book build --colours 7", "total 11228", 64)


def _seconds(arguments: list[str], printed: str, runs: int) -> float:
    """A time counts only if the work gives the known result."""
    caching = {
        name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
    }
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, input=_SHORT_SCRIPT, capture_output=True, text=True, env=caching
        )
        times.append(time.perf_counter() - start)
        if done.returncode or printed not in done.stdout:
            raise Failure(f"a benchmark did not print {printed}; please report this")
    return min(times)


def _figure(key: str, command: str, printed: str, target: float, runs: int) -> Figure:
    seconds = _seconds(["-m", "picomind_tools", *command.split()], printed, runs)
    unit = key.rpartition("_")[2]
    return Figure(key, "picomind " + command, seconds * (1000 if unit == "ms" else 1), unit, target)


def measure(long: bool = False) -> list[Figure]:
    """With `long`, also the optimal tree for 4x7."""
    start = time.perf_counter()
    for key, command, printed, target in _HEAVY[:2]:
        _figure(key, command, printed, target, 1)
    compiling = time.perf_counter() - start
    typer_ms = 1000 * _seconds(["-c", "import typer"], "", 8)
    heavy = [*_HEAVY, *[_LONG] * long]
    return [
        Figure("compile_s", "Compiling or loading the kernels, in two commands", compiling, "s"),
        Figure("typer_ms", "Importing Typer", typer_ms, "ms"),
        *(_figure(*each, 2 * typer_ms, 8) for each in _QUICK),
        *(_figure(key, command, printed, most, 3) for key, command, printed, most in heavy),
    ]
