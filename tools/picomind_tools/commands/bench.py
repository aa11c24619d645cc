"""`picomind bench`. The benchmarks themselves are in `tools/dev`, which only a checkout has."""

import enum
import importlib
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from picomind_tools.commands import options
from picomind_tools.io.errors import Failure

app = typer.Typer()

_BENCHMARKS = Path(__file__).parents[2] / "dev" / "bench"


class Part(enum.StrEnum):
    CYCLES = "cycles"
    DESKTOP = "desktop"
    PICO = "pico"
    WEB = "web"
    PLAY = "play"


@app.command()
def bench(
    only: Annotated[
        list[Part] | None,
        Option(case_sensitive=False, help="Default: cycles, desktop; pico if PICOMIND_UF2 is set."),
    ] = None,
    long: Annotated[bool, Option("--long", help="Also build the optimal 4x7 tree.")] = False,
    peer: Annotated[
        Path | None,
        Option(metavar="FILE", exists=True, dir_okay=False, help="Time this mmstrat in turn."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """In a checkout, measure speed and memory: here, in a browser and on an emulated Pico."""
    if not _BENCHMARKS.is_dir():
        raise Failure(
            'bench needs a checkout of picomind; in one, run: pip install -e ".[lab,dev]"'
        )
    importlib.import_module("dev.bench.report").report(only or [], long, peer, as_json)
