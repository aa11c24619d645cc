"""Reads the words off a colour screen's pixels. The firmware's canvas tells only where to look."""

from picomind.board.outputs.canvas import DOTS, WORDS, Canvas
from picomind.board.outputs.font import FIRST, GLYPHS
from picomind_sim.pico.parts.oled import character_of
from picomind_sim.pico.parts.st7789 import St7789Panel

_ROWS = 8
_SCALE = 2


def _letters(wide: bool) -> "list[tuple[bytes, str]]":
    """The columns of each, with the gap after it; the longest first."""
    letters = [(bytes(4 if wide else 3), " ")]
    for start in range(5, len(GLYPHS), 5):
        columns = [
            GLYPHS[start + at : start + at + 1] * (1 + (wide and at % 2 == 0)) for at in range(5)
        ]
        letters.append((b"".join(columns).strip(b"\0") + b"\0", character_of(FIRST + start // 5)))
    return sorted(letters, key=lambda each: -len(each[0]))


def _read(columns: bytes, letters: "list[tuple[bytes, str]]") -> str:
    """Or "", unless all of it is letters."""
    text = ""
    while columns:
        found = [each for each in letters if columns.startswith(each[0])]
        if not found:
            return ""
        text += found[0][1]
        columns = columns[len(found[0][0]) :]
    return text


def lines_on(panel: St7789Panel, canvas: Canvas) -> "list[str]":
    """In the order of drawing, so that a sentence stays whole. Words side by side are one line."""
    fonts = _letters(True), _letters(False)
    lines: list[str] = []
    last_top = -1
    for at in range(0, canvas.end, WORDS):
        kind, left, top, width, height, colour = canvas.shapes[at : at + 6]
        if kind != DOTS or height != _ROWS * _SCALE:
            continue
        ink, columns = bytes((colour & 255, colour >> 8)), bytearray(width)
        for row, y in enumerate(range(top, min(top + height, panel.height), _SCALE)):
            line = panel.line(y)
            for x in range(width):
                columns[x] |= (line[2 * (left + x) : 2 * (left + x + 1)] == ink) << row
        text = (_read(bytes(columns), fonts[0]) or _read(bytes(columns), fonts[1])).strip()
        if text and top == last_top:
            lines[-1] += " " + text
        elif text:
            lines.append(text)
            last_top = top
    return lines
