"""What lets one `@micropython.viper` kernel run on MicroPython, CPython and Numba.

To give one result everywhere, a kernel calls nothing, reads no global but its own module's
`const`s, keeps every value within a signed 32-bit word, stores no negative number, and returns
less than 2**30. Viper has no annotation for None, so a kernel without a result returns 0.
"""

import sys
from array import array

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias, TypeVar

    _F = TypeVar("_F", bound=Callable[..., Any])
    ptr8: TypeAlias = bytearray | Any
    ptr16: TypeAlias = array[int]
    ptr32: TypeAlias = array[int]
else:
    ptr8 = bytearray
    ptr16 = ptr32 = array

ON_PICO = " with RP2" in getattr(sys.implementation, "_machine", "")
"""On the chip itself. `sys.platform` cannot tell, as the simulator's is `rp2` too."""
_ARCHITECTURE = getattr(sys.implementation, "_mpy", 0) >> 10 & 15
THUMB = ON_PICO and 4 <= _ARCHITECTURE <= 8
"""Whether `asm_thumb` code runs here: on armv6m to armv7emdp, not in a Pico 2's RISC-V mode."""

KERNELS: "list[Callable[..., Any]]" = []
"""On CPython, every kernel imported so far, for the desktop tools to compile."""


class micropython:
    """Stands in on CPython. MicroPython's compiler takes the decorator by its spelling."""

    @staticmethod
    def viper(kernel: "_F") -> "_F":
        KERNELS.append(kernel)
        return kernel


def const(value: int) -> int:
    """MicroPython's compiler folds `NAME = const(...)` by its spelling, too."""
    return value


@micropython.viper
def clear(buffer: ptr32, length: int) -> int:
    index = 0
    while index < length:
        buffer[index] = 0
        index += 1
    return 0


def integers(length: int) -> ptr32:
    """A zeroed buffer of 32-bit integers, built without a temporary of the same size."""
    if sys.implementation.name == "cpython":
        return array("i", [0]) * length
    buffer = array("i", range(length))
    clear(buffer, length)
    return buffer
