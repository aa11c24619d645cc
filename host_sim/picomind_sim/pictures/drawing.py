"""PNG and GIF pictures of recorded frames."""

import io
import math
import textwrap
from array import array
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw, ImageFont, ImageOps

from picomind_sim.pictures.glow import UNLIT, exposure, glow
from picomind_sim.pictures.shapes import places

_PITCH = 36
_KEY_PITCH = 64
_SMALL = 22
_BEZEL = 4
_OLED = (170, 225, 255)
_MARGIN = 18
_MIN_WIDTH = 8 * _PITCH
_TEXT_LINES = 4
_LINE_HEIGHT = 17
_CHARACTER_WIDTH = 6.5
_SMOOTHING = 4
_CASE = (14, 15, 19)
_TEXT = (214, 218, 226)
_LAST_FRAME_MS = 2500
_LONGEST_FRAME_MS = 5000
_SHORTEST_FRAME_MS = 20  # browsers slow shorter frames down


def _mask(pitch: int, radius: float, square: bool) -> Image.Image:
    size = pitch * _SMOOTHING
    mask = Image.new("L", (size, size))
    box = [size * (0.5 + side * radius) for side in (-1, -1, 1, 1)]
    ImageDraw.Draw(mask).rounded_rectangle(box, size * (0.14 if square else radius), fill=255)
    return mask.reduce(_SMOOTHING)


def _oled(pixels: bytes) -> Image.Image:
    """From eight pages of 128 columns."""
    panel = Image.new("1", (128, 64))
    for page in range(8):
        columns = Image.frombytes("1", (8, 128), pixels[128 * page : 128 * page + 128])
        panel.paste(columns.rotate(90, expand=True), (0, 8 * page))
    framed = ImageOps.expand(panel.convert("L"), _BEZEL)
    return ImageOps.colorize(framed, "black", _OLED)


def screen_image(size: Sequence[int], pixels: bytes) -> Image.Image:
    """From a colour screen's lines, whose pixels have their high byte first."""
    swapped = array("H", pixels)
    swapped.byteswap()
    return Image.frombytes("RGB", (size[0], size[1]), swapped.tobytes(), "raw", "BGR;16")


class _Camera:
    def __init__(self, shape: dict[str, Any]) -> None:
        keys = shape["kind"] == "keypad"
        spots = places(shape)
        width, height = (max((spot[axis] + 1 for spot in spots), default=0) for axis in range(2))
        self._screen = shape["screen"]
        display = [2 * (side + 2 * _BEZEL) for side in self._screen or (128, 64)]
        pitch = _KEY_PITCH if keys else _PITCH if width < 20 or shape["kind"] == "grid" else _SMALL
        self._inner = max(_MIN_WIDTH, math.ceil(width * pitch), display[0] * shape["display"])
        left = _MARGIN + (self._inner - width * pitch) / 2
        top = _MARGIN + (display[1] + _MARGIN * bool(spots)) * shape["display"]
        self._corners = [(int(left + x * pitch), int(top + y * pitch)) for x, y in spots]
        self._text_top = top + _MARGIN + math.ceil(height * pitch) - 8
        self._size = (self._inner + 2 * _MARGIN, self._text_top + _TEXT_LINES * _LINE_HEIGHT + 10)
        self._halo = _mask(pitch, 0.47, keys).point(lambda level: level // 4)
        self._lens = _mask(pitch, 0.42 if keys else 0.36, keys)
        self._font = ImageFont.load_default(13)

    def _display(self, pixels: str | dict[int, bytes]) -> Image.Image:
        """At twice its size, from an OLED's pixels in hexadecimal or a colour screen's lines."""
        if isinstance(pixels, str):
            framed = _oled(bytes.fromhex(pixels))
        else:
            width, height = self._screen
            lines = b"".join(pixels.get(y, bytes(2 * width)) for y in range(height))
            framed = ImageOps.expand(screen_image(self._screen, lines), _BEZEL, UNLIT)
        return ImageOps.scale(framed, 2, Image.Resampling.NEAREST)

    def shoot(self, digits: str, caption: str, pixels: str | dict[int, bytes]) -> Image.Image:
        data = bytes.fromhex(digits)
        leds = [data[start : start + 3] for start in range(0, len(data), 3)]
        full = exposure(leds)
        image = Image.new("RGB", self._size, _CASE)
        if pixels or self._screen:
            display = self._display(pixels)
            image.paste(display, ((self._size[0] - display.width) // 2, _MARGIN))
        for corner, led in zip(self._corners, leds, strict=True):
            colour = glow(led, full)
            if colour != UNLIT:
                image.paste(colour, corner, self._halo)
            image.paste(colour, corner, self._lens)
        width = int(self._inner / _CHARACTER_WIDTH)
        lines = textwrap.wrap(caption, width, max_lines=_TEXT_LINES, placeholder="...")
        draw = ImageDraw.Draw(image)
        for number, line in enumerate(lines):
            draw.text(
                (_MARGIN + 4, self._text_top + number * _LINE_HEIGHT), line, _TEXT, self._font
            )
        return image


def png(shape: dict[str, Any], frame: Sequence[Any]) -> bytes:
    """`shape` is the simulator's, and `frame` a job's."""
    file = io.BytesIO()
    _Camera(shape).shoot(*frame[1:]).save(file, "PNG", optimize=True)
    return file.getvalue()


def gif(shape: dict[str, Any], frames: Sequence[Sequence[Any]]) -> bytes:
    """Plays in real time, but for long pauses, and loops."""
    ends = [frame[0] for frame in frames[1:]] + [frames[-1][0] + _LAST_FRAME_MS]
    timed = [
        (frame, min(end - frame[0], _LONGEST_FRAME_MS))
        for frame, end in zip(frames, ends, strict=True)
        if end - frame[0] >= _SHORTEST_FRAME_MS
    ]
    camera = _Camera(shape)
    images = (
        camera.shoot(*frame[1:]).quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        for frame, _ in timed
    )
    file = io.BytesIO()
    durations = [duration for _, duration in timed]
    next(images).save(file, "GIF", save_all=True, append_images=images, duration=durations, loop=0)
    return file.getvalue()
