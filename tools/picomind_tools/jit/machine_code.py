"""Kernels as machine code, which Numba makes once and later runs load without it.

Starting Numba, even with its own cache, takes longer than most commands do in all. Loading an
object file with llvmlite is far quicker; docs/performance.md has the figures.
"""

import contextlib
import ctypes
import functools
import hashlib
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from picomind_tools.io.errors import Failure
from picomind_tools.io.outputs import write_output
from picomind_tools.io.progress import working
from picomind_tools.jit.source import Kernel

ENTRY = "picomind_entry_"
C_API = (
    "PyLong_AsLongLong",
    "PyObject_GetBuffer",
    "PyBuffer_Release",
    "PyErr_Occurred",
    "PyErr_SetString",
    "PyExc_RuntimeError",
    "PyEval_SaveThread",
    "PyEval_RestoreThread",
    "Py_BuildValue",
)
COMPILING = "picomind: compiling, which is needed only once and can take over 20 s"
_METH_FASTCALL = 0x80
_DIGEST_BYTES = 32
_kept: list[object] = []
"""What the functions that were handed out point to."""


class _Method(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


def _target_machine() -> Any:
    import llvmlite.binding as llvm

    target = llvm.Target.from_triple(llvm.get_process_triple())
    features = llvm.get_host_cpu_features().flatten()
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(llvm.get_host_cpu_name(), features, 3, relocation, jit=True)


@functools.cache
def _engine() -> tuple[Any, str]:
    """And what all code for it depends on."""
    import llvmlite
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    for name in C_API:
        llvm.add_symbol(name, ctypes.cast(getattr(ctypes.pythonapi, name), ctypes.c_void_p).value)
    compiler = Path(__file__).with_name("numba_build.py").read_text("utf-8")
    host = f"{sys.version} {llvmlite.__version__} {llvm.get_host_cpu_features().flatten()}"
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine()), host + compiler


def _cache() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("picomind") / "kernels"


@functools.cache
def _announce() -> None:
    """Even in a pipe, where so long a silence would look like a hang."""
    print(COMPILING, file=sys.stderr, flush=True)


def _object_file(name: str, make: Callable[[], bytes]) -> bytes:
    path = _cache() / name
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        if hashlib.sha256(data[_DIGEST_BYTES:]).digest() == data[:_DIGEST_BYTES]:
            return data[_DIGEST_BYTES:]
    _announce()
    with working("Compiling"):
        code = make()
    with contextlib.suppress(OSError, Failure):  # with no folder to write to, compile every time
        path.parent.mkdir(parents=True, exist_ok=True)
        write_output(path, hashlib.sha256(code).digest() + code)
    return code


def native(kernel: Kernel, shapes: tuple[Any, ...]) -> types.BuiltinFunctionType:
    """The kernel for arguments of these shapes; `numba_build.object_code` says how it is called."""
    import llvmlite.binding as llvm

    engine, host = _engine()
    name = hashlib.sha256(repr((host, shapes, *kernel.essence(set()))).encode()).hexdigest()[:32]

    def make() -> bytes:
        from picomind_tools.jit.numba_build import object_code

        return object_code(kernel, shapes, ENTRY + name, _target_machine())

    engine.add_object_file(llvm.ObjectFileRef.from_data(_object_file(name, make)))
    engine.finalize_object()
    address = engine.get_function_address(ENTRY + name)
    method = _Method(kernel.function.__name__.encode(), address, _METH_FASTCALL, None)
    _kept.append(method)
    new_function = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)
    function: types.BuiltinFunctionType = new_function(("PyCFunction_NewEx", ctypes.pythonapi))(
        ctypes.addressof(method), None, None
    )
    return function
