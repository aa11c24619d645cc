"""Finds what a Pico could not load, in every file of the firmware, whether or not a run gets to it.

A file that has passed is noted in the user's cache folder, as checking them all takes a second.
"""

import codecs
import contextlib
import hashlib
import importlib.util
import os
from pathlib import Path

import platformdirs

from picomind_sim.pico.modules import lack_of
from picomind_sim.pico.pico_modules import MODULES
from picomind_sim.pico.places import firmware_folder, main_path

_ARCHITECTURE = "-march=armv7emsp"  # a Pico 2's, which takes all that a Pico's does


def _check_imports(name: str, source: bytes) -> None:
    """One within `if`, `try` or a function may be meant, and is judged when it runs."""
    import ast

    for node in ast.parse(source, name).body:
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        else:
            modules = (
                [str(node.module)] if isinstance(node, ast.ImportFrom) and not node.level else []
            )
        for lack in filter(None, map(lack_of, modules)):
            raise ImportError(f"{lack} ({name}, line {node.lineno})")


def _check_syntax(name: str, source: bytes) -> None:
    import re

    from picomind_sim.desktop.mpy_cross import compiler_format, mpy_cross

    if compiler_format() is None:
        return
    done = mpy_cross(_ARCHITECTURE, "-o", os.devnull, "-", source=source)
    if done.returncode:
        report = done.stderr.decode(errors="replace").strip()
        reason = report.rpartition("\n")[2]
        if reason.startswith("SyntaxError: "):
            reason = reason.removeprefix("SyntaxError: ") + "; a Pico lacks that syntax"
        place = re.search(r", line (\d+)", report)
        line = source.split(b"\n")[int(place[1]) - 1].decode(errors="replace") if place else ""
        raise SyntaxError(
            f"MicroPython cannot compile {line.strip()[:60]!r}: {reason}, so write it another way "
            f"({name}{place[0] if place else ''})"
        )


def _sources() -> dict[str, bytes]:
    """As a board gets them: `flash` compiles the package, and leaves out any byte-order mark."""
    package = Path(firmware_folder(), "picomind")
    sources = {
        path.relative_to(package).as_posix(): path.read_bytes().removeprefix(codecs.BOM_UTF8)
        for path in sorted(package.rglob("[!.]*.py"))
    }
    with contextlib.suppress(FileNotFoundError):  # power-on names that
        sources["main.py"] = Path(main_path()).read_bytes()
    return sources


def check_source() -> None:
    """Raise ImportError or SyntaxError, with the file and the line."""
    compiler = importlib.util.find_spec("mpy_cross")
    judges = repr((MODULES, compiler and compiler.origin)).encode() + Path(__file__).read_bytes()
    passed = platformdirs.user_cache_path("picomind", False) / "checked"
    for name, source in _sources().items():
        note = passed / hashlib.blake2b(judges + source, digest_size=12).hexdigest()
        if not os.path.exists(note):
            _check_imports(name, source)
            _check_syntax(name, source)
            with contextlib.suppress(OSError):
                passed.mkdir(parents=True, exist_ok=True)
                note.touch()
