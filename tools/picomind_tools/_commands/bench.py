"""`picomind bench`: the speed and memory figures."""

import enum
import importlib.util
import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from picomind.core.errors import InputError
from picomind_tools._bench.figure import Figure
from picomind_tools._commands import options
from picomind_tools._io.errors import missing_lab

app = typer.Typer()


class Part(enum.StrEnum):
    CYCLES = "cycles"
    DESKTOP = "desktop"
    PICO = "pico"
    WEB = "web"
    PLAY = "play"


_NEEDS = {
    Part.CYCLES: "rp2040py",
    Part.DESKTOP: "numba",
    Part.PICO: "rp2040py",
    Part.WEB: "playwright",
    Part.PLAY: "numba",
}
_ACTIVITIES = {
    Part.CYCLES: "counting cycles on an emulated Cortex-M0+",
    Part.DESKTOP: "timing this computer",
    Part.PICO: "timing an emulated Pico, which takes minutes",
    Part.WEB: "timing the page in headless Chromium",
    Part.PLAY: "playing every classic game with one wrong clue",
}


def _image() -> Path:
    path = os.environ.get("PICOMIND_UF2")
    if not path:
        raise InputError(
            "timing a Pico needs its MicroPython; set PICOMIND_UF2 to an RPI_PICO .uf2"
        )
    if not Path(path).is_file():
        raise InputError(f"PICOMIND_UF2 names {path}, which is not a file; correct or unset it")
    return Path(path)


def _measure(part: Part, long: bool, peer: Path | None) -> list[Figure]:
    print(f"{_ACTIVITIES[part]}...", file=sys.stderr)
    if part is Part.CYCLES:
        from picomind_tools._bench import cycles

        return cycles.measure()
    if part is Part.DESKTOP:
        from picomind_tools._bench import desktop

        return desktop.measure(long, str(peer.resolve()) if peer else None)
    if part is Part.WEB:
        from picomind_tools._bench import web

        return web.measure()
    if part is Part.PLAY:
        from picomind_tools._bench import play

        return play.measure()
    from picomind_tools._bench.device import measure

    return measure(_image())


def _rounded(value: float) -> float:
    """To three significant digits, but never coarser than a whole number."""
    return round(value) if value >= 100 or value == int(value) else float(f"{value:.3g}")


def _print_figures(figures: list[Figure]) -> None:
    from picomind_tools._lab.tables import print_table

    rows = [
        [
            figure.label,
            f"{_rounded(figure.value)} {figure.unit}",
            "" if figure.target is None else f"{_rounded(figure.target)} {figure.unit}",
            "missed" if figure.missed() else "",
        ]
        for figure in figures
    ]
    print_table(["figure", "measured", "at most", ""], rows)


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
    """Measure speed and memory: on this computer, in a browser and on an emulated Pico."""
    usual = [Part.CYCLES, Part.DESKTOP] + [Part.PICO] * bool(os.environ.get("PICOMIND_UF2"))
    parts = list(dict.fromkeys(only or usual))
    if Part.PICO in parts:
        _image()
    if not all(importlib.util.find_spec(_NEEDS[part]) for part in parts):
        raise missing_lab("bench", "lab,dev" if Part.WEB in parts else "lab")
    figures = [figure for part in parts for figure in _measure(part, long, peer)]
    if not as_json:
        _print_figures(figures)
        return
    targets = {figure.key: figure.target for figure in figures if figure.target is not None}
    values = {figure.key: _rounded(figure.value) for figure in figures}
    print(json.dumps({**values, "targets": targets}))
