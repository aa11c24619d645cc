"""Marks the search's functions for Numba, and calls them as machine code."""

import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

import numpy as np

from picomind_tools.jit.machine_code import native
from picomind_tools.jit.source import Kernel

_F = TypeVar("_F", bound=Callable[..., Any])
_last = threading.local()


def _shape(value: Any) -> Any:
    if isinstance(value, tuple):
        return type(value)(*map(_shape, value))
    return (value.dtype.name, value.ndim) if isinstance(value, np.ndarray) else "int"


def _words(value: Any) -> Iterator[int]:
    """An argument as Numba passes it. An array's first two words are for reference counts."""
    if isinstance(value, tuple):
        for member in value:
            yield from _words(member)
    elif isinstance(value, np.ndarray):
        assert value.flags.c_contiguous
        address = value.__array_interface__["data"][0]
        yield from (0, 0, value.size, value.itemsize, address, *value.shape, *value.strides)
    else:
        yield int(value)


def _lasting_words(group: tuple[Any, ...]) -> list[int]:
    """Those of the last group of each type that this thread has used, which is kept alive."""
    kept = vars(_last).get(type(group).__name__)
    if kept is None or kept[0] is not group:
        kept = vars(_last)[type(group).__name__] = group, list(_words(group))
    return cast(list[int], kept[1])


class _FixedKernel(Kernel):
    """Its arguments must have the same types at every call."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._compiled: Callable[..., Any] | None = None
        self._lock = threading.Lock()

    def __call__(self, *arguments: Any) -> Any:
        with self._lock:
            self._compiled = self._compiled or native(self, tuple(map(_shape, arguments)))
        words: list[int] = []
        for argument in arguments:
            words += _lasting_words(argument) if isinstance(argument, tuple) else _words(argument)
        return self._compiled(*words)


def kernel(function: _F) -> _F:
    """A function that only other kernels call."""
    return cast(_F, Kernel(function))


def inlined(function: _F) -> _F:
    """A kernel with one caller. Numba optimises a callee anew in every caller, which takes long."""
    return cast(_F, Kernel(function, inline="always"))


def entry(function: _F) -> _F:
    """A kernel that Python calls."""
    return cast(_F, _FixedKernel(function))


bits_set = cast(Callable[[int], int], Kernel(lambda byte: byte.bit_count(), ctpop=True))
"""In one instruction, which vectorises."""
