"""A picture as a list of shapes, as a Pico has no room for its pixels.

It is painted a *tile* at a time. Each tile has a checksum of the shapes that touch it, which tells
whether it has changed. Only `glyphs`, `lines` and `icon` allocate.

shape = | kind | left | top | width | height | colour | line | first of its dots |   16 bits each

A box or a disc is filled, or has a `line` that thick. Dots are a byte for each column, with the top
row lowest, and each is `line` pixels high.
"""

from array import array

from picomind.board.outputs.font import FIRST, GLYPHS
from picomind.board.outputs.letters import glyphs_of
from picomind.native import const, integers, micropython, ptr8, ptr16, ptr32
from picomind.ui.scene import OFF

TILE_WIDTH = const(80)
TILE_HEIGHT = const(15)
WORDS = const(8)
BOX = const(0)
DISC = const(1)
DOTS = const(2)
_MOST_SHAPES = const(224)
_MOST_DOTS = const(3072)
_SUM_MASK = const(0x3FFFFF)
_LETTER_INKS = const(16)
# OFF, EXACT, MISPLACED, WAITING, GOOD, BAD, GREY and SLATE.
_PLAIN_INKS = (0x101218, 0xFFFFFF, 0xF2B134, 0x7FC4FF, 0x3CDC5A, 0xFF5040, 0x9AA3B5, 0x343A4A)


@micropython.viper
def _spell(text: ptr8, length: int, font: ptr8, first: int, wide: int, dots: ptr8, at: int) -> int:
    """Return where its dots end. From `at` = _MOST_DOTS on, they are only counted."""
    place = 0
    while place < length:
        start = 5 * (text[place] - first)
        column = 0
        end = 5 if start > 0 else 2
        while start > 0 and not font[start + column]:
            column += 1
        while start > 0 and not font[start + end - 1]:
            end -= 1
        while column <= end:
            pattern = font[start + column] if start > 0 and column < end else 0
            repeats = 2 if wide and not column & 1 and column < end else 1
            while repeats:
                repeats -= 1
                if at < _MOST_DOTS:
                    dots[at] = pattern
                at += 1
            column += 1
        place += 1
    return at


@micropython.viper
def _add_up(shapes: ptr16, end: int, dots: ptr8, across: int, sums: ptr32, tiles: int) -> int:
    at = tiles
    while at:
        at -= 1
        sums[at] = 1
    while at < end:
        own = 0
        word = 0
        length = WORDS - 1 + (shapes[at + 3] if shapes[at] == DOTS else 0)
        while word < length:
            value = shapes[at + word] if word < WORDS - 1 else dots[shapes[at + 7] + word - 7]
            own = own * 509 + value & _SUM_MASK
            own ^= own >> 9
            word += 1
        row = shapes[at + 2] // TILE_HEIGHT
        while row * TILE_HEIGHT < shapes[at + 2] + shapes[at + 4] and row * across < tiles:
            column = shapes[at + 1] // TILE_WIDTH
            while column * TILE_WIDTH < shapes[at + 1] + shapes[at + 3] and column < across:
                sums[row * across + column] = sums[row * across + column] * 127 + own & _SUM_MASK
                column += 1
            row += 1
        at += WORDS
    return 0


@micropython.viper
def _paint(shapes: ptr16, at: int, dots: ptr8, left: int, top: int, tile: ptr16) -> int:
    """One shape, as far as it lies on that tile."""
    kind = shapes[at]
    width = shapes[at + 3]
    height = shapes[at + 4]
    colour = shapes[at + 5]
    line = shapes[at + 6]
    left -= shapes[at + 1]  # from here on, x and y count from the shape's corner
    top -= shapes[at + 2]
    x_end = left + TILE_WIDTH if left + TILE_WIDTH < width else width
    y = top if top > 0 else 0
    while y < height and y < top + TILE_HEIGHT:
        x = left if left > 0 else 0
        pixel = (y - top) * TILE_WIDTH - left
        if kind == DOTS:
            bit = 1 << y // line
            first = shapes[at + 7]
            while x < x_end:
                if dots[first + x] & bit:
                    tile[pixel + x] = colour
                x += 1
        elif kind == DISC:
            down = (2 * y + 1 - width) * (2 * y + 1 - width)
            inner = (width - 2 * line) * (width - 2 * line) if line else 0
            while x < x_end:
                distance = down + (2 * x + 1 - width) * (2 * x + 1 - width)
                if distance <= width * width and distance >= inner:
                    tile[pixel + x] = colour
                x += 1
        else:
            hollow = line if y >= line and y < height - line else 0
            while x < x_end:
                if hollow and x >= line and x < width - line:
                    x = width - line
                else:
                    tile[pixel + x] = colour
                    x += 1
        y += 1
    return 0


@micropython.viper
def _next_on(shapes: ptr16, at: int, end: int, left: int, top: int) -> int:
    """The first shape from `at` that touches the tile, or `end`."""
    while at < end:
        across = shapes[at + 1] < left + TILE_WIDTH and shapes[at + 1] + shapes[at + 3] > left
        if across and shapes[at + 2] < top + TILE_HEIGHT and shapes[at + 2] + shapes[at + 4] > top:
            break
        at += WORDS
    return at


