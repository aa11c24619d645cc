"""Swaps the firmware's viper kernels for Numba builds of the same functions, and back."""

import importlib.util
import sys
import time
from collections.abc import Callable
from typing import Any

from picomind import native

Kernel = Callable[..., int]

_OUR_PACKAGES = ("picomind", "picomind_sim", "picomind_tools", "dev")
_SHAPES = {int: "int", native.ptr8: "ptr8", native.ptr32: "ptr32"}
_DECORATOR = native.micropython.viper


class _Build:
    """Compiles a kernel, or loads it from the cache, when it is first called."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.compiled: Kernel | None = None
        self.seconds = 0.0

    def __call__(self, *arguments: Any) -> int:
        if self.compiled is None:
            from picomind_tools.jit import machine_code, source

            start = time.process_time()
            annotations = list(self.kernel.__annotations__.values())[:-1]
            shapes = tuple(_SHAPES[annotation] for annotation in annotations)
            self.compiled = machine_code.native(source.Kernel(self.kernel), shapes)
            self.seconds = time.process_time() - start
            _rebind({id(self): self.compiled})
        return self.compiled(*arguments)


_builds: dict[Kernel, _Build] = {}


def _rebind(replacements: dict[int, Kernel]) -> None:
    """Replace objects, given by their ids, in every module of ours that has imported them."""
    for name, module in list(sys.modules.items()):
        if module and name.partition(".")[0] in _OUR_PACKAGES:
            names = vars(module)
            for key in [key for key, value in names.items() if id(value) in replacements]:
                names[key] = replacements[id(names[key])]


def _fast(kernel: Kernel) -> Kernel:
    # An error's words, or a first picture, would wait for the compiler.
    if kernel.__module__.startswith(("picomind.text.", "picomind.board.")):
        return kernel
    build = _builds.setdefault(kernel, _Build(kernel))
    return build.compiled or build


def _decorate(kernel: Kernel) -> Kernel:
    return _fast(_DECORATOR(kernel))


def accelerate() -> bool:
    """Run every kernel as machine code from now on, those imported later too.

    Returns False, and changes nothing, without Numba. Like viper, the builds check no index.
    """
    if not importlib.util.find_spec("numba"):
        return False
    if native.micropython.viper is _DECORATOR:
        setattr(native.micropython, "viper", staticmethod(_decorate))  # noqa: B010
        _rebind({id(kernel): _fast(kernel) for kernel in native.KERNELS})
    return True


def interpret() -> None:
    """Undo `accelerate`."""
    setattr(native.micropython, "viper", staticmethod(_DECORATOR))  # noqa: B010
    _rebind(
        {
            id(fast): build.kernel
            for build in _builds.values()
            for fast in (build, build.compiled)
            if fast is not None
        }
    )


def compile_seconds() -> float:
    """The processor time spent so far on compiling kernels and loading cached ones."""
    return sum(build.seconds for build in _builds.values())
