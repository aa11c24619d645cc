"""The strip as text."""

from typing import Any

from rich.color import Color
from rich.style import Style
from rich.text import Text

from picomind_sim import Simulator, colours
from picomind_sim.pictures.glow import exposure, glow
from picomind_sim.pictures.shapes import places

_FRAMES = {"cursor": "[{}]", "blink": "*{}*"}
_STRIP_LINE = 18
_ROOMY_ROWS = 10
_ROOMY_COLUMNS = 9


def _label(ink: str, effect: str) -> str:
    return _FRAMES.get(effect, "{}").format(colours.label(ink))


class LedPlaces:
    """Where each LED lies among the terminal's characters."""

    def __init__(self, shape: dict[str, Any]) -> None:
        kind = shape["kind"]
        self._keys = kind == "keypad"
        self._roomy = shape["rows"] <= _ROOMY_ROWS and shape["columns"] <= _ROOMY_COLUMNS
        self._roomy &= kind != "ring"
        self._size = (7, 3) if self._keys else (3, 2) if self._roomy else (2, 1)
        down: float
        across, down = (8, 3) if self._keys else (4, 2) if self._roomy else (2, 1)
        if kind == "ring":  # spread out, so that no two fall on one character
            across, down = 3, 1.5
        if kind == "strip" and not self._roomy:
            down = 4 / 3
        spots = places(shape, _STRIP_LINE)
        self._corners = [(round(x * across), round(y * down)) for x, y in spots]

    def led_at(self, x: int, y: int) -> int | None:
        width, height = self._size
        for index, (left, top) in enumerate(self._corners):
            if 0 <= x - left < width and 0 <= y - top < height:
                return index
        return None

    def draw(self, simulator: Simulator, labelled: bool, coloured: bool) -> Text:
        """Colours come from the bytes on the wire. Labels name the inks, as words always do."""
        leds = [led for row in simulator.grid for led in row]
        marks = simulator.marks
        labelled |= not coloured or any(len(ink) == 1 for ink, _ in marks)
        names = simulator.shape["buttons"]
        full = exposure(leds)
        width, height = self._size
        pieces: dict[tuple[int, int], tuple[str, Style | None]] = {}
        for index, (left, top) in enumerate(self._corners):
            label = _label(*marks[index]) if labelled else " "
            if self._keys and names[index] in ("ok", "back"):
                label = names[index]
            elif width < 3:
                label = label.strip("[]*") + (" " if len(label) == 1 else "<")
            if not coloured:
                pieces[top, left] = (label.strip() or "·").center(width), None
                continue
            red, green, blue = glow(leds[index], full)
            colour = Color.from_rgb(red, green, blue)
            ink = "#000000" if 3 * red + 6 * green + blue > 1000 else "#ffffff"
            for line in range(max(1, height - 1)):
                text = ("" if line else label).center(width)
                pieces[top + line, left] = text, Style(color=ink, bgcolor=colour, bold=True)
            if height > 1:
                pieces[top + height - 1, left] = "▀" * width, Style(color=colour)
        lines = [Text() for _ in range(max((top + height for _, top in self._corners), default=0))]
        for (top, left), (text, style) in sorted(pieces.items()):
            lines[top].append(" " * (left - len(lines[top])))
            lines[top].append(text, style)
        return Text("\n", no_wrap=True, overflow="crop").join(lines)


def draw_leds(simulator: Simulator, labelled: bool, coloured: bool) -> Text:
    return LedPlaces(simulator.shape).draw(simulator, labelled, coloured)
