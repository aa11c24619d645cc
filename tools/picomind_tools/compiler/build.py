"""The steps from the package's source to its files on a board, in order."""

import ast
import collections
import functools
import re
import tempfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from picomind_sim.desktop.mpy_cross import mpy_cross
from picomind_tools.compiler.archive import ARCHIVE, pack
from picomind_tools.compiler.folding import fold_program
from picomind_tools.compiler.merging import Origins, merge
from picomind_tools.compiler.modules import PACKAGE, Module, parsed
from picomind_tools.compiler.places import PLACES, place_of, without_lines
from picomind_tools.compiler.pointers import without_false_pointers
from picomind_tools.compiler.privacy import private_names
from picomind_tools.compiler.program import AT_POWER_ON, Program
from picomind_tools.compiler.public import PUBLIC_MODULES
from picomind_tools.compiler.shortening import shorten
from picomind_tools.compiler.strings import without_new_names
from picomind_tools.io.errors import Failure

_INIT = f"{PACKAGE}/__init__.py"
_ONE_BYTE_NAMES = 120


@functools.cache
def _prepare(
    sources: tuple[tuple[str, bytes], ...], public: frozenset[str]
) -> tuple[dict[str, bytes], dict[str, Origins]]:
    try:
        folded = fold_program(dict(sources))
    except SyntaxError as error:
        raise Failure(f"cannot compile {error.filename}: {error}; fix that file") from None
    program = Program([parsed(path, source) for path, source in folded.items()], public)
    merged = merge(program, private_names(program))
    return _with_fewer_names(shorten(merged.sources, merged.private)), merged.origins


def _with_fewer_names(sources: dict[str, bytes]) -> dict[str, bytes]:
    program = Program([parsed(path, source) for path, source in sources.items()])
    resident = [program.modules[name] for name in program.loaded_with(*AT_POWER_ON)]
    nodes = (node for module in resident for node in module.nodes)
    names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    others = (module for module in program.modules.values() if module not in resident)
    return sources | {module.path: without_new_names(module, names) for module in others}


def _frequent_names_first(module: Module) -> bytes:
    """A line that does nothing. A file's first 128 names take one byte in bytecode, others two."""
    names = [node.attr for node in module.nodes if isinstance(node, ast.Attribute)]
    used = (node.id for node in module.nodes if isinstance(node, ast.Name))
    names += [name for name in used if name in module.globals and name not in module.const_lines]
    frequent = dict(collections.Counter(names).most_common(_ONE_BYTE_NAMES))
    return f"if __name__ is None: {'.'.join(['__name__', *frequent])}\n".encode()


@functools.cache
def _mpy_cross(source: bytes, label: str, architecture: str) -> bytes:
    """Raises ValueError with its complaint."""
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder, "out")
        options = (f"-march={architecture}", "-s", label, "-o", str(compiled))
        done = mpy_cross(*options, "-", source=source)
        if done.returncode:
            raise ValueError(done.stderr.decode(errors="replace").strip())
        return compiled.read_bytes()


class _Compiler:
    def __init__(
        self, sources: Mapping[str, bytes], architecture: str, public: frozenset[str]
    ) -> None:
        self._sources = sources
        self._architecture = architecture
        self.prepared, self._origins = _prepare(tuple(sources.items()), public)
        self.places: list[str] = []

    def compile(self, path: str, preamble: bytes = b"") -> bytes:
        """Nothing, for a folder's `__init__` that does nothing."""
        module = parsed(path, self.prepared[path])
        idle = all(isinstance(node, ast.Expr) for node in module.tree.body) and module.only_declares
        if idle and path.endswith("/__init__.py") and not preamble:
            return b""
        label = module.name  # for tracebacks; the board holds this name anyway
        if merged := path in self._origins:
            preamble = _frequent_names_first(module)
            label += f"@{zlib.crc32(module.source) & 0xFFFF:04x}"  # an old log is not misread

        def origin(line: int) -> tuple[str, int]:
            line -= len(preamble.splitlines())
            parts = self._origins.get(path, [])
            before, source = max((each for each in parts if each[0] < line), default=(0, path))
            return source, line - before

        def find(line: int) -> str:
            source, line = origin(line)
            return place_of(source, self._sources[source], line)

        try:
            compiled = _mpy_cross(preamble + module.source, label, self._architecture)
        except ValueError as error:
            frame = re.search(r'File "\S+", line (\d+)', str(error))
            source, line = origin(int(frame[1])) if frame else (path, 1)
            reason = f"line {line}: " + str(error).rpartition("\n")[2]
            raise Failure(f"mpy-cross cannot compile {source}, {reason}; fix that file") from None
        compiled, places = without_lines(compiled, label, find, merged=merged)
        self.places += places
        return without_false_pointers(compiled) if self._architecture == "armv6m" else compiled


def build(
    sources: Mapping[str, bytes], architecture: str, public: frozenset[str] = PUBLIC_MODULES
) -> dict[str, bytes]:
    """The package's files, from its modules. Both go by paths such as `picomind/app.py`.

    A source outside the package, such as `main.py`, is a script: it is not compiled, and whatever
    it spells goes on working, even a private name.
    """
    compiler = _Compiler(sources, architecture, public)
    modules = {
        path.removeprefix(PACKAGE).removesuffix(".py"): compiler.compile(path)
        for path in compiler.prepared
        if path != _INIT
    }
    archive, mounting = pack(modules)
    return {
        f"{PACKAGE}/__init__.mpy": compiler.compile(_INIT, mounting),
        f"{PACKAGE}/{ARCHIVE}": archive,
        f"{PACKAGE}/{PLACES}": zlib.compress("".join(compiler.places).encode()),
    }
