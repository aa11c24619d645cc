"""Redraws the simulator's pictures in docs/images. Run it from the top of the checkout."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from picomind_tools.cli import main

_IMAGES = Path("docs/images")
_CAPTION = 77
_CASE = (14, 15, 19)
_INK = (30, 32, 38)
_GAME = "--secret 1203 --layout stick"
_LEVEL = "--level 1 --secret 120 --layout stick"

# A title, the options of `picomind run`, and a script.
_LIGHTS = [
    ("White: right colour, right place", _GAME, "guess 1244"),
    ("Amber: right colour, wrong place", _GAME, "guess 4415"),
    ("Faint blue alone: nothing is right", _GAME, "guess 4455"),
    ("First levels: a light for each peg", _LEVEL, "guess 102"),
    ("Green runs: you win", _GAME, "guess 1203"),
    ("Up to three stars for a level", _LEVEL, "guess 120\nwait 2000"),
    ("Red runs: you lose; this was the code", _GAME + " --guesses 1", "guess 0011"),
    (
        "It guesses: up adds white, right amber",
        "--mode pico-guesses --layout stick",
        "press up\npress right",
    ),
]
_KNUTH = "--mode pico-guesses --strategy knuth --no-forgive --layout stick"
_TO_SETTINGS = "hold back\ntouch choice7\n"
_STATES = [
    ("No code fits: a suspect blinks", _KNUTH, "clue 1 0\nclue 0 0\nclue 0 0\npress right"),
    ("Two players: hide a code", "--mode two-player --layout stick", "press up\npress right"),
    ("Coach: 2 to 9 codes left", _GAME + " --coach", "guess 0123\nguess 4455\npress up"),
    ("Review: how good the guess was", _GAME, "guess 0001\nguess 1203\npress back"),
    (
        "Match: green leads 1 to 0",
        _GAME + " --mode match",
        "guess 1203\npress ok\nclue 0 0\nclue 4 0\nwait 3400",
    ),
    (
        "Menu: pegs (blue), four",
        _GAME,
        _TO_SETTINGS + "press right\npress right",
    ),
]
_HOME = ("levels", "classic", "it guesses", "puzzle", "match", "two players", "settings", "record")


def _run(options: str, script: str) -> None:
    sys.stdin = io.TextIOWrapper(io.BytesIO(script.encode()))
    if main(["run", "-", *options.split()]):
        raise SystemExit(1)


def _photo(options: str, script: str) -> Image.Image:
    """Without the caption, which a real device lacks."""
    with tempfile.TemporaryDirectory() as folder:
        _run(f"{options} --png {folder}/frame.png", script)
        with Image.open(f"{folder}/frame.png") as picture:
            return picture.crop((0, 0, picture.width, picture.height - _CAPTION))


def _side_by_side(name: str, *pictures: Image.Image) -> None:
    size = sum(each.width for each in pictures), max(each.height for each in pictures)
    sheet = Image.new("RGB", size, _CASE)
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, (size[1] - picture.height) // 2))
        left += picture.width
    sheet.save(_IMAGES / f"{name}.png", optimize=True)


def _sticks(states: list[tuple[str, str, str]]) -> Image.Image:
    sheet = Image.new("RGB", (700, len(states) * 46 + 10), "white")
    for index, (title, options, script) in enumerate(states):
        left, top = 18 + index % 2 * 340, 10 + index // 2 * 92
        ImageDraw.Draw(sheet).text((left, top), title, _INK, ImageFont.load_default(16))
        sheet.paste(_photo(options, script).crop((0, 10, 324, 62)), (left, top + 24))
    return sheet


def _home() -> None:
    sheet = Image.new("RGB", (700, 330), "white")
    for index, name in enumerate(_HOME):
        left, top = 30 + index % 4 * 170, 10 + index // 4 * 156
        icon = _photo(
            "--layout panel", "hold back\npress left\n" + "press right\n" * index + "wait 700"
        )
        ImageDraw.Draw(sheet).text((left, top), name, _INK, ImageFont.load_default(16))
        sheet.paste(icon.resize((124, 124), Image.Resampling.LANCZOS), (left, top + 24))
    sheet.save(_IMAGES / "home.png", optimize=True)


def _builds() -> None:
    def game(options: str) -> Image.Image:
        return _photo(f"--secret 2035 {options}", "guess 0011\nguess 1233\nguess 2530")

    keypad = "--kit rgb-keypad"
    _side_by_side("build-stick", game("--layout stick"))
    _side_by_side("build-strip", game("--layout strip-60"))
    _side_by_side("build-panel", game("--layout panel"))
    clue = _photo(f"{keypad} --mode pico-guesses", "press up\npress right")
    _side_by_side("keypad", game(keypad), clue, _photo(f"{keypad} --seed 1", "hold back"))
    shapes = ("--layout ring-24", "--kit rp2040-matrix", "--kit pico-rgb-led")
    _side_by_side("shapes", *map(game, shapes))


def _screens() -> None:
    def game(kit: str) -> Image.Image:
        script = "guess 0011\nguess 1233\nguess 4502\nguess 2530\npress right\npress up"
        return _photo(f"--secret 2035 --kit {kit}", script)

    square = "--kit pico-lcd-1.3"
    won = "".join(
        f"type set level {level}\nsecret 012\n{'guess 000' * (level == 3)}\nguess 012\n"
        for level in range(1, 5)
    )
    levels = _photo(square, won + "hold back\ntouch choice1")
    _side_by_side("build-screen", game("pico-lcd-1.3"))
    _side_by_side("screen", game("pico-lcd-1.3"), _photo(square, "hold back"), levels)
    _side_by_side("screens", *map(game, ("pico-lcd-1.3", "pico-lcd-1.14", "pico-display-2")))


if __name__ == "__main__":
    _film = f"--guided --layout panel --gif {_IMAGES / 'demo.gif'}"
    _run(_film, Path("docs/demo.txt").read_text("utf-8"))
    _home()
    _sticks(_LIGHTS + _STATES).save(_IMAGES / "states.png", optimize=True)
    _builds()
    _screens()
