"""What the page's picker offers."""

import contextlib
import itertools
from typing import Any

from picomind.board.settings import parse_settings
from picomind.text.errors import InputError
from picomind_sim import Simulator
from picomind_sim.new_board import new_settings
from picomind_sim.pictures.shapes import places

_STRIP_LINE = 18  # two classic rows, which fit across a phone
# A setting and its value. The catalogues have the title and the parts of each.
_BUILDS = (
    ("layout", "panel"),
    ("kit", "rgb-keypad"),
    ("layout", "stick"),
    ("layout", "board"),
    ("layout", "strip-60"),
    ("layout", "ring-24"),
    ("kit", "pico-rgb-led"),
    ("kit", "rp2040-matrix"),
)
_ON_THE_PAGE = "\nguided = yes\ndim_seconds = 3600\nsleep_seconds = 3600"
"""The page stops the device's time well before that, so it never dims or sleeps."""
_EXTRAS = {"display": ("display", "ssd1306"), "buzzer": ("buzzer_pin", "2")}
_FIRST_GAMES = {
    "home": [],
    "levels": [("mode", "levels")],
    "small": [("pegs", "3"), ("colours", "4"), ("clues", "positional")],
    "classic": [("mode", "you-guess")],
    "super": [("game", "super")],
}


def _variant(key: str, name: str, extras: tuple[str, ...]) -> dict[str, Any]:
    lines = [(key, name), *(_EXTRAS[extra] for extra in extras)]
    text = "\n".join(map(" = ".join, lines))
    options = f"--{key} {name}" + " --settings picomind.ini" * bool(extras)
    return {
        "settings": text + _ON_THE_PAGE,
        "lines": lines,
        "ini": new_settings(lines).decode(),
        "command": "picomind flash " + options,
    }


def _first_games(key: str, name: str) -> dict[str, list[tuple[str, str]]]:
    """Those that this build can play."""
    games = {}
    for game, lines in _FIRST_GAMES.items():
        with contextlib.suppress(InputError):
            new_settings([(key, name), *lines])
            games[game] = lines
    return games


def _build(key: str, name: str) -> dict[str, Any]:
    settings = parse_settings(f"{key} = {name}".encode())
    with contextlib.closing(Simulator(settings=settings)) as simulator:
        shape = simulator.shape
    choices = (each for count in range(3) for each in itertools.combinations(_EXTRAS, count))
    return {
        "name": name,
        "kind": shape["kind"],
        "buttons": shape["buttons"],
        "places": [[round(x, 3), round(y, 3)] for x, y in places(shape, _STRIP_LINE)],
        "variants": {"+".join(extras): _variant(key, name, extras) for extras in choices},
        "firstGames": _first_games(key, name),
    }


def builds() -> list[dict[str, Any]]:
    return [_build(*each) for each in _BUILDS]
