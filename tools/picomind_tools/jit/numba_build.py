"""Compiles a kernel to an object file, with an entry point that CPython can call.

It teaches Numba viper's `ptr8` and `ptr32`: bare addresses, whose items read as plain integers.
Numba's own buffer types test every index for being negative, and mix signed with unsigned
integers into floats.
"""

import operator
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.types.containers import BaseTuple
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import intrinsic, lower_builtin, models, register_model

from picomind_tools.jit.source import Kernel

_OPTIONS = {
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "_nrt": False,  # kernels allocate nothing, which spares them Numba's reference counts
}
_WORD, _INT, _ADDRESS = ir.IntType(64), ir.IntType(32), ir.IntType(8).as_pointer()
_VIEW_WORDS = 16  # more than a Py_buffer takes


class Pointer(types.Type):
    def __init__(self, item: Any) -> None:
        self.dtype = item
        super().__init__(f"viper_ptr{item.bitwidth}")


register_model(Pointer)(models.PointerModel)
_TYPES = {"int": types.int64, "ptr8": Pointer(types.uint8), "ptr32": Pointer(types.int32)}


@infer_global(operator.getitem)
@infer_global(operator.setitem)
class _Subscript(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: tuple[Any, ...], keywords: object) -> Any:
        pointer, *numbers = arguments
        if not isinstance(pointer, Pointer):
            return None
        result = types.int64 if len(numbers) == 1 else types.none
        return signature(result, pointer, *[types.int64] * len(numbers))


def _load(context: Any, builder: Any, call: Any, values: Any) -> Any:
    item = builder.load(builder.gep(values[0], [values[1]], inbounds=True))
    return context.cast(builder, item, call.args[0].dtype, types.int64)


def _store(context: Any, builder: Any, call: Any, values: Any) -> Any:
    item = context.cast(builder, values[2], types.int64, call.args[0].dtype)
    builder.store(item, builder.gep(values[0], [values[1]], inbounds=True))
    return context.get_dummy_value()


lower_builtin(operator.getitem, Pointer, types.int64)(_load)
lower_builtin(operator.setitem, Pointer, types.int64, types.int64)(_store)
_dispatchers: dict[Kernel, Any] = {}


def _population_count(context: Any, value: Any) -> Any:
    return types.uint8(types.uint8), lambda _, builder, __, values: builder.ctpop(values[0])


def _dispatcher(kernel: Kernel) -> Any:
    """Of a copy that calls dispatchers where the kernel names other kernels."""
    if kernel.options.get("ctpop"):
        return intrinsic(_population_count)
    if kernel not in _dispatchers:
        scope = dict(kernel.function.__globals__)
        copy = FunctionType(kernel.function.__code__, scope)
        _dispatchers[kernel] = numba.njit(**_OPTIONS, **kernel.options)(copy)
        for name, value in kernel.globals_used().items():
            if isinstance(value, Kernel):
                scope[name] = _dispatcher(value)
    return _dispatchers[kernel]


def _type_of(shape: Any) -> Any:
    """A shape is a name in `_TYPES`; a dtype and its dimensions; or a NamedTuple of shapes."""
    if isinstance(shape, str):
        return _TYPES[shape]
    if hasattr(shape, "_fields"):
        return BaseTuple.from_types([_type_of(each) for each in shape], type(shape))
    return types.Array(numba.from_dtype(np.dtype(shape[0])), shape[1], "C")


