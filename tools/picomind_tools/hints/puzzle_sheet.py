"""A page of puzzles, A4 at 150 dots an inch. Pegs have initials, for a printer without colour."""

import io
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from picomind.core.rules import Rules
from picomind.core.spelling import COLOUR_NAMES

_DPI = 150
_PAGE = (1240, 1754)
_MARGIN = 90
_TOP = 270
_CELL = (560, 440)
_PITCH = 52
_LIGHT = 26
_ANSWER_HEIGHT = 530
_ANSWER_PITCH = 21
_INKS = [
    "#f47068",
    "#63c76a",
    "#7fa5ff",
    "#ffe04d",
    "#ee82ee",
    "#66e0e8",
    "#ffffff",
    "#ffa64d",
    "#ffc4d0",
    "#c4f056",
]


def _text(draw: ImageDraw.ImageDraw, at: tuple[float, float], text: str, size: int) -> None:
    draw.text(at, text, "black", ImageFont.load_default(size), anchor="lm")


def _peg(draw: ImageDraw.ImageDraw, at: tuple[float, float], colour: int | None) -> None:
    draw.circle(at, 22, "white" if colour is None else _INKS[colour], "black", 2)
    if colour is not None:
        initial = COLOUR_NAMES[colour][0].upper()
        draw.text(at, initial, "black", ImageFont.load_default(24), anchor="mm")


def _light(draw: ImageDraw.ImageDraw, at: tuple[float, float], kind: str) -> None:
    if kind == "exact":
        draw.circle(at, 10, "black")
    elif kind == "misplaced":
        draw.circle(at, 10, "white", "black", 3)
    else:
        draw.circle(at, 2, "grey")


def _heading(draw: ImageDraw.ImageDraw, rules: Rules) -> None:
    _text(
        draw,
        (_MARGIN, 100),
        f"Which code fits every row? ({rules}{', repeats allowed' * rules.repeats})",
        32,
    )
    for colour in range(rules.colours):
        _peg(draw, (_MARGIN + 22 + colour * _PITCH, 175), colour)
    for y, kind, meaning in (
        (160, "exact", "a right colour in its right place"),
        (192, "misplaced", "a right colour in another place"),
    ):
        _light(draw, (_MARGIN + _CELL[0] + 10, y), kind)
        _text(draw, (_MARGIN + _CELL[0] + 32, y), meaning, 24)


def _puzzle(draw: ImageDraw.ImageDraw, number: int, puzzle: dict[str, Any], pegs: int) -> None:
    left, y = _MARGIN + number % 2 * _CELL[0], _TOP + number // 2 * _CELL[1]
    _text(draw, (left, y), f"{number + 1}.  Grade {puzzle['grade']}   {puzzle['id']}", 24)
    for row_number, row in enumerate(puzzle["history"], 1):
        y += _PITCH
        lights = ["exact"] * row["exact"] + ["misplaced"] * row["misplaced"] + [""] * pegs
        for place, digit in enumerate(row["guess"]):
            _peg(draw, (left + 22 + place * _PITCH, y), int(digit))
            _light(draw, (left + 30 + pegs * _PITCH + place * _LIGHT, y), lights[place])
        if "working" in puzzle:  # which names the rows by their numbers
            _text(draw, (left - 24, y), str(row_number), 20)
    draw.line((left, y + 33, left + pegs * _PITCH - 8, y + 33), "black", 2)
    for place in range(pegs):
        _peg(draw, (left + 22 + place * _PITCH, y + _PITCH + 14), None)


def _initials(code: str) -> str:
    return "".join(COLOUR_NAMES[int(digit)][0] for digit in code).upper()


def _png(page: Image.Image) -> bytes:
    file = io.BytesIO()
    page.save(file, "PNG", dpi=(_DPI, _DPI), optimize=True)
    return file.getvalue()


def answer_sheet(puzzles: Sequence[dict[str, Any]]) -> bytes:
    """Each answer lies where its puzzle does on the sheet. A long one is set smaller."""
    page = Image.new("RGB", _PAGE, "white")
    draw = ImageDraw.Draw(page)
    for number, puzzle in enumerate(puzzles):
        left, top = _MARGIN + number % 2 * _CELL[0], _MARGIN + number // 2 * _ANSWER_HEIGHT
        _text(draw, (left, top), f"{number + 1}.  {_initials(puzzle['secret'])}", 24)
        pitch = min(_ANSWER_PITCH, (_ANSWER_HEIGHT - 60) // len(puzzle["working"]))
        for line, words in enumerate(puzzle["working"]):
            _text(draw, (left, top + 32 + line * pitch), words, pitch * 3 // 4)
    return _png(page)


def sheet(rules: Rules, puzzles: Sequence[dict[str, Any]]) -> bytes:
    page = Image.new("RGB", _PAGE, "white")
    answers = (f"{number}. {_initials(each['secret'])}" for number, each in enumerate(puzzles, 1))
    _text(ImageDraw.Draw(page), (_MARGIN, _MARGIN), "Answers:   " + "    ".join(answers), 18)
    page = page.rotate(180)
    draw = ImageDraw.Draw(page)
    _heading(draw, rules)
    for number, puzzle in enumerate(puzzles):
        _puzzle(draw, number, puzzle, rules.pegs)
    return _png(page)
