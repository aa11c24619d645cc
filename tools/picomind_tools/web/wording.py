"""The module that gives the page its words, and the few facts of the game that it shows."""

import contextlib
import itertools
import json
import re

from picomind import api
from picomind.board.outputs import palette
from picomind.core.spelling import COLOUR_NAMES
from picomind.game.mode_list import MODES, mode_class
from picomind.game.progress import CHAPTER, MOST_STARS
from picomind.memory import load_class
from picomind.text.catalogue import Catalogue, open_shipped
from picomind.text.languages import LANGUAGES
from picomind.ui.screens import AT_HOME
from picomind.ui.screens.home import INKS

_FOR_THE_PAGE = re.compile(
    r"^(?:page(?!\.(?:instead|does|about|next)\.)|button|colour|mark|choice|key)\.[\w.-]+",
    re.MULTILINE,
)
_EXAMPLES = {  # a secret, a guess, and the kind of clue
    "rules": ("1320", "5331", "counts"),  # which page.example-why explains
    "counts": ("132", "031", "counts"),  # and these, the chapters
    "marks": ("132", "031", "positional"),
    "first": ("110", "012", "positional"),  # in the three colours of level 1
}


def _page_words(language: str) -> dict[str, str]:
    with open_shipped("en") as file:
        names = _FOR_THE_PAGE.findall(file.read().decode(errors="replace"))
    with contextlib.closing(Catalogue(language)) as catalogue:
        return {name: catalogue.template(name) for name in names}


def _home() -> list[dict[str, str]]:
    """Its choices, each with the colour of its key."""
    inks = palette.table(False)
    kinds = [*map(mode_class, MODES), *(load_class("ui.screens.", n, "Screen") for n in AT_HOME)]
    return [
        {"name": kind.choice.replace(" ", "-"), "colour": "#" + inks[3 * ink : 3 * ink + 3].hex()}
        for kind, ink in zip(kinds, itertools.cycle(INKS))
    ]


def _example(secret: str, guess: str, clues: str) -> dict[str, object]:
    clue = api.score(guess, secret, clues=clues)
    if clues == "counts":
        lights = ["exact"] * clue[0] + ["misplaced"] * clue[1]
    else:
        lights = [{"g": "exact", "y": "misplaced", "-": "wrong"}[mark] for mark in clue]
    secret_pegs, guess_pegs = ([COLOUR_NAMES[int(peg)] for peg in code] for code in (secret, guess))
    positional = clues != "counts"
    return {"secret": secret_pegs, "pegs": guess_pegs, "lights": lights, "positional": positional}


def wording_module() -> bytes:
    exports = {
        "catalogues": {language: _page_words(language) for language in LANGUAGES},
        "colours": COLOUR_NAMES,
        "inks": [palette.for_a_screen(colour_blind) for colour_blind in (False, True)],
        "examples": {name: _example(*example) for name, example in _EXAMPLES.items()},
        "home": _home(),
        "chapter": CHAPTER,
        "mostStars": MOST_STARS,
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    return "".join(lines).encode()
