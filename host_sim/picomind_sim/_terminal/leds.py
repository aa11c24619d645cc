"""The strip as text."""

from rich.color import Color
from rich.style import Style
from rich.text import Text

from picomind_sim import Simulator
from picomind_sim._glow import exposure, glow

_LABELS = {"exact": "●", "misplaced": "○", "waiting": "_", "good": "+", "bad": "!", "off": " "}
_FRAMES = {"cursor": "[{}]", "blink": "*{}*"}
_ROOMY_ROWS = 10
_ROOMY_COLUMNS = 9


def _label(ink: str, effect: str) -> str:
    return _FRAMES.get(effect, "{}").format(_LABELS.get(ink, ink[0].upper()))


def draw_leds(simulator: Simulator, labelled: bool, coloured: bool) -> Text:
    """Colours come from the bytes on the wire. Labels, which words always get, name the inks."""
    grid = simulator.grid
    labelled |= not coloured or any(len(ink) == 1 for ink, _ in simulator.marks)
    marks = iter(simulator.marks)
    roomy = len(grid) <= _ROOMY_ROWS and len(grid[0]) <= _ROOMY_COLUMNS
    full = exposure(led for row in grid for led in row)
    lines = []
    for row in grid:
        upper, lower = Text(), Text()
        for led in row:
            label = _label(*next(marks)) if labelled else " "
            if not roomy:
                label = label.strip("[]*") + (" " if len(label) == 1 else "<")
            if coloured:
                red, green, blue = glow(led, full)
                colour = Color.from_rgb(red, green, blue)
                ink = "#000000" if 3 * red + 6 * green + blue > 1000 else "#ffffff"
                upper.append(label.center(2 + roomy), Style(color=ink, bgcolor=colour, bold=True))
                lower.append("▀▀▀", Style(color=colour))
            else:
                upper.append((label.strip() or "·").center(2 + roomy))
            if roomy:
                upper.append(" ")
                lower.append(" ")
        lines += [upper, lower] if roomy else [upper]
    return Text("\n", no_wrap=True, overflow="crop").join(lines)
