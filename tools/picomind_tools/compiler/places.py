"""Leads from a line of a board's traceback to the function in the source.

Line numbers would take a twelfth of the heap that the code takes. So a function's "line" only
tells it from others of its name, and a file beside the code says where each one is:

    picomind.device@3fa2 2 _7<tab>File "picomind/game/session.py", line 88, in _move

A name of MicroPython's own, such as `__init__`, is written as `*`.
"""

import ast
import collections
import contextlib
import functools
import re
import zlib
from collections.abc import Callable

from picomind_tools.compiler.mpy import BYTECODE, Bytecode, Mpy

PLACES = "places.zlib"
"""As plain text it would take an eighth of a Pico W's storage."""

_FRAME = re.compile(r'File "(\S+)", line (\d+), in (\S+)')
_ANY_NAME = "*"


@functools.lru_cache(1)
def _definitions(source: bytes) -> list[ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef]:
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds)]


def place_of(path: str, source: bytes, line: int) -> str:
    """The innermost function or class that `line` lies in."""
    around = [
        each for each in _definitions(source) if each.lineno <= line <= (each.end_lineno or 0)
    ]
    name = ".".join(each.name for each in around) or "<module>"
    return f'File "{path}", line {around[-1].lineno if around else line}, in {name}'


def without_lines(
    compiled: bytes, label: str, find: Callable[[int], str], *, merged: bool
) -> tuple[bytes, list[str]]:
    """The .mpy file, and the places that its tracebacks, which call it `label`, do not tell."""
    mpy = Mpy(compiled)
    seen: collections.Counter[str] = collections.Counter()
    places = []
    for code in (each for each in mpy.code.walk() if each.kind == BYTECODE):
        bytecode = Bytecode(code.data)
        name, number = mpy.names[bytecode.name] or _ANY_NAME, 1
        if code is not mpy.code and (merged or re.fullmatch(r"_\d+", name)):
            seen[name] += 1
            number = seen[name] + (name == _ANY_NAME)  # line 1 is the module's own
            places.append(f"{label} {number} {name}\t{find(bytecode.first_line())}\n")
        code.data = bytecode.all_on_line(number)
    return mpy.packed(), places


def explained(traceback: str, places: bytes) -> str:
    """With each frame named as in the source. `places` is that file, which may be damaged."""
    rows = []
    with contextlib.suppress(zlib.error):
        rows = zlib.decompress(places).decode(errors="replace").splitlines()
    known = {key: place for key, _, place in (row.partition("\t") for row in rows)}

    def in_the_source(frame: re.Match[str]) -> str:
        label, number, name = frame.groups()
        by_number = known.get(f"{label} {number} {_ANY_NAME}", frame[0])
        return known.get(f"{label} {number} {name}", by_number)

    return _FRAME.sub(in_the_source, traceback)
