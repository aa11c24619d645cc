"""Where signs, lists and scores go on a grid of LEDs, or on one line of them.

It also lays out a game that is too wide for `Tiles`: pegs and clue then wrap over several lines,
or with too few LEDs for both, take turns.
"""

from picomind.board.outputs.frame import Frame
from picomind.native import const, micropython, ptr8
from picomind.ui.scene import (
    BLINK,
    CLUES,
    CYAN,
    DIM,
    FAINT,
    FIELD,
    GAME,
    INK_MASK,
    LINES,
    LIST,
    LOOKS_BACK,
    MISPLACED,
    OFF,
    ORANGE,
    REPEATS_LAST,
    ROW,
    SCORE,
    SIGN,
    STAYS,
    UNSCORED,
    WAITING,
    Scene,
    fill,
)

_PAGE_MS = const(1600)
_FEWEST_PEGS = const(2)
_LINES = const(3)


@micropython.viper
def _copy(source: ptr8, start: int, cells: ptr8, target: int, length: int, swap: int) -> int:
    """`swap` is two cells, a byte each: wherever the high one is met, the low one is written."""
    while length > 0:
        length -= 1
        cell = source[start + length]
        cells[target + length] = swap & 255 if cell == swap >> 8 else cell
    return 0


class Grid:
    def __init__(self, frame: Frame, length: int) -> None:
        """Rows, lists and scores use the first `length` cells of the frame."""
        self._length = length
        self._frame = frame
        self._cells = frame.cells
        self._line = min(max(frame.columns, FIELD), length)  # for a list or a score
        self._page = 0
        self.room = max(2, length // self._row_length(_FEWEST_PEGS))
        """The most rows of a scene that it ever reads."""

    def _row_length(self, pegs: int) -> int:
        columns = self._frame.columns
        if columns >= 2 * pegs:
            return columns
        return min(2 * ((pegs + columns - 1) // columns) * columns, self._length)

    def rows_for(self, pegs: int) -> int:
        return self._length // self._row_length(pegs)

    def _page_of(self, scene: Scene) -> int:
        """The field to show, or -1 for both."""
        if scene.kind != GAME or self._length >= 2 * scene.width:
            return -1
        turns = 0 if scene.leading & STAYS else scene.age_ms // _PAGE_MS
        return scene.leading + turns & 1

    def outdated(self, scene: Scene) -> bool:
        """Whether time alone calls for `place`."""
        return self._page_of(scene) != self._page

    def place(self, scene: Scene, signal: int) -> None:
        """Fill the frame. Unless `signal` is OFF, it covers the row in focus."""
        cells = self._cells
        fill(cells, 0, len(cells), OFF)
        self._page = self._page_of(scene)
        if scene.kind == GAME or scene.kind == LIST:
            self._place_rows(scene, signal)
        elif scene.kind == SIGN:
            self._place_sign(scene, signal)
        elif scene.kind == LINES:
            self._place_lines(scene)
        elif scene.kind == SCORE:
            start = (self._length // self._line - 1) // 2 * self._line
            for point in range(scene.width):
                cells[start + point] = scene.cells[point]
                cells[start + self._line - 1 - point] = scene.cells[FIELD + point]
        else:
            for index in range(min(scene.length, len(cells))):
                cells[index] = scene.cells[index % scene.width]

    def _place_lines(self, scene: Scene) -> None:
        """On the whole frame, and fat if it is large. The last light blinks for `ok`."""
        cells, width = self._cells, scene.width
        rows, columns = self._frame.rows, self._frame.columns
        size = 2 if rows >= FIELD and columns >= 2 * width else 1
        if rows > 1 and columns >= width:
            step, fit = columns * (size + 1 if rows > 4 else 1), rows
        else:
            step = width + 1 if len(cells) > 2 * width else width
            fit = (len(cells) + step - width) // step
        first = 0 if fit >= _LINES else scene.focus * (_LINES - fit)
        cells[-1] = CYAN | BLINK
        for line in range(min(fit, _LINES)):
            for place in range(width):
                cell = scene.cells[FIELD * (first + line) + place]
                for below in range(size):
                    fill(cells, line * step + below * columns + place * size, size, cell)

    def _place_sign(self, scene: Scene, signal: int) -> None:
        """Stretched over the first line, as far as that goes evenly."""
        width = max(1, self._line // FIELD)
        for led in range(min(self._line, width * FIELD)):
            self._cells[led] = scene.cells[led // width] if signal == OFF else signal

    def _place_rows(self, scene: Scene, signal: int) -> None:
        length = self._line if scene.kind == LIST else self._row_length(scene.width)
        rows = self._length // length
        first = scene.first_of(rows)
        focus = (scene.focus - first) * length
        fill(self._cells, focus, length, scene.wash)
        source = scene.start_of(first)
        if scene.kind == LIST:
            for row in range(rows):
                self._place_entry(scene.cells, source + row * ROW, row * length)
        else:
            self._place_game(scene, source, min(rows, scene.last + 1 - first), length)
        if signal != OFF:
            fill(self._cells, focus, length, signal)

    def _place_game(self, scene: Scene, source: int, rows: int, length: int) -> None:
        pegs = scene.width
        cells = self._cells
        page = self._page
        alone = scene.alone if 2 * length > self._length else 0
        clue_at = length - pegs
        clue_from = FIELD - ROW if alone == REPEATS_LAST else FIELD
        # On a page of its own, an empty clue would look like no power.
        unscored = UNSCORED << 8 | (OFF if page < 0 else WAITING | FAINT)
        for row in range(rows):
            if page != CLUES:
                _copy(scene.cells, source, cells, row * length, pegs, unscored)
            if page:
                _copy(
                    scene.cells, source + clue_from, cells, row * length + clue_at, pegs, unscored
                )
            source += ROW
        if alone == LOOKS_BACK and page != CLUES:
            for peg in range(pegs):
                cells[peg] |= DIM

    def _place_entry(self, source: bytearray, start: int, target: int) -> None:
        """A count that runs past the end starts again, in amber and then in orange."""
        cells = self._cells
        marks = 0
        while marks < min(FIELD, self._line) and source[start + marks] != OFF:
            cells[target + marks] = source[start + marks]
            marks += 1
        cell = source[start + FIELD]
        if cell != OFF:
            count = source[start + FIELD + 1]
            effect = cell & ~INK_MASK
            room = self._line - marks
            fill(cells, target + marks, min(count, room), cell)
            fill(cells, target + marks, min(count - room, room), MISPLACED | effect)
            fill(cells, target + marks, min(count - 2 * room, room), ORANGE | effect)
