"""A list as words with icons, a page at a time; or if its entries have stars, as a map."""

from picomind.game.progress import CHAPTER, MOST_STARS
from picomind.native import const
from picomind.ui.glyphs import FINE_CROWN, FINE_STAR
from picomind.ui.painting.pen import LINE, Pen
from picomind.ui.scene import EXACT, GREY, MAGENTA, OFF, SLATE, WAITING, YELLOW
from picomind.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LEAST_PITCH = const(20)
_ICON_ROOM = const(24)


class Lists:
    """`draw` allocates. `draw_live` does not."""

    def __init__(self, pen: Pen, stage: Stage) -> None:
        self._pen = pen
        self._stage = stage
        self._top = self._width = self._height = self._across = 0
        self._first = self._end = self._offset = 0
        self._words: list[bytes] = []

    def draw(self, top: int, width: int, height: int) -> None:
        self._top = top
        self._words = []
        if "stars" in self._stage.screen.label_of(0).arguments:
            self._draw_map(width, height)
        else:
            self._draw_entries(width, height)

    def _draw_entries(self, width: int, height: int) -> None:
        pen, screen = self._pen, self._stage.screen
        count, room = screen.choices(), height // _LEAST_PITCH
        self._across, self._offset = 1, 0
        self._width, self._height = width - 6, height // room
        self._first = screen.selected - screen.selected % room
        self._end = min(self._first + room, count)
        for place in range(self._first, self._end):
            y = self._y(place) + (self._height - 14) // 2
            icon, ink = screen.icon_of(place)
            pen.canvas.icon(5, y, icon, ink, 3)
            room_for_words = self._width - _ICON_ROOM - 2
            self._words.append(pen.write(_ICON_ROOM, y, room_for_words, screen.label_of(place)))
        if count > room:  # where this page lies among the others
            start, end = (height * place // count for place in (self._first, self._end))
            pen.canvas.box(width - 3, self._top, 2, height, SLATE)
            pen.canvas.box(width - 3, self._top + start, 2, end - start, GREY)

    def _draw_map(self, width: int, height: int) -> None:
        """One chapter."""
        canvas, screen = self._pen.canvas, self._stage.screen
        near = range(
            max(0, screen.selected - CHAPTER), min(screen.choices(), screen.selected + CHAPTER)
        )
        labels: dict[int, Any] = {place: screen.label_of(place) for place in near}
        levels = {place: labels[place].arguments["level"] for place in near}
        first = (levels[screen.selected] - 1) // CHAPTER * CHAPTER + 1
        places = [place for place in near if 0 <= levels[place] - first < CHAPTER]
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
            if reached and labels[place].name.endswith("crowned"):
                canvas.icon(x + 22 * scale + 6 * (2 - scale), y, FINE_CROWN, MAGENTA, scale)
            for star in range(MOST_STARS if reached else 0):
                won = star < labels[place].arguments["stars"]
                canvas.icon(
                    x + 11 * scale * star, y + LINE, FINE_STAR, YELLOW if won else OFF, scale
                )

    def _x(self, place: int) -> int:
        return (place - self._first + self._offset) % self._across * self._width

    def _y(self, place: int) -> int:
        return self._top + (place - self._first + self._offset) // self._across * self._height

    def is_true(self) -> bool:
        """Whether the selected entry is on this page, as it now reads. Allocates."""
        screen = self._stage.screen
        if not (self._words and self._shows(screen.selected)):
            return self._shows(screen.selected)
        words = self._pen.glyphs(screen.label_of(screen.selected))
        return words == self._words[screen.selected - self._first]

    def _shows(self, place: int) -> bool:
        return self._first <= place < self._end

    def draw_live(self) -> bool:
        """Return whether that shows where the player is."""
        place = self._stage.screen.selected
        if self._shows(place):
            x, y = self._x(place), self._y(place)
            self._pen.canvas.box(x, y, self._width, self._height, WAITING, 2)
        return self._shows(place)