class _Entry:
    """Builds `PyObject *entry(self, PyObject **arguments, count)`."""

    def __init__(self, name: str) -> None:
        self.module = ir.Module()
        kind = ir.FunctionType(_ADDRESS, [_ADDRESS, _ADDRESS.as_pointer(), _WORD])
        self.function = ir.Function(self.module, kind, name)
        self.builder = ir.IRBuilder(self.function.append_basic_block())

    def call(self, name: str, result: Any, *values: Any) -> Any:
        kind = ir.FunctionType(result, [value.type for value in values])
        return self.builder.call(cgutils.get_or_insert_function(self.module, kind, name), values)

    def text(self, text: str) -> Any:
        data = cgutils.make_bytearray(text.encode() + b"\0")
        return cgutils.global_constant(
            self.module, self.module.get_unique_name("text"), data
        ).bitcast(_ADDRESS)

    def fail_if(self, condition: Any, message: str = "") -> None:
        with cgutils.if_unlikely(self.builder, condition):
            if message:
                name = "PyExc_RuntimeError"
                kind = self.module.globals.get(name) or ir.GlobalVariable(
                    self.module, _ADDRESS, name
                )
                self.call(
                    "PyErr_SetString", ir.VoidType(), self.builder.load(kind), self.text(message)
                )
            self.builder.ret(_ADDRESS(None))

    def argument(self, index: int, kind: Any, is_buffer: bool) -> Any:
        builder = self.builder
        given = builder.load(builder.gep(self.function.args[1], [_WORD(index)]))
        if not is_buffer:
            word = self.call("PyLong_AsLongLong", _WORD, given)
            return builder.inttoptr(word, kind) if isinstance(kind, ir.PointerType) else word
        # The caller's reference keeps the buffer alive, so the view can be released at once.
        view = cgutils.alloca_once(builder, _ADDRESS, _VIEW_WORDS)
        self.fail_if(
            cgutils.is_true(builder, self.call("PyObject_GetBuffer", _INT, given, view, _INT(0)))
        )
        address = builder.load(view)  # its first field
        self.call("PyBuffer_Release", ir.VoidType(), view)
        return builder.bitcast(address, kind)

    def give(self, value: Any, kind: Any) -> None:
        """None, an integer, or a tuple of them."""
        builder = self.builder
        words = [] if kind is types.none else [value]
        if isinstance(kind, BaseTuple):
            words = cgutils.unpack_tuple(builder, value)
        build = ir.FunctionType(_ADDRESS, [_ADDRESS], var_arg=True)
        function = ir.Function(self.module, build, "Py_BuildValue")
        builder.ret(builder.call(function, [self.text("L" * len(words)), *words]))


def object_code(kernel: Kernel, shapes: tuple[Any, ...], name: str, machine: Any) -> bytes:
    """The function `name` takes a buffer for each viper pointer, and otherwise integers: those
    into which Numba takes its arguments apart. A kernel with arrays lets other threads run."""
    dispatcher = _dispatcher(kernel)
    arguments = tuple(map(_type_of, shapes))
    dispatcher.compile(arguments)
    compiled = dispatcher.overloads[arguments]
    convention, result = compiled.target_context.call_conv, compiled.signature.return_type
    kind = convention.get_function_type(result, arguments)
    _, error_kind, *parameters = kind.args
    viper = all(isinstance(shape, str) for shape in shapes)

    entry = _Entry(name)
    builder = entry.builder
    count = builder.icmp_signed("!=", entry.function.args[2], _WORD(len(parameters)))
    entry.fail_if(count, "a kernel was given the wrong number of arguments")
    values = [
        entry.argument(index, each, viper and each != _WORD)
        for index, each in enumerate(parameters)
    ]
    entry.fail_if(cgutils.is_not_null(builder, entry.call("PyErr_Occurred", _ADDRESS)))
    returned = cgutils.alloca_once(builder, kind.args[0].pointee)
    error = cgutils.alloca_once(builder, error_kind.pointee)
    callee = ir.Function(entry.module, kind, compiled.fndesc.llvm_func_name)
    thread = None if viper else entry.call("PyEval_SaveThread", _ADDRESS)
    status = builder.call(callee, [returned, error, *values])
    if thread is not None:
        entry.call("PyEval_RestoreThread", ir.VoidType(), thread)
    done = builder.or_(*(builder.icmp_signed("==", status, _INT(code)) for code in (0, -2)))
    entry.fail_if(builder.not_(done), f"the kernel {kernel.function.__name__} failed")
    entry.give(builder.load(returned), result)

    module = llvm.parse_assembly(compiled.library.get_llvm_str())
    module.link_in(llvm.parse_assembly(str(entry.module)))
    for each in [*module.functions, *module.global_variables]:
        if not each.is_declaration and each.name != name:
            each.linkage = "internal"  # other object files have the same helpers
    code: bytes = machine.emit_object(module)
    return code
