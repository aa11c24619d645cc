"""Errors that end a command with one line on standard error, and reading that raises them."""

import importlib
import sys
from pathlib import Path

from picomind.text.errors import InputError


class Failure(Exception):
    """An operation failed though its input was sound: exit status 1. Bad input is an InputError."""


class StrategyFault(BaseException):
    """In a person's own strategy: exit status 2. The firmware would recover from an Exception."""


def printable(text: object) -> str:
    """A name or a board's words, unable to drive a terminal or to break a document."""
    return "".join(char if char.isprintable() else "?" for char in str(text))


def missing_lab(what: str, extras: str = "lab") -> Failure:
    return Failure(
        f'{what} needs the {extras} extra; in a clone, run: pip install -e ".[{extras}]"'
    )


def load_simulator() -> None:
    """Import it, and with it the firmware, which in a fork may be broken."""
    try:
        importlib.import_module("picomind_sim")
    except Exception as error:
        raise Failure(f"the firmware does not load: {type(error).__name__}: {error}") from None


def read_input(path: Path, what: str, limit: int) -> bytes:
    """The bytes of a person's file, or of standard input for `-`, refused beyond `limit`."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise InputError(
            f"cannot read the {what} {path}: {error.strerror}; check the path"
        ) from None
    if len(data) > limit:
        raise InputError(f"the {what} {path} is over the limit of {limit // 1024} KB; shorten it")
    return data