@micropython.viper
def _fill(tile: ptr16, colour: int) -> int:
    at = TILE_WIDTH * TILE_HEIGHT
    while at:
        at -= 1
        tile[at] = colour
    return 0


def _pixel(rgb: int) -> int:
    """Five bits of red, six of green and five of blue, with the high byte first in memory."""
    value = rgb >> 8 & 0xF800 | rgb >> 5 & 0x7E0 | rgb >> 3 & 0x1F
    return value >> 8 | (value & 255) << 8


def _inks(colour_blind: bool) -> ptr16:
    from picomind.board.outputs.palette import for_a_screen

    colours = for_a_screen(colour_blind) + _PLAIN_INKS[-2:-1] * _LETTER_INKS + _PLAIN_INKS
    return array("H", [_pixel(rgb) for rgb in colours])


class Canvas:
    """Its inks are the scene's. A shape for which there is no more room is left out."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.across = width // TILE_WIDTH
        self.tile = array("H", range(TILE_WIDTH * TILE_HEIGHT))
        self.sums = integers(self.across * (height // TILE_HEIGHT))
        self.shapes = array("H", range(WORDS * _MOST_SHAPES))
        self._dots = bytearray(_MOST_DOTS)
        self._letter = bytearray(1)
        self._palettes = _inks(False), _inks(True)
        self.first_tile = 0
        """The one to send before any other."""
        self.begin(False)
        self.finish()

    def begin(self, colour_blind: bool) -> None:
        self.inks = self._palettes[colour_blind]
        self.end = self._dots_end = self._kept_end = self._kept_dots_end = 0

    def keep(self) -> None:
        """What has been drawn so far outlasts `rewind`."""
        self._kept_end, self._kept_dots_end = self.end, self._dots_end

    def rewind(self) -> None:
        self.end, self._dots_end = self._kept_end, self._kept_dots_end

    def finish(self) -> None:
        """The picture is whole, and may be sent."""
        _add_up(self.shapes, self.end, self._dots, self.across, self.sums, len(self.sums))
        urgent = self.shapes[self._kept_end + 2] if self._kept_end < self.end else 0
        self.first_tile = urgent // TILE_HEIGHT * self.across
        self.changed = True

    def paint(self, left: int, top: int) -> None:
        """The tile with that corner."""
        _fill(self.tile, self.inks[OFF])
        at = _next_on(self.shapes, 0, self.end, left, top)
        while at < self.end:
            _paint(self.shapes, at, self._dots, left, top, self.tile)
            at = _next_on(self.shapes, at + WORDS, self.end, left, top)

    def _add(self, kind: int, x: int, y: int, width: int, height: int, ink: int, line: int) -> None:
        shapes, at = self.shapes, self.end
        if at < WORDS * _MOST_SHAPES and x >= 0 and y >= 0:
            shapes[at], shapes[at + 1], shapes[at + 2] = kind, x, y
            shapes[at + 3], shapes[at + 4], shapes[at + 5] = width, height, self.inks[ink]
            shapes[at + 6], shapes[at + 7] = line, self._dots_end
            self.end = at + WORDS

    def box(self, x: int, y: int, width: int, height: int, ink: int, line: int = 0) -> None:
        self._add(BOX, x, y, width, height, ink, line)

    def disc(self, x: int, y: int, size: int, ink: int, line: int = 0) -> None:
        self._add(DISC, x, y, size, size, ink, line)

    def _add_dots(self, x: int, y: int, end: int, ink: int, scale: int) -> None:
        if end <= _MOST_DOTS:
            self._add(DOTS, x, y, end - self._dots_end, 8 * scale, ink, scale)
            self._dots_end = end

    def icon(self, x: int, y: int, columns: bytes, ink: int, scale: int) -> None:
        dots = b"".join([columns[at : at + 1] * scale for at in range(len(columns))])
        end = self._dots_end + len(dots)
        if end <= _MOST_DOTS:
            self._dots[self._dots_end : end] = dots
        self._add_dots(x, y, end, ink, scale)

    def glyphs(self, text: str) -> bytes:
        return glyphs_of(text)

    def length(self, glyphs: "bytes | bytearray", wide: bool) -> int:
        return _spell(glyphs, len(glyphs), GLYPHS, FIRST, wide, self._dots, _MOST_DOTS) - _MOST_DOTS

    def write(
        self, x: int, y: int, glyphs: "bytes | bytearray", ink: int, wide: bool, scale: int = 2
    ) -> None:
        end = _spell(glyphs, len(glyphs), GLYPHS, FIRST, wide, self._dots, self._dots_end)
        self._add_dots(x, y, end, ink, scale)

    def letter(self, x: int, y: int, glyph: int, ink: int, large: bool) -> None:
        """Round that centre."""
        self._letter[0] = glyph
        x -= (self.length(self._letter, large) - 1) // 2
        self.write(x, y - (7 if large else 3), self._letter, ink, large, 2 if large else 1)

    def lines(self, glyphs: bytes, width: int, wide: bool) -> "list[bytes]":
        lines: list[bytes] = []
        room = 0
        for word in glyphs.split():
            needed = self.length(b" " + word, wide)
            if needed <= room:
                lines[-1] += b" " + word
                room -= needed
            else:
                lines.append(word)
                room = width - self.length(word, wide)
        return lines
