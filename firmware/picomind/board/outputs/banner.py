"""Adds a scene's icon and words to a matrix. Words that do not fit scroll by, after a pause."""

from picomind.board.outputs.frame import Frame
from picomind.native import const, micropython, ptr8
from picomind.ui.scene import DIM, EXACT, FIELD, GAME, LIST, OFF, Scene, fill

_SIDE = const(5)
_COLUMN_MS = const(200)  # so that no LED flashes more than 2.5 times a second
_PAUSE = const(6)  # in columns
_TURN_MS = const(1200)
_WORDS = EXACT | DIM


@micropython.viper
def _draw(banner: ptr8, length: int, at: int, cells: ptr8, led: int, width: int, ink: int) -> int:
    """From column `at`. `ink` is the words' cell, above the icon's."""
    end = led + width
    while led < end:
        row = 0
        while at >= 0 and at < length and row < _SIDE:
            if banner[at] >> row & 1:
                cells[led + row * width] = (ink if at < _SIDE else ink >> 8) & 255
            row += 1
        at += 1
        led += 1
    return 0


class Banner:
    def __init__(self, frame: Frame) -> None:
        self._cells = frame.cells
        self._rows = frame.rows
        self._columns = frame.columns

    def place(self, scene: Scene, signal: int) -> None:
        """After the layout. A game's rows stay above it, or take turns with it."""
        cells = self._cells
        width = self._columns
        roomy = self._rows >= _SIDE + 2 and width >= FIELD
        top = max(0, self._rows - _SIDE - 2 * roomy + 1) // 2
        if scene.kind == GAME and roomy and self._rows > _SIDE + scene.last:
            top = self._rows - _SIDE
            fill(cells, top * width, _SIDE * width, OFF)
        elif scene.kind == GAME and not scene.age_ms // _TURN_MS & 1:
            return
        elif scene.kind != GAME and roomy:
            self._keep_line(scene, top + _SIDE + 1)
        else:
            fill(cells, 0, len(cells), OFF)
        length = len(scene.banner)
        at = (length - width + 1) // 2
        if length > width:
            start = 0 if width > FIELD else (_SIDE - width + 1) // 2
            at = start + max(0, scene.age_ms // _COLUMN_MS % (length + _PAUSE - start) - _PAUSE)
        ink = _WORDS << 8 | scene.icon_ink if signal == OFF else signal << 8 | signal
        _draw(scene.banner, length, at, cells, top * width, width, ink)

    def _keep_line(self, scene: Scene, line: int) -> None:
        """Move the line in focus there, and clear the others."""
        cells = self._cells
        width = self._columns
        source = width * (scene.focus - scene.first_of(self._rows)) if scene.kind == LIST else 0
        line *= width
        for column in range(width):
            cells[line + column] = cells[source + column]
        fill(cells, 0, line, OFF)
        fill(cells, line + width, len(cells) - line - width, OFF)
