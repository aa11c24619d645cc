"""Files that a command writes. One replaces only a file of its own kind, and never an input."""

import enum
import os
import re
from pathlib import Path

from picomind.text.errors import InputError
from picomind_tools.io.errors import Failure

_HEAD_BYTES = 4096


class Kind(enum.Enum):
    """Each with a pattern for the start of such a file. A log has none, and goes by its name."""

    PNG = rb"\A\x89PNG"
    GIF = rb"\AGIF8"
    SVG = rb"(?s)\A<\?xml.*<svg"
    PDF = rb"\A%PDF"
    UF2 = rb"\AUF2\n"
    BOOK = rb"\APMBK"
    JUNIT = rb"\A<\?xml[^>]*>\s*<testsuites"
    SETTINGS = rb"(?m)^# picomind settings|^[ \t]*(?:kit|layout|led_pin)[ \t]*="
    LOG = None


def _is_of(path: Path, kind: Kind) -> bool:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    if kind.value is None:
        return not head or path.name.lower().rpartition(".")[2] == "log"
    return not head or re.search(kind.value, head) is not None


def check_output(path: Path, kind: Kind, *others: Path | None) -> None:
    """Before any long work. `others` are the command's inputs, and its other outputs."""
    for other in filter(None, others):
        linked = other.exists() and path.exists() and path.samefile(other)
        if linked or other.resolve() == path.resolve():
            raise InputError(f"writing {path} would overwrite {other}; choose another name")
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file")
    if not path.parent.is_dir():
        raise InputError(f"the folder {path.parent} does not exist; create it first")
    if path.is_file() and not _is_of(path, kind):
        name = "a name that ends in .log" if kind is Kind.LOG else "another name"
        raise InputError(
            f"{path} is there, and is no {kind.name.lower()} file; choose {name}, or delete it"
        )


def write_output(path: Path, data: bytes) -> None:
    """Write the whole file or leave it as it was, even on Ctrl-C."""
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
