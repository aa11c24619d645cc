"""The machine code of a firmware module's kernels, as mpy-cross compiles it for a Pico."""

import ast
import dataclasses
import functools
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

import picomind
from picomind_tools.compiler.mpy import ASSEMBLY, VIPER, Mpy
from picomind_tools.compiler.pointers import without_false_pointers
from picomind_tools.io.errors import Failure

_DECORATORS = ("micropython.viper", "micropython.asm_thumb")


@dataclasses.dataclass(frozen=True)
class MachineCode:
    code: bytes
    viper: bool


def _compile(source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "kernels.mpy")
        compiler = mpy_cross.run(
            "-march=armv6m", "-o", str(target), str(source), stderr=subprocess.PIPE
        )
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise Failure(f"mpy-cross cannot compile {source.name}: {complaint}")
        return without_false_pointers(target.read_bytes())


@functools.cache
def kernels_of(module: str) -> dict[str, MachineCode]:
    """By name, for a module such as `core.scoring`."""
    source = Path(picomind.__file__).parent.joinpath(*module.split(".")).with_suffix(".py")
    codes = (code for code in Mpy(_compile(source)).code.walk() if code.kind in (VIPER, ASSEMBLY))
    kernels = [MachineCode(code.data, code.kind == VIPER) for code in codes]
    # Machine code is nameless, but comes in the order of the source.
    functions = [
        node.name
        for node in ast.parse(source.read_bytes()).body
        if isinstance(node, ast.FunctionDef)
        and any(ast.unparse(decorator) in _DECORATORS for decorator in node.decorator_list)
    ]
    return dict(zip(functions, kernels, strict=True))
