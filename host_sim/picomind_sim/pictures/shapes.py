"""Where the LEDs of each kind of build lie, for drawing."""

import math
from typing import Any

_STRIP_LINE = 30


def places(shape: dict[str, Any], line: int = _STRIP_LINE) -> list[tuple[float, float]]:
    """The x and y of each LED of `Simulator.grid`, in reading order, with neighbours 1 apart.

    A strip is broken into lines of at most `line`. A ring starts at its top, and runs clockwise.
    """
    count = shape["rows"] * shape["columns"]
    if shape["kind"] == "ring":
        radius = 0.5 / math.sin(math.pi / count)
        turns = (2 * math.pi * index / count for index in range(count))
        return [(radius * (1 + math.sin(turn)), radius * (1 - math.cos(turn))) for turn in turns]
    if shape["kind"] == "strip":
        return [(index % line, 1.5 * (index // line)) for index in range(count)]
    return [(index % shape["columns"], index // shape["columns"]) for index in range(count)]
