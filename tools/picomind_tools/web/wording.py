"""The module that gives the page its words, and the few facts of the game that it shows."""

import contextlib
import itertools
import json
import re
from collections.abc import Iterable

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
from picomind_tools.install.personal import WORD_LENGTHS

_FOR_THE_PAGE = re.compile(r"^(?:page|button|colour|mark|choice|key)\.[\w.-]+", re.MULTILINE)
_EXAMPLE = {"secret": "1320", "guess": "5331"}  # which page.example-why explains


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


def wording_module(listed: Iterable[int]) -> bytes:
    exact, misplaced = api.score(_EXAMPLE["guess"], _EXAMPLE["secret"])
    exports = {
        "catalogues": {language: _page_words(language) for language in LANGUAGES},
        "colours": COLOUR_NAMES,
        "example": _EXAMPLE | {"exact": exact, "misplaced": misplaced},
        "home": _home(),
        "chapter": CHAPTER,
        "mostStars": MOST_STARS,
        "wordLengths": WORD_LENGTHS,
        "lists": sorted(listed),
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    return "".join(lines).encode()
