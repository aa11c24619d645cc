"""`--firmware DIR`: the whole command runs again, in a Python that imports that firmware.

So even the flags come from its table of options. This module imports no firmware itself.
"""

import importlib.util
import sys
from collections.abc import Sequence
from pathlib import Path

_FLAG = "--firmware"
FIRMWARE_COMMANDS = ("play", "console", "run", "flash", "uf2", "web")
_LAUNCHER = "picomind_tools.on_firmware"


def firmware_in_use() -> Path:
    """The folder that holds the package `picomind`."""
    spec = importlib.util.find_spec("picomind")
    assert spec and spec.origin
    return Path(spec.origin).resolve().parents[1]


def asked_firmware(words: Sequence[str]) -> str | None:
    asked = None
    for word, following in zip(words, [*words[1:], None], strict=True):
        if word == "--":
            break
        if word == _FLAG or word.startswith(_FLAG + "="):
            asked = word.partition("=")[2] or following
    return asked if words[0] in FIRMWARE_COMMANDS else None


def firmware_at(path: str) -> Path | None:
    """A fork's `firmware` folder, also if its checkout or its package is named instead."""
    named = Path(path).expanduser().resolve()
    folders = [named, named / "firmware", *[named.parent] * (named.name == "picomind")]
    return next((each for each in folders if (each / "picomind/__init__.py").is_file()), None)


def run_with(firmware: Path, words: Sequence[str]) -> int:
    import subprocess

    return subprocess.run([sys.executable, "-BPm", _LAUNCHER, firmware, *words]).returncode
