"""`framebuf`, on CPython. It draws what MicroPython's does, but text in the game's own letters."""

from picomind.board.outputs import font as _font
from picomind_sim.pico import stand_ins as _stand_ins

MONO_VLSB = 0
RGB565 = 1
GS4_HMSB = 2
MONO_HLSB = 3
MONO_HMSB = 4
GS2_HMSB = 5
GS8 = 6

_DEPTHS = (1, 16, 4, 1, 1, 2, 8)
_LEFT_PIXEL_HIGHEST = (GS4_HMSB, MONO_HLSB)
_LETTER_SIDE = 8
_GLYPH_COLUMNS = 5


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("framebuf", name)


class _Pixels:
    """Kept apart, as a display's driver extends FrameBuffer and has a `width` of its own."""

    def __init__(
        self, buffer: bytearray, width: int, height: int, format: int, stride: "int | None" = None
    ) -> None:
        stride = width if stride is None else stride
        if not 0 <= format < len(_DEPTHS):
            raise ValueError("invalid format")
        self.width, self.height, self._format = width, height, format
        self._depth = _DEPTHS[format]
        in_a_byte = 1 if format == MONO_VLSB else max(1, 8 // self._depth)
        self._stride = stride + -stride % in_a_byte
        self._bytes = memoryview(buffer).cast("B")
        last_bit = self._bit(width - 1, height - 1) + self._depth - 1
        if min(width, height) < 1 or stride < width or last_bit // 8 >= len(self._bytes):
            raise ValueError("the buffer is too small for that size")

    def _bit(self, x: int, y: int) -> int:
        """The lowest of a pixel, counted through the buffer."""
        if self._format == MONO_VLSB:
            return 8 * (y // 8 * self._stride + x) + y % 8
        bit = (y * self._stride + x) * self._depth
        return bit ^ 8 - self._depth if self._format in _LEFT_PIXEL_HIGHEST else bit

    def has(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def get(self, x: int, y: int) -> int:
        at, shift = divmod(self._bit(x, y), 8)
        return int.from_bytes(self._bytes[at : at + 2], "little") >> shift & (1 << self._depth) - 1

    def put(self, x: int, y: int, colour: int) -> None:
        if not self.has(x, y):
            return
        at, shift = divmod(self._bit(x, y), 8)
        mask = (1 << self._depth) - 1
        colour = int(colour != 0) if self._depth == 1 else colour & mask
        if self._depth == 16:
            self._bytes[at : at + 2] = colour.to_bytes(2, "little")
        else:
            self._bytes[at] = self._bytes[at] & ~(mask << shift) | colour << shift


def _pixels_of(source: "FrameBuffer | tuple[bytearray, int, int, int]") -> _Pixels:
    return source._pixels if isinstance(source, FrameBuffer) else _Pixels(*source)


class FrameBuffer:
    def __init__(
        self, buffer: bytearray, width: int, height: int, format: int, stride: "int | None" = None
    ) -> None:
        self._pixels = _Pixels(buffer, width, height, format, stride)

    def __getattr__(self, name: str) -> object:
        if name in ("ellipse", "poly"):
            raise AttributeError(_stand_ins.needs_micropython("FrameBuffer." + name))
        raise _stand_ins.not_modelled("FrameBuffer", name)

    def pixel(self, x: int, y: int, c: "int | None" = None) -> "int | None":
        if c is None:
            return self._pixels.get(x, y) if self._pixels.has(x, y) else None
        self._pixels.put(x, y, c)
        return None

    def fill_rect(self, x: int, y: int, w: int, h: int, c: int) -> None:
        pixels = self._pixels
        for row in range(max(0, y), min(y + h, pixels.height)):
            for column in range(max(0, x), min(x + w, pixels.width)):
                pixels.put(column, row, c)

    def fill(self, c: int) -> None:
        self.fill_rect(0, 0, self._pixels.width, self._pixels.height, c)

    def hline(self, x: int, y: int, w: int, c: int) -> None:
        self.fill_rect(x, y, w, 1, c)

    def vline(self, x: int, y: int, h: int, c: int) -> None:
        self.fill_rect(x, y, 1, h, c)

    def rect(self, x: int, y: int, w: int, h: int, c: int, f: bool = False) -> None:
        edges = ((x, y, w, 1), (x, y + h - 1, w, 1), (x, y, 1, h), (x + w - 1, y, 1, h))
        for left, top, width, height in ((x, y, w, h),) if f else edges:
            self.fill_rect(left, top, width, height, c)

    def line(self, x1: int, y1: int, x2: int, y2: int, c: int) -> None:
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)

        def along(start: int, end: int, step: int) -> int:
            """The nearest pixel; of two, the one further on."""
            distance = (2 * step * abs(end - start) + steps) // (2 * steps)
            return start + distance if end > start else start - distance

        for step in range(steps + 1):
            self._pixels.put(along(x1, x2, step), along(y1, y2, step), c)

    def text(self, s: str, x: int, y: int, c: int = 1) -> None:
        for place, byte in enumerate(s.encode()):
            first = _GLYPH_COLUMNS * ((byte if _font.FIRST <= byte < 127 else 63) - _font.FIRST)
            for column, dots in enumerate(_font.GLYPHS[first : first + _GLYPH_COLUMNS], 1):
                for row in range(_LETTER_SIDE):
                    if dots >> row & 1:
                        self._pixels.put(x + _LETTER_SIDE * place + column, y + row, c)

    def scroll(self, xstep: int, ystep: int) -> None:
        """What is uncovered stays as it was."""
        pixels = self._pixels
        places = [(x, y) for y in range(pixels.height) for x in range(pixels.width)]
        for (x, y), colour in [(place, pixels.get(*place)) for place in places]:
            pixels.put(x + xstep, y + ystep, colour)

    def blit(
        self,
        fbuf: "FrameBuffer | tuple[bytearray, int, int, int]",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | tuple[bytearray, int, int, int] | None" = None,
    ) -> None:
        source = _pixels_of(fbuf)
        colours = None if palette is None else _pixels_of(palette)
        for row in range(source.height):
            for column in range(source.width):
                colour = source.get(column, row)
                colour = colours.get(colour, 0) if colours else colour
                if colour != key:
                    self._pixels.put(x + column, y + row, colour)
