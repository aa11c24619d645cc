"""Mastermind as a handheld. These files run unchanged on MicroPython and on CPython."""

import gc
import sys

__version__ = "1.0.0"

if sys.platform == "rp2":
    # Left to fill up, the heap would scatter the imported code among the garbage of importing,
    # and no gap would be left for a large buffer.
    gc.threshold(32768)
