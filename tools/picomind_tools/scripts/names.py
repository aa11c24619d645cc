"""Tells a misspelt name in `expect screen` or `expect message` from a fault of the game."""

import difflib
import pkgutil
import re

from picomind.text.catalogue import open_shipped
from picomind.text.words import key_name, quoted
from picomind.ui import screens


def _names(fact: str) -> list[str]:
    if fact == "screen":
        return [module.name for module in pkgutil.iter_modules(screens.__path__)] + ["crash"]
    with open_shipped("en") as file:
        return re.findall(r"^([\w.-]+) *=", file.read().decode(errors="replace"), re.MULTILINE)


def misspelling(expectation: str) -> str:
    """What is wrong with the name that follows `expect`, or ""."""
    fact, name = expectation.split(None, 1)
    if fact not in ("screen", "message"):
        return ""
    name, names = name.strip("\"'"), _names(fact)
    if key_name(name) in map(key_name, names):
        return ""
    nearest = difflib.get_close_matches(name, names, 1, 0)
    return f"no {fact} has the name {quoted(name)}; the nearest is {nearest[0]}"
