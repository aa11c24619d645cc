"""Judges the saves in a file of progress, before the page lets them replace its own."""

from binascii import unhexlify

from picomind.game.save_fields import NAMES
from picomind.game.saves import Saves
from picomind.game.session import Session
from picomind.game.setup import Preferences
from picomind_sim.browser.daily_streak import DIARY
from picomind_sim.pico.storage import MemoryFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def saves_among(files: "dict[str, str]") -> "dict[str, str]":
    """And the diary. Nothing else in a file of progress reaches the device."""
    return {name: files[name] for name in NAMES + (DIARY,) if name in files}


def fault_of(stored: "dict[str, str]") -> str:
    """`newer`, `damaged`, or "". The files are in hexadecimal."""
    files = MemoryFiles()
    for name, digits in stored.items():
        files.write(name, unhexlify(digits))
    notes: list[Any] = []
    session = Session(Preferences(1, False), int, lambda letters: files.open(""))
    saves = Saves(files, notes.append)
    saves.load(session, with_game=False)
    session.close()
    if saves.frozen:
        return "newer"
    return "damaged" if notes or not saves.sequence else ""
