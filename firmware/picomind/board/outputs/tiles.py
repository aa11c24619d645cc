"""Lays a game's rows out on any shape that has room for a guess and its clue together.

A map gives each LED a slot, which holds one row of the game, and a place in that row. Clue lights
are weaker than pegs, an empty clue glows, and green dots count the guesses.
"""

from picomind.board.outputs.frame import Frame
from picomind.board.outputs.grid import Grid
from picomind.native import const, micropython, ptr8
from picomind.ui.scene import (
    CYAN,
    DIFFERS,
    DIM,
    EXACT,
    FAINT,
    FIELD,
    GAME,
    GOOD,
    INK_MASK,
    LOOKS_BACK,
    MISPLACED,
    NO_MARK,
    OFF,
    ROW,
    UNRELATED,
    UNSCORED,
    Scene,
    fill,
)

_GAP = const(16)  # a place in a slot that belongs to neither field
_FIELD = const(8)  # these three as in the scene; a kernel sees only its own module's constants
_UNSCORED = const(26 | 2 << 5)
_NO_MARK = const(29 | 2 << 5)
_SPARE = const(254)  # a slot: free for the dots
_DARK = const(255)
_USUAL_ROWS = const(10)
_WIDEST_STEP = const(4)
_FEWEST_SPARE = const(3)
# With no room for the dots, they take the place of the row now and then.
_DOTS_EVERY_MS = const(8000)
_DOTS_MS = const(1200)
# Likewise the number of an earlier row, where it is seen alone.
_NUMBER_EVERY_MS = const(4800)
_NUMBER_MS = const(700)


@micropython.viper
def _gather(chart: ptr8, slots: int, rows: ptr8, start: int, cells: ptr8, led: int) -> int:
    while led:
        led -= 1
        if chart[2 * led] < slots and chart[2 * led + 1] < _GAP:
            row = start + _GAP * chart[2 * led]
            cells[led] = rows[row + chart[2 * led + 1]]
            if cells[led] == _UNSCORED and rows[row + _FIELD] == _UNSCORED:
                cells[led] = _NO_MARK
    return 0


@micropython.viper
def _paint(chart: ptr8, low: int, high: int, places: int, cells: ptr8, leds: int, ink: int) -> int:
    """The slots from `low` to `high`, at the places whose bit is set. Return how many it could not.

    `ink` is the cell, below the most LEDs to paint.
    """
    most = ink >> 8
    led = 0
    while led < leds and most:
        if chart[2 * led] >= low and chart[2 * led] <= high and places >> chart[2 * led + 1] & 1:
            cells[led] = ink & 255
            most -= 1
        led += 1
    return most


@micropython.viper
def _swap(cells: ptr8, length: int, old: int, new: int) -> int:
    while length:
        length -= 1
        if cells[length] == old:
            cells[length] = new
    return 0


