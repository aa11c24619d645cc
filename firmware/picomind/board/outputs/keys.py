"""The lights of a keypad. The upper half shows the row, and the lower half what can be pressed.

pegs          clue entry:    . white amber .       arrows:   left  up   right .
clue lights                  back .   .   ok                 back down   .    ok

A list of choices has a key for each, in the first three rows; then back, previous, next and ok.
"""

from picomind.board.outputs.frame import Frame
from picomind.board.outputs.tiles import Tiles
from picomind.native import const
from picomind.ui.scene import (
    A_CLUE,
    A_CODE,
    BAD,
    BLINK,
    DIM,
    EXACT,
    FAINT,
    GOOD,
    KEEP_OR_LEAVE,
    LINES,
    MISPLACED,
    NO_ENTRY,
    OFF,
    ORANGE,
    PATTERN,
    THE_CHOICES,
    THE_COLOURS,
    WAITING,
    Scene,
)

_COLOUR_KEYS = b"\x08\x09\x0a\x0b\x0d\x0e"
_LEFT = const(8)
_UP = const(9)
_RIGHT = const(10)
_BACK = const(12)
_DOWN = const(13)
_OK = const(15)


class Keys(Tiles):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame, "grid", 2)

    def place(self, scene: Scene, signal: int) -> None:
        super().place(scene, signal)
        cells = self._cells
        if scene.kind == PATTERN or scene.entry == NO_ENTRY:
            return
        if scene.kind == LINES:
            cells[_OK] = EXACT | BLINK
            return
        if scene.entry == KEEP_OR_LEAVE:
            cells[_BACK] = GOOD
            cells[_OK] = BAD | BLINK
            return
        if scene.entry == THE_COLOURS:
            for colour in range(min(scene.colours, len(_COLOUR_KEYS))):
                cells[_COLOUR_KEYS[colour]] = colour | DIM
            cells[_OK] = EXACT | BLINK
            return
        cells[_BACK] = ORANGE | FAINT
        cells[_OK] = GOOD if scene.entry == A_CLUE else EXACT  # there, white is a clue light
        if scene.entry == A_CODE:
            for colour in range(min(scene.colours, len(_COLOUR_KEYS))):
                cells[_COLOUR_KEYS[colour]] = colour
        elif scene.entry == A_CLUE:
            cells[_UP] = EXACT
            cells[_RIGHT] = MISPLACED
        elif scene.entry == THE_CHOICES:
            for key in range(_LEFT, _BACK):
                cells[key] = scene.cells[key]
            cells[_DOWN] = cells[_DOWN + 1] = WAITING | FAINT
        else:
            cells[_LEFT] = cells[_RIGHT] = cells[_UP] = cells[_DOWN] = WAITING | DIM
        if scene.invited != OFF:
            for key in range(_LEFT, _OK + 1):
                if cells[key] == scene.invited:
                    cells[key] |= BLINK
                elif scene.entry != A_CLUE:
                    cells[key] = OFF
