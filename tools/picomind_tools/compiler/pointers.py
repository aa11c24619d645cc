"""Rewrites the instructions of a Cortex-M0+ that its garbage collector would take for pointers.

Machine code lives in the heap, and `movs r0, #0` or `#1` as the upper half of a word makes an
address there. Whatever lay at it would never be freed, nor the modules that it leads to.
"""

import re
import struct

from picomind_tools.compiler.mpy import VIPER, Mpy

_ZERO, _ONE, _SKIP = 0x2000, 0x2001, 0xE000  # movs r0, #0; movs r0, #1; b over the next
_CLEAR = 0x4040  # eors r0, r0, which sets the same flags as _ZERO
_OPPOSITE = 0x0100  # of a branch's condition
_COMPARISON = re.compile(b"\x01[\xd0-\xdd]" + re.escape(struct.pack("<3H", _ZERO, _SKIP, _ONE)))
_BEFORE_A_LITERAL = re.compile(b"\x00[\x48-\x4f]\x01\xe0")  # ldr r, [pc]; b over it
_BLOCK = 16


def _rewritten(code: bytes) -> bytes:
    data = bytearray(code)
    for found in _COMPARISON.finditer(code):
        if found.start() % 2 == 0:
            [branch] = struct.unpack_from("<H", code, found.start())
            struct.pack_into("<4H", data, found.start(), branch ^ _OPPOSITE, _ONE, _SKIP, _CLEAR)
    for at in range(4, len(data) - 3, 4):
        low, high = struct.unpack_from("<2H", data, at)
        if high == _ZERO and low % _BLOCK == 0 and not _BEFORE_A_LITERAL.match(code, at - 4):
            struct.pack_into("<H", data, at + 2, _CLEAR)
    return bytes(data)


def without_false_pointers(compiled: bytes) -> bytes:
    """An .mpy file for armv6m."""
    mpy = Mpy(compiled)
    for code in mpy.code.walk():
        if code.kind == VIPER:
            code.data = _rewritten(code.data)
    return mpy.packed()