class Tiles(Grid):
    def __init__(self, frame: Frame, shape: str, lines: int) -> None:
        """It uses the first `lines` rows of the frame."""
        super().__init__(frame, lines * frame.columns)
        self._lines = lines
        self._closed = shape == "ring"
        self._chart = bytearray(2 * self._length)
        self._dots = False
        if lines > 1 and frame.columns < FIELD:
            self._line = min(-(-FIELD // frame.columns) * frame.columns, self._length)
        self._arrange(2, False)
        self.room = max(self.room, self._slots + 1)

    def _arrange(self, pegs: int, positional: bool) -> None:
        """With no slots, the rows are left to `Grid`, which lets the fields take turns."""
        fill(self._chart, 0, len(self._chart), _DARK)
        self._pegs = pegs
        self._positional = positional
        self._slots = self._half = self._spare = 0
        columns = self._frame.columns
        # With no light to part them, a count starts from the far edge, and marks go underneath.
        tight = columns == 2 * pegs and self._lines > 2
        self._mirrored = tight and not positional
        if columns >= 2 * pegs and self._lines == 1:
            self._end_to_end(columns, pegs)
        elif columns >= 2 * pegs and not (tight and positional):
            self._side_by_side(columns, pegs)
        elif columns >= pegs and self._lines > 1:
            self._stacked(columns, pegs)

    def _put(self, led: int, count: int, slot: int, place: int) -> None:
        for at in range(2 * led, 2 * (led + count), 2):
            self._chart[at] = slot
            self._chart[at + 1] = place
        if slot == _SPARE:
            self._spare += count

    def _put_row(self, led: int, length: int, step: int, clue_at: int) -> None:
        """In the next slot. Pegs that are `step` apart are fat, with a gap if there is room."""
        self._put(led, length, self._slots, _GAP)
        for peg in range(self._pegs):
            self._put(led + peg * step, step - (step > 2), self._slots, peg)
            place = self._pegs - 1 - peg if self._mirrored else peg
            self._put(led + clue_at + place, 1, self._slots, FIELD + peg)
        self._slots += 1

    def _end_to_end(self, leds: int, pegs: int) -> None:
        """One dark LED parts the rows. If the whole game still fits, one parts the fields too."""
        roomy = leds >= _USUAL_ROWS * (2 * pegs + 3) or 2 * pegs + self._closed < leds <= 4 * pegs
        length = 2 * pegs + roomy
        gap = 1 + (roomy and leds > 4 * pegs)
        led = 0
        while led + length + (gap if self._closed and led else 0) <= leds:
            self._put_row(led, length, 1, pegs + roomy)
            led += length + gap
        self._put(led, max(0, leds - led - self._closed), _SPARE, 0)

    def _side_by_side(self, columns: int, pegs: int) -> None:
        """A short, wide grid holds several blocks of rows, and a tall one fat pegs."""
        blocks = 1
        while self._lines * blocks < _USUAL_ROWS and (columns + 1) // (blocks + 1) > 2 * pegs + 1:
            blocks += 1
        width = (columns + 1) // blocks - 1
        step = min((width - pegs) // pegs, _WIDEST_STEP)
        if step == 2 and width == 3 * pegs:
            step = 1
        clue_at = min(pegs * step + (step <= 2), width - pegs)
        for block in range(blocks):
            for line in range(self._lines):
                self._put_row(line * columns + block * (width + 1), width, step, clue_at)

    def _stacked(self, columns: int, pegs: int) -> None:
        """Each clue lies under its pegs. An odd last line can hold the guess that is being made."""
        for line in range(self._lines):
            for peg in range(pegs):
                self._put(line * columns + peg, 1, line >> 1, FIELD * (line & 1) + peg)
            if columns > pegs and self._lines > 2:
                self._put(line * columns + columns - 1, 1, _SPARE, 0)
        self._slots = self._lines >> 1
        self._half = self._lines & 1

    def rows_for(self, pegs: int) -> int:
        if pegs != self._pegs:
            self._arrange(pegs, False)
        return self._slots or super().rows_for(pegs)

    def _tiled(self, scene: Scene) -> bool:
        changed = scene.width != self._pegs or scene.positional != self._positional
        if scene.kind == GAME and changed:
            self._arrange(scene.width, scene.positional)
        return scene.kind == GAME and self._slots > 0

    def _crowded(self, scene: Scene) -> bool:
        """Whether the dots would have to go where a clue belongs."""
        return self._mirrored and scene.left > 2 * (self._slots - scene.last - 1)

    def _dots_due(self, scene: Scene) -> bool:
        if scene.alone == LOOKS_BACK:
            alone = self.rows_for(scene.width) == 1 and not scene.touched
            return alone and scene.age_ms % _NUMBER_EVERY_MS < _NUMBER_MS
        if not scene.left:
            return False
        if self._tiled(scene) and self._slots + self._half > 1 and not self._crowded(scene):
            return False
        late = scene.age_ms % _DOTS_EVERY_MS >= _DOTS_EVERY_MS - _DOTS_MS
        return late and self._spare < _FEWEST_SPARE

    def _page_of(self, scene: Scene) -> int:
        return -1 if self._tiled(scene) else super()._page_of(scene)

    def outdated(self, scene: Scene) -> bool:
        return self._dots != self._dots_due(scene) or super().outdated(scene)

    def _place_rows(self, scene: Scene, signal: int) -> None:
        self._dots = self._dots_due(scene)
        if self._dots and scene.alone == LOOKS_BACK:  # past the last light, it goes on in white
            fill(self._cells, 0, min(scene.focus + 1, self._length), CYAN | DIM)
            fill(self._cells, 0, min(scene.focus + 1 - self._length, self._length), EXACT | DIM)
        elif self._dots:
            fill(self._cells, 0, min(scene.left, self._length), GOOD | FAINT)
        elif self._tiled(scene):
            self._place_tiles(scene, signal)
        else:
            super()._place_rows(scene, signal)

    def _mark(self, low: int, high: int, places: int, cell: int, most: int = 255) -> int:
        return _paint(self._chart, low, high, places, self._cells, self._length, most << 8 | cell)

    def _count(self, low: int, high: int, places: int, dots: int) -> int:
        """Where places are few, a brighter dot counts for two. Return how many are still left."""
        dots = self._mark(low, high, places, GOOD | FAINT, dots)
        return self._mark(low, high, places, GOOD | DIM, dots)

    def _against_the_edge(self, pegs: int) -> None:
        """A clue is filled from the far edge, so that only a full one touches the pegs. Its
        lights are then turned round, as white comes first."""
        cells = self._cells
        for line in range(self._lines):
            first = (2 * line + 1) * pegs
            last = first + pegs - 1
            if cells[first] == NO_MARK:
                cells[first] = OFF
            if cells[last] & INK_MASK == EXACT:
                while cells[first] & INK_MASK != EXACT and cells[first] & INK_MASK != MISPLACED:
                    first += 1
                while first < last:
                    cells[first], cells[last] = cells[last], cells[first]
                    first += 1
                    last -= 1

    def _place_tiles(self, scene: Scene, signal: int) -> None:
        cells = self._cells
        open_row = scene.cells[scene.start_of(scene.focus) + FIELD] == OFF
        slots = self._slots + (self._half and open_row and scene.focus == scene.last)
        first = scene.first_of(slots)
        focus = scene.focus - first
        used = min(slots, scene.last + 1 - first)
        start = scene.start_of(first)
        self._mark(focus, focus, -1, scene.wash)
        _gather(self._chart, used, scene.cells, start, cells, self._length)
        if slots == 1 and open_row and first > scene.first and scene.alone != UNRELATED:
            for place in range(scene.width):  # the last clue stays while the next guess is made
                cell = scene.cells[start - ROW + FIELD + place]
                faded = cell & INK_MASK | FAINT if scene.alone == DIFFERS else cell
                self._mark(0, 0, 1 << FIELD + place, faded)
        if slots == 1 and scene.alone == LOOKS_BACK:
            for place in range(scene.width):
                self._mark(0, 0, 1 << place, scene.cells[start + place] | DIM)
        if slots == 1:
            _swap(cells, self._length, UNSCORED, NO_MARK)
        _swap(cells, self._length, EXACT, EXACT | DIM)
        if self._mirrored:
            self._against_the_edge(scene.width)
        left = 0 if self._crowded(scene) else scene.left
        if self._spare < _FEWEST_SPARE or left <= slots - used:
            left = self._count(used, slots - 1, 1 << FIELD + scene.width - 1, left)
        if self._spare >= _FEWEST_SPARE:
            self._count(_SPARE, _SPARE, 1, left)
        elif slots > 1 and open_row:
            self._count(focus, focus, 0xFF << FIELD, left)
        if signal != OFF:
            self._mark(focus, focus, -1, signal)
