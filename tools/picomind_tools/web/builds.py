"""The builds that the page offers, and the gifts that each can be."""

import contextlib
import itertools
from typing import Any

from picomind.board.settings import parse_settings
from picomind.core.rules import POSITIONAL
from picomind.game.levels import level_of
from picomind.text.errors import InputError
from picomind_sim import Simulator
from picomind_sim.new_board import new_settings
from picomind_sim.pictures.shapes import places

_STRIP_LINE = 18  # two classic rows, which fit across a phone
_UNSOLDERED = ("pico-lcd-1.3", "pico-display-2", "pico-lcd-1.14", "pico-display", "rgb-keypad")
# A setting and its value. The catalogues have the title and the parts of each.
_BUILDS = (
    ("layout", "panel"),
    *(("kit", name) for name in _UNSOLDERED),
    ("layout", "stick"),
    ("layout", "board"),
    ("layout", "strip-60"),
    ("layout", "ring-24"),
    ("kit", "pico-rgb-led"),
    ("kit", "rp2040-matrix"),
)
_ON_THE_PAGE = "\nguided = yes\ndim_seconds = 3600\nsleep_seconds = 3600\nbuzzer_pin = 1"
"""The page stops the device's time well before that, so it never dims or sleeps."""
_EXTRAS = {"display": ("display", "ssd1306"), "buzzer": ("buzzer_pin", "2")}
_FIRST_GAMES = {
    "levels": [("mode", "levels")],
    "small": [("pegs", "3"), ("colours", "4"), ("clues", "positional")],
    "classic": [("mode", "you-guess")],
    "super": [("game", "super")],
    "home": [],
}


def _variant(key: str, name: str, extras: tuple[str, ...]) -> dict[str, Any]:
    lines = [(key, name), *(_EXTRAS[extra] for extra in extras)]
    text = "\n".join(" = ".join(line) for line in lines if line != _EXTRAS["buzzer"])
    return {"settings": text + _ON_THE_PAGE, "lines": lines}


def _first_game(lines: list[tuple[str, str]]) -> dict[str, Any]:
    """With what the card says of it. A player who is left to choose starts at the levels."""
    settings = parse_settings(new_settings(lines))
    with contextlib.closing(Simulator(settings=settings)) as simulator:
        setup = simulator.session.setup
    grows = setup.mode == "levels" or not settings.first_game
    first = level_of(1)[0] if grows else setup
    return {
        "lines": lines[1:],
        "pegs": first.pegs,
        "colours": first.colours,
        "marks": first.clues == POSITIONAL,
        "grows": grows,
    }


def _first_games(key: str, name: str) -> dict[str, dict[str, Any]]:
    """Those that this build can play."""
    games = {}
    for game, lines in _FIRST_GAMES.items():
        with contextlib.suppress(InputError):
            games[game] = _first_game([(key, name), *lines])
    return games


def _build(key: str, name: str) -> dict[str, Any]:
    settings = parse_settings(f"{key} = {name}".encode())
    with contextlib.closing(Simulator(settings=settings)) as simulator:
        shape = simulator.shape
    counts = range(1 if shape["screen"] else len(_EXTRAS) + 1)
    choices = (each for count in counts for each in itertools.combinations(_EXTRAS, count))
    return {
        "name": name,
        "kind": shape["kind"],
        "soldered": name not in _UNSOLDERED,
        "buttons": shape["buttons"],
        "screen": shape["screen"],
        "places": [[round(x, 3), round(y, 3)] for x, y in places(shape, _STRIP_LINE)],
        "variants": {"+".join(extras): _variant(key, name, extras) for extras in choices},
        "firstGames": _first_games(key, name),
    }


def builds() -> list[dict[str, Any]]:
    return [_build(*each) for each in _BUILDS]
