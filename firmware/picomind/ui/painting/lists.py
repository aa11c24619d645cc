"""A list as words with icons, a page at a time; or if its entries have stars, as a map."""

from picomind.game.progress import CHAPTER, MOST_STARS
from picomind.native import const
from picomind.ui.glyphs import FINE_CROWN, FINE_STAR
from picomind.ui.painting.pen import LINE, Pen
from picomind.ui.scene import EXACT, GREY, MAGENTA, OFF, SLATE, WAITING, YELLOW
from picomind.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Message

_LEAST_PITCH = const(20)
_ICON_ROOM = const(24)


class Lists:
    """`draw` allocates. `draw_live` does not."""

    def __init__(self, pen: Pen, stage: Stage) -> None:
        self._pen = pen
        self._stage = stage
        self._top = self._width = self._height = self._across = 0
        self._first = self._end = self._offset = 0

    def draw(self, choices: "list[Message]", top: int, width: int, height: int) -> None:
        self._top = top
        if "stars" in choices[0].arguments:
            self._draw_map(choices, width, height)
        else:
            self._draw_entries(choices, width, height)

    def _draw_entries(self, choices: "list[Message]", width: int, height: int) -> None:
        pen, screen = self._pen, self._stage.screen
        room = height // _LEAST_PITCH
        self._across, self._offset = 1, 0
        self._width, self._height = width - 6, height // room
        self._first = screen.selected - screen.selected % room
        self._end = min(self._first + room, len(choices))
        for place in range(self._first, self._end):
            y = self._y(place) + (self._height - 14) // 2
            icon, ink = screen.icon_of(place)
            pen.canvas.icon(5, y, icon, ink, 3)
            pen.write(_ICON_ROOM, y, self._width - _ICON_ROOM - 2, choices[place])
        if len(choices) > room:  # where this page lies among the others
            start, end = (height * place // len(choices) for place in (self._first, self._end))
            pen.canvas.box(width - 3, self._top, 2, height, SLATE)
            pen.canvas.box(width - 3, self._top + start, 2, end - start, GREY)

    def _draw_map(self, choices: "list[Message]", width: int, height: int) -> None:
        """One chapter."""
        canvas = self._pen.canvas
        levels: list[int] = [each.arguments["level"] for each in choices]  # type: ignore[misc]
        first = (levels[self._stage.screen.selected] - 1) // CHAPTER * CHAPTER + 1
        places = [place for place, level in enumerate(levels) if 0 <= level - first < CHAPTER]
        self._first, self._end, self._offset = places[0], places[-1] + 1, levels[places[0]] - first
        self._across = 4 if width > height else 2
        self._width, self._height = width // self._across, height * self._across // CHAPTER
        scale = 2 if self._width >= 64 and self._height >= 40 else 1
        for level in range(first, first + CHAPTER):
            place = self._first + level - first - self._offset
            x, y, reached = self._x(place), self._y(place), self._first <= place < self._end
            canvas.box(x + 2, y + 2, self._width - 4, self._height - 4, SLATE, 0 if reached else 1)
            x += (self._width - 31 * scale) // 2
            y += (self._height - LINE - 8 * scale) // 2
            canvas.write(x, y, str(level).encode(), EXACT if reached else GREY, True)
            if reached and choices[place].name.endswith("crowned"):
                canvas.icon(x + 22 * scale + 6 * (2 - scale), y, FINE_CROWN, MAGENTA, scale)
            for star in range(MOST_STARS if reached else 0):
                won = star < choices[place].arguments["stars"]  # type: ignore[operator]
                canvas.icon(
                    x + 11 * scale * star, y + LINE, FINE_STAR, YELLOW if won else OFF, scale
                )

    def _x(self, place: int) -> int:
        return (place - self._first + self._offset) % self._across * self._width

    def _y(self, place: int) -> int:
        return self._top + (place - self._first + self._offset) // self._across * self._height

    def shown(self) -> object:
        """What `draw` depends on. Allocates."""
        screen = self._stage.screen
        if self._across > 1 or not self._shows(screen.selected):
            return self._shows(screen.selected)
        return [self._pen.glyphs(each) for each in screen.choices()[self._first : self._end]]

    def _shows(self, place: int) -> bool:
        return self._first <= place < self._end

    def draw_live(self) -> bool:
        """Return whether that shows where the player is."""
        place = self._stage.screen.selected
        if self._shows(place):
            x, y = self._x(place), self._y(place)
            self._pen.canvas.box(x, y, self._width, self._height, WAITING, 2)
        return self._shows(place)
