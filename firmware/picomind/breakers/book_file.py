"""A book: a decision tree, read from its file one table at a time.

Format 1, little-endian, with sizes in bytes:

    file    = | "PMBK" | version: 1 | CRC-32 of the rest: 4 | facts | tables |
    facts   = | pegs: 1 | colours: 1 | repeats: 1 | proven: 1 | max depth: 1 | worst: 1 |
              | total: 4 | effort: 4 |
    entry   = | tag: 1 | guess: 2 or 3 | offset of the guess's own table: 3, if BRANCHES |
    tag     = | LAST | BRANCHES | clue |     1, 1 and 6 bits

A table answers one guess. It has an entry for each clue that some code gives, but for the winning
clue. The first table has one entry, the opening, under `START`. A guess is a number in base
`colours`, first peg highest. `effort` tells a time-boxed search where to go on.
"""

import struct
from binascii import crc32

from picomind.native import const, integers, micropython, ptr8, ptr32
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAGIC = b"PMBK"
VERSION = const(1)
SEAL = "<4sBI"
FACTS = "<BBBBBBII"
FIRST_TABLE = const(23)
LAST = const(0x80)
BRANCHES = const(0x40)
START = const(0)
OFFSET_SIZE = const(3)
ABSENT = const(-1)
BROKEN = const(-2)
_SEAL_SIZE = const(9)
_CLUE_MASK = const(0x3F)


def guess_size(pegs: int, colours: int) -> int:
    return 2 if colours**pegs <= 0x10000 else 3


@micropython.viper
def _find(table: ptr8, length: int, clue: int, size: int, offset: ptr32) -> int:
    at = 0
    while at < length:
        tag = table[at]
        end = at + 1 + size
        if tag & BRANCHES:
            end += OFFSET_SIZE
        if end > length:
            break
        if tag & _CLUE_MASK == clue:
            offset[0] = 0
            if tag & BRANCHES:
                offset[0] = table[end - 3] | table[end - 2] << 8 | table[end - 1] << 16
            guess = 0
            while size:
                guess = guess << 8 | table[at + size]
                size -= 1
            return guess
        if tag & LAST:
            return ABSENT
        at = end
    return BROKEN


class BookFile:
    """The book in an open binary file, which must stay open.

    An InputError's message says what is wrong with the book, to follow its name.
    """

    def __init__(self, file: "Any") -> None:
        header = file.read(FIRST_TABLE)
        if header[:4] != MAGIC:
            raise InputError("is not a book")
        if len(header) < FIRST_TABLE:
            raise InputError("is damaged")
        _, version, checksum = struct.unpack(SEAL, header[:_SEAL_SIZE])
        if version > VERSION:
            raise InputError("has the newer format %d" % version)
        found = crc32(header[_SEAL_SIZE:])
        piece = bytearray(256)
        while length := file.readinto(piece):
            found = crc32(piece if length == len(piece) else piece[:length], found)
        if found != checksum or version != VERSION:
            raise InputError("is damaged")
        facts: tuple[int, ...] = struct.unpack(FACTS, header[_SEAL_SIZE:])
        self.pegs, self.colours, repeats, proven = facts[:4]
        self.max_depth, self.worst, self.total, self.effort = facts[4:]
        self.repeats = bool(repeats)
        self.proven = bool(proven)
        self.file = file
        self.next_table = integers(1)
        """After `look_up`, the offset of the table that answers its guess, or 0 if it must win."""
        self._guess_size = guess_size(self.pegs, self.colours)
        clues = (self.pegs + 1) * (self.pegs + 2) // 2
        self._table = bytearray(clues * (1 + self._guess_size + OFFSET_SIZE))

    def look_up(self, table: int, clue: int) -> int:
        """The guess for `clue` in the table at that offset: a number, ABSENT or BROKEN."""
        try:
            self.file.seek(table)
            length = self.file.readinto(self._table)
        except OSError:
            return BROKEN
        return _find(self._table, length, clue, self._guess_size, self.next_table)
