"""An icon with words, for a matrix; and a short film, for lights that cannot show those."""

from picomind.native import const
from picomind.ui.glyphs import LETTERS
from picomind.ui.scene import (
    BAD,
    DIM,
    EXACT,
    FAINT,
    FIELD,
    GOOD,
    MISPLACED,
    OFF,
    ORANGE,
    WAITING,
    WAVE,
    Scene,
)

FRAME_MS = const(600)
_COLUMN = const(32)  # every column is below it, and no character is
_SYMBOLS = ".rgbymcWA-~+!:wo"
_CELLS = bytes((OFF, 0, 1, 2, 3, 4, 5, EXACT | DIM, MISPLACED, WAITING | FAINT, WAITING | WAVE))
_CELLS += bytes((GOOD | WAVE, BAD, EXACT | FAINT, 6, ORANGE))


def banner(icon: bytes, words: str) -> bytes:
    """Allocates."""
    pieces = [icon + b"\0"]
    for char in words:
        key = (char.upper() if char < "\x80" else char).encode()  # as MicroPython's `upper` does
        start = end = LETTERS.find(key) + len(key) if key in LETTERS else 0
        while start and LETTERS[end] < _COLUMN:
            end += 1
        pieces.append(LETTERS[start:end])
    return b"\0".join(pieces)


def icon(picture: str) -> bytes:
    """From five rows of five dots, where `#` is lit."""
    rows = picture.split()
    return bytes(sum((rows[y][x] == "#") << y for y in range(5)) for x in range(5))


def film(frames: str) -> bytes:
    """From frames of symbols: a colour's initial, or W and A for the lights of a clue."""
    return bytes(_CELLS[_SYMBOLS.index(symbol)] for symbol in frames if symbol != " ")


def draw_film(scene: Scene, frames: bytes, frames_late: int = 0) -> None:
    start = (scene.age_ms // FRAME_MS - frames_late) * FIELD % len(frames)
    for place in range(FIELD):
        scene.put(0, place, frames[start + place])
