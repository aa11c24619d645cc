"""Errors that end a command with one line on standard error, and file access that raises them."""

import importlib
import os
import sys
from pathlib import Path

from picomind.text.errors import InputError


class Failure(Exception):
    """An operation failed though its input was sound: exit status 1. Bad input is an InputError."""


class StrategyFault(BaseException):
    """In a person's own strategy: exit status 2. The firmware would recover from an Exception."""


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


def check_output(path: Path, *others: Path | None) -> None:
    """Refuse, before any long work, a path that cannot be written or is one of `others`."""
    for other in filter(None, others):
        linked = other.exists() and path.exists() and path.samefile(other)
        if linked or other.resolve() == path.resolve():
            raise InputError(f"writing {path} would overwrite {other}; choose another name")
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file")
    if not path.parent.is_dir():
        raise InputError(f"the folder {path.parent} does not exist; create it first")


def write_output(path: Path, data: bytes) -> None:
    """Write the whole file or leave it as it was, even on Ctrl-C."""
    check_output(path)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or device must not be replaced
            return
        partial.write_bytes(data)
        os.replace(partial, path)
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}; choose another place") from None
    finally:
        partial.unlink(missing_ok=True)
