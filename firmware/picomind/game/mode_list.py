"""The list of the ways to play. Each is one class in one file of `modes`."""

from picomind.memory import load_class
from picomind.text.errors import input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MODES = (
    "levels",
    "you-guess",
    "pico-guesses",
    "puzzle",
    "match",
    "two-player",
)
"""In the order of Home and of the menu."""
DAILY = "daily"
"""A Pico has no calendar, so only a front end can offer this one."""


def mode_class(name: str) -> "Any":
    """`you-guess` is `YouGuess`, in `you_guess.py`. Allocates."""
    if name not in MODES and name != DAILY:
        raise input_error("bad.mode", modes=MODES)
    return load_class("game.modes.", name.replace("-", "_"))
