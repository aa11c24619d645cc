"""Mastermind as a handheld. These files run unchanged on MicroPython and on CPython."""

import gc
import sys

__version__ = "1.0.0"

_HEAP_BYTES = 0
if sys.platform == "rp2":
    _HEAP_BYTES = gc.mem_free()
    # Left to fill up, the heap would scatter the imported code among the garbage of importing,
    # and no gap would be left for a large buffer.
    gc.threshold(max(24576, _HEAP_BYTES // 2 - 65536))
