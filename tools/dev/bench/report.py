"""Takes the measurements that `picomind bench` asks for, and prints them."""

import importlib.util
import json
import os
import sys
from pathlib import Path

from dev.bench.figure import Figure
from picomind.text.errors import InputError
from picomind_tools.commands.bench import Part
from picomind_tools.io.errors import missing_lab

_NEEDS = {
    Part.CYCLES: "rp2040py",
    Part.DESKTOP: "numba",
    Part.PICO: "littlefs",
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
        from dev.bench import cycles

        return cycles.measure()
    if part is Part.DESKTOP:
        from dev.bench import desktop

        return desktop.measure(long, str(peer.resolve()) if peer else None)
    if part is Part.WEB:
        from dev.bench import web

        return web.measure()
    if part is Part.PLAY:
        from dev.bench import play

        return play.measure()
    from dev.bench.device import measure

    return measure(_image())


def _rounded(value: float) -> float:
    """To three significant digits, but never coarser than a whole number."""
    return round(value) if value >= 100 or value == int(value) else float(f"{value:.3g}")


def _print_figures(figures: list[Figure]) -> None:
    from picomind_tools.stats.tables import print_table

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


def report(only: list[Part], long: bool, peer: Path | None, as_json: bool) -> None:
    usual = [Part.CYCLES, Part.DESKTOP] + [Part.PICO] * bool(os.environ.get("PICOMIND_UF2"))
    parts = list(dict.fromkeys(only or usual))
    if Part.PICO in parts:
        _image()
    if not all(importlib.util.find_spec(_NEEDS[part]) for part in parts):
        raise missing_lab("bench", "lab,dev")
    figures = [figure for part in parts for figure in _measure(part, long, peer)]
    if not as_json:
        _print_figures(figures)
        return
    targets = {figure.key: figure.target for figure in figures if figure.target is not None}
    values = {figure.key: _rounded(figure.value) for figure in figures}
    print(json.dumps({**values, "targets": targets}))
