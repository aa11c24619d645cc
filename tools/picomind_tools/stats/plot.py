"""Histograms of results as a picture."""

import importlib.util
import io
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from picomind.text.errors import InputError
from picomind_tools.io.errors import missing_lab, printable
from picomind_tools.io.outputs import Kind, check_output, write_output

MAX_PANELS = 12
_FORMATS = ("png", "svg", "pdf")
_COLUMNS = 3
_SHARED_AXIS = 16  # guesses; a strategy that needs more gets axes of its own
_BAR_COLOUR = "#3b74b4"
_MEAN_COLOUR = "#c2410c"


def _format(path: Path) -> str:
    return path.suffix[1:].lower()


def check_plot(path: Path) -> None:
    """Refuse, before any games are played, a plot that could not be made."""
    if _format(path) not in _FORMATS:
        raise InputError(f"cannot tell the format of {path}; end the name in .png, .svg or .pdf")
    check_output(path, Kind[_format(path).upper()])
    if importlib.util.find_spec("matplotlib") is None:
        raise missing_lab("--plot")


def _draw(axes: Any, record: dict[str, Any], shared: Sequence[dict[str, Any]]) -> None:
    from matplotlib.ticker import MaxNLocator

    histogram = record["histogram"]
    if record in shared:
        bars = axes.bar(range(1, len(histogram) + 1), histogram, color=_BAR_COLOUR)
        axes.bar_label(bars, [games or "" for games in histogram], fontsize=7)
        axes.set_xlim(0.4, max(each["worst"] for each in shared) + 0.6)
        axes.set_ylim(0, 1.12 * max(max(each["histogram"]) for each in shared))
    else:
        edges = [guesses + 0.5 for guesses in range(len(histogram) + 1)]
        axes.stairs(histogram, edges, fill=True, color=_BAR_COLOUR)
    axes.axvline(record["mean"], ymax=0.06, color=_MEAN_COLOUR, linewidth=3)
    name = printable(" from ".join(filter(None, (record["strategy"], record["opening"]))))
    title = f"{name}\nmean {record['mean']:.3f}, worst {record['worst']}"
    axes.set_title(title, fontsize=10, parse_math=False)
    axes.xaxis.set_major_locator(MaxNLocator(10 if record in shared else 5, integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.spines[["top", "right"]].set_visible(False)


def write_plot(path: Path, title: str, records: Sequence[dict[str, Any]]) -> None:
    """One panel for each of the first `MAX_PANELS` records."""
    from matplotlib.figure import Figure

    records = records[:MAX_PANELS]
    shared = [record for record in records if record["worst"] <= _SHARED_AXIS]
    columns = min(_COLUMNS, len(records))
    rows = math.ceil(len(records) / columns)
    figure = Figure(figsize=(max(6, 3.2 * columns), 1 + 2.1 * rows), layout="constrained")
    for index, record in enumerate(records, 1):
        _draw(figure.add_subplot(rows, columns, index), record, shared)
    figure.suptitle(title)
    figure.supxlabel("guesses needed (the orange mark is the mean)", fontsize=10)
    figure.supylabel("games", fontsize=10)
    picture = io.BytesIO()
    figure.savefig(picture, format=_format(path), dpi=100)
    write_output(path, picture.getvalue())
