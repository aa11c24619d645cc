"""A colour screen as text: each character is two pixels of a smaller copy, one above the other."""

from PIL import Image
from rich.color import Color
from rich.style import Style
from rich.text import Text

from picomind_sim import Simulator
from picomind_sim.pictures.drawing import screen_image


def draw_screen(simulator: Simulator, columns: int, lines: int) -> Text:
    """As large as fits."""
    picture = screen_image(simulator.shape["screen"], simulator.display_pixels)
    picture.thumbnail((max(1, columns), 2 * max(1, lines)), Image.Resampling.BOX)
    data, width = picture.tobytes(), picture.width

    def colour(x: int, y: int) -> Color:
        at = 3 * (min(y, picture.height - 1) * width + x)
        return Color.from_rgb(*data[at : at + 3])

    rows = (
        Text.assemble(
            *(("▀", Style(color=colour(x, y), bgcolor=colour(x, y + 1))) for x in range(width))
        )
        for y in range(0, picture.height, 2)
    )
    return Text("\n", no_wrap=True, overflow="crop").join(rows)
