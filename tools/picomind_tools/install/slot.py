"""A filesystem that is made beforehand, with a slot into which the page puts the settings.

littlefs keeps a file of 513 to 4096 bytes in a block of its own, which has no checksum. Its length
stands in a commit of its folder, which ends with one:

    block  = | the file | ...
    commit = | ... | the block's number | the file's length | ... | CRC-32 of the commit so far |

The page runs this file too, on MicroPython.
"""

import struct
from binascii import crc32

from picomind_tools.install.uf2 import ERASED, SECTOR

PLACEHOLDER = b"# The page puts the settings here.\n" * 100
"""The file that marks the slot. It must be the last to be written."""
_SHORTEST = 513
_COMMIT_STEP = 256


def _checksum(commit: "bytes | bytearray") -> bytes:
    return struct.pack("<I", crc32(commit) ^ 0xFFFFFFFF)


def find_slot(disk: bytes) -> "tuple[int, int, int, int]":
    """The offsets of the file, of its length, and of the start and the checksum of that commit."""
    file_at = disk.index(PLACEHOLDER)
    length_at = disk.index(struct.pack("<2I", file_at // SECTOR, len(PLACEHOLDER))) + 4
    block = length_at - length_at % SECTOR
    for start in range(block, length_at, _COMMIT_STEP):
        for end in range(length_at + 4, block + SECTOR - 3):
            if disk[end : end + 4] == _checksum(disk[start:end]):
                return file_at, length_at, start, end
    raise ValueError("littlefs has laid the settings out in a new way")


def fill_slot(disk: bytearray, slot: "tuple[int, int, int, int]", settings: bytes) -> None:
    if not _SHORTEST <= len(settings) <= SECTOR:
        raise ValueError("the settings do not take one block")
    file_at, length_at, start, end = slot
    disk[file_at : file_at + SECTOR] = settings + ERASED * (SECTOR - len(settings))
    struct.pack_into("<I", disk, length_at, len(settings))
    disk[end : end + 4] = _checksum(disk[start:end])
