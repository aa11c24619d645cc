"""Mastermind as a handheld. These files run unchanged on a Pico and on a computer.

To use the game from Python, import `picomind.api`. To change it, start at docs/architecture.md.
"""

import gc
import sys

__version__ = "1.0.0"

_ON_PICO = " with RP2" in getattr(sys.implementation, "_machine", "")
"""On the chip itself. `sys.platform` cannot tell, as the simulator's is `rp2` too."""
_HEAP_BYTES = 0
if _ON_PICO:
    _HEAP_BYTES = gc.mem_free()
    # Left to fill up, the heap would scatter the imported code among the garbage of importing,
    # and no gap would be left for a large buffer.
    gc.threshold(max(24576, _HEAP_BYTES // 2 - 65536))
