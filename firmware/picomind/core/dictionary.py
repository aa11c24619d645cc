"""A packed word list, read from its file a piece at a time.

Format 1, little-endian:

    | "PMWD" | version: 1 | letters: 1 | words: 2 | CRC-32 of the rest: 4 | sorted codes: 4 each |
"""

import struct
from binascii import crc32

from picomind.native import const, integers, ptr32
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_WORDS = const(65535)
_MAGIC = b"PMWD"
_VERSION = const(1)
_HEADER = "<4sBBHI"
_HEADER_SIZE = const(12)


def pack_dictionary(codes: "list[int]", letters: int) -> bytes:
    """The file for `codes`, which are distinct words of that many letters."""
    body = b"".join(struct.pack("<I", code) for code in sorted(codes))
    return struct.pack(_HEADER, _MAGIC, _VERSION, letters, len(codes), crc32(body)) + body


class Dictionary:
    """The words in an open binary file, which must stay open."""

    def __init__(self, file: "Any") -> None:
        header = file.read(_HEADER_SIZE)
        if len(header) < _HEADER_SIZE or header[:4] != _MAGIC:
            raise InputError("this is not a packed word list; flash it again with --dictionary")
        _, version, letters, size, checksum = struct.unpack(_HEADER, header)
        if version != _VERSION:
            raise InputError("the word list has format %d; update picomind" % version)
        found = length = 0
        while piece := file.read(1024):
            found = crc32(piece, found)
            length += len(piece)
        if found != checksum or length != 4 * size or not size or letters not in (4, 5, 6):
            raise InputError("the word list is damaged; flash it again with --dictionary")
        self.letters: int = letters
        self.size: int = size
        self.fingerprint: int = checksum & 0xFFFF
        self.file = file
        self._word = integers(1)

    def read(self, first: int, buffer: ptr32) -> int:
        """Fill `buffer` with the words from number `first` on, and return how many."""
        self.file.seek(_HEADER_SIZE + 4 * first)
        length: int = self.file.readinto(buffer)
        return length >> 2

    def at(self, index: int) -> int:
        self.read(index, self._word)
        return self._word[0]

    def contains(self, code: int) -> bool:
        low = 0
        high = self.size - 1
        while low < high:
            middle = (low + high) >> 1
            if self.at(middle) < code:
                low = middle + 1
            else:
                high = middle
        return self.at(low) == code
