"""The machine code of a firmware module's kernels, as mpy-cross compiles it for a Pico.

Format 6 of an .mpy file, with its numbers in 7-bit groups, the highest first:

    file = | "M", 6, features, int bits | names | objects | the names | the objects | code |
    code = | length << 3, has children << 2, kind | its bytes | numbers for its kind | children |
"""

import ast
import dataclasses
import functools
import io
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import mpy_cross

import picomind
from picomind_tools._io.errors import Failure

_HEADER = b"M\x06"
_VIPER = 2
_ASSEMBLY = 3
_NUMBERS_AFTER_CODE = (0, 1, 1, 3)  # for bytecode, native, viper and assembly
_FIRST_SIZED_OBJECT = 5  # after the function table, None, False, True and Ellipsis
_TERMINATED_OBJECTS = (5, 6)  # str and bytes
_TUPLE = 10
_DECORATORS = ("micropython.viper", "micropython.asm_thumb")


@dataclasses.dataclass(frozen=True)
class MachineCode:
    code: bytes
    viper: bool


class _Reader(io.BytesIO):
    def number(self) -> int:
        value = 0
        while True:
            byte = self.read(1)[0]
            value = value << 7 | byte & 0x7F
            if byte < 0x80:
                return value

    def skip_name(self) -> None:
        length = self.number()
        if not length & 1:  # otherwise it is one of MicroPython's own
            self.read((length >> 1) + 1)

    def skip_object(self) -> None:
        kind = self.read(1)[0]
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.skip_object()
        elif kind >= _FIRST_SIZED_OBJECT:
            self.read(self.number() + (kind in _TERMINATED_OBJECTS))

    def kernels(self) -> Iterator[MachineCode]:
        header = self.number()
        kind = header & 3
        code = self.read(header >> 3)
        for _ in range(_NUMBERS_AFTER_CODE[kind]):
            self.number()
        if kind in (_VIPER, _ASSEMBLY):
            yield MachineCode(code, kind == _VIPER)
        for _ in range(self.number() if header & 4 else 0):
            yield from self.kernels()


def _compile(source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "kernels.mpy")
        compiler = mpy_cross.run(
            "-march=armv6m", "-o", str(target), str(source), stderr=subprocess.PIPE
        )
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise Failure(f"mpy-cross cannot compile {source.name}: {complaint}")
        return target.read_bytes()


@functools.cache
def kernels_of(module: str) -> dict[str, MachineCode]:
    """By name, for a module such as `core.scoring`."""
    source = Path(picomind.__file__).parent.joinpath(*module.split(".")).with_suffix(".py")
    reader = _Reader(_compile(source))
    if not reader.read(4).startswith(_HEADER):
        raise Failure('this mpy-cross writes an unknown format; run: pip install "mpy-cross<2"')
    names, objects = reader.number(), reader.number()
    for _ in range(names):
        reader.skip_name()
    for _ in range(objects):
        reader.skip_object()
    # Machine code is nameless, but comes in the order of the source.
    functions = [
        node.name
        for node in ast.parse(source.read_bytes()).body
        if isinstance(node, ast.FunctionDef)
        and any(ast.unparse(decorator) in _DECORATORS for decorator in node.decorator_list)
    ]
    return dict(zip(functions, reader.kernels(), strict=True))
