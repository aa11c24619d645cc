"""Format 6 of an .mpy file, with its numbers in 7-bit groups, the highest first:

file     = | "M", 6, features, int bits | names | objects | the names | the objects | code |
code     = | length << 3, has children << 2, kind | its bytes | numbers for its kind | children |
bytecode = | signature | sizes of info and cells | info: name, arguments, lines | cells | opcodes |
"""

import dataclasses
import io
import itertools
from collections.abc import Iterator

from picomind_tools.io.errors import Failure

BYTECODE, VIPER, ASSEMBLY = 0, 2, 3

_HEADER = b"M\x06"
_NUMBERS_AFTER_CODE = (0, 1, 1, 3)  # for bytecode, native, viper and assembly
_FIRST_SIZED_OBJECT = 5  # after the function table, None, False, True and Ellipsis
_TERMINATED_OBJECTS = (5, 6)  # str and bytes
_TUPLE = 10
_NONE = b"\x01"
_MORE = 0x80
_LONGEST_SKIP = 0x7FF


@dataclasses.dataclass
class CodeBlock:
    kind: int
    data: bytes
    numbers: list[int]
    children: list["CodeBlock"]

    def walk(self) -> Iterator["CodeBlock"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def packed(self) -> bytes:
        header = _number(len(self.data) << 3 | bool(self.children) << 2 | self.kind)
        numbers = self.numbers + ([len(self.children)] if self.children else [])
        return b"".join(
            [header, self.data, *map(_number, numbers), *(each.packed() for each in self.children)]
        )


def _number(value: int) -> bytes:
    shifts = range((max(value.bit_length(), 1) - 1) // 7 * 7, -1, -7)
    return bytes(value >> shift & 0x7F | (_MORE if shift else 0) for shift in shifts)


class _Reader(io.BytesIO):
    def chain(self) -> bytes:
        """Bytes up to one that does not announce another."""
        data = self.read(1)
        while data[-1] & _MORE:
            data += self.read(1)
        return data

    def number(self) -> int:
        return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(self.chain()[::-1]))

    def text(self) -> str:
        length = self.number()
        return "" if length & 1 else self.read((length >> 1) + 1)[:-1].decode(errors="replace")

    def skip_object(self) -> None:
        kind = self.read(1)[0]
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.skip_object()
        elif kind >= _FIRST_SIZED_OBJECT:
            self.read(self.number() + (kind in _TERMINATED_OBJECTS))

    def code(self) -> CodeBlock:
        header = self.number()
        kind, data = header & 3, self.read(header >> 3)
        numbers = [self.number() for _ in range(_NUMBERS_AFTER_CODE[kind])]
        children = [self.code() for _ in range(self.number() if header & 4 else 0)]
        return CodeBlock(kind, data, numbers, children)


class Mpy:
    """`names` has "" for each of MicroPython's own, such as `__init__`."""

    def __init__(self, data: bytes) -> None:
        reader = _Reader(data)
        self._header = reader.read(4)
        if not self._header.startswith(_HEADER):
            raise Failure('this mpy-cross writes an unknown format; run: pip install "mpy-cross<2"')
        names, self._objects = reader.number(), reader.number()
        start = reader.tell()
        self.names = [reader.text() for _ in range(names)]
        for _ in range(self._objects):
            reader.skip_object()
        self._tables = data[start : reader.tell()]
        self.code = reader.code()

    def packed(self) -> bytes:
        """With at least one object.

        MicroPython's pointer to an empty table of objects can lead to the next block of the heap.
        That block would never be freed, nor a whole module that it belongs to.
        """
        counts = _number(len(self.names)) + _number(self._objects or 1)
        tables = self._tables + (b"" if self._objects else _NONE)
        return self._header + counts + tables + self.code.packed()


class Bytecode:
    """One function's. `name` is an index into the file's names.

    signature  xSSSSEAA, then xFSSKAED...    A and K count the arguments
    sizes      xIIIIIIC...                   the lowest bits first
    lines      0LLBBBBB or 1LLLBBBB LLLLLLLL  each skips B bytes and L lines
    """

    def __init__(self, data: bytes) -> None:
        reader = _Reader(data)
        self._signature, sizes = reader.chain(), reader.chain()
        positional, keyword = self._signature[0] & 3, 0
        for place, byte in enumerate(self._signature[1:]):
            positional |= (byte & 4) << place
            keyword |= (byte >> 3 & 1) << place
        self._cells = sum((byte & 1) << place for place, byte in enumerate(sizes))
        info_size = sum((byte >> 1 & 0x3F) << 6 * place for place, byte in enumerate(sizes))
        info = _Reader(reader.read(info_size))
        self._rest = reader.read()
        self.name = info.number()
        self._arguments = b"".join(info.chain() for _ in range(positional + keyword))
        self._lines = info.read()

    def first_line(self) -> int:
        """The line of its first statement, or of its second if the first is on line 1."""
        line, entries = 1, iter(self._lines)
        for byte in entries:
            skipped = byte & (0xF if byte & _MORE else 0x1F)
            if skipped and line > 1:
                break
            line += (byte & 0x70) << 4 | next(entries) if byte & _MORE else byte >> 5
        return line

    def all_on_line(self, line: int) -> bytes:
        """Line 1 takes no byte, lines up to 4 take one, and later ones two."""
        info = _number(self.name) + self._arguments
        for left in range(line - 1, 0, -_LONGEST_SKIP):
            skip = min(left, _LONGEST_SKIP)
            info += bytes([skip << 5] if skip < 4 else [_MORE | skip >> 4 & 0x70, skip & 0xFF])
        sizes = bytearray()
        for place in itertools.count():
            sizes.append((len(info) >> 6 * place & 0x3F) << 1 | self._cells >> place & 1)
            if not (len(info) >> 6 * (place + 1) or self._cells >> place + 1):
                break
            sizes[-1] |= _MORE
        return self._signature + bytes(sizes) + info + self._rest
