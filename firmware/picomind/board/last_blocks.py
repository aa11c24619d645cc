"""Writes `Files.KEPT` where they lie, at the end of the flash. littlefs would move them.

    | ... | KEPT[0] | KEPT[1] | spare |

Each is one whole block, which to littlefs is only data, with no pointer or checksum.
"""

import rp2

from picomind.board.files import Files
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = const(4096)
_PAGE = const(256)
_COUNT_BLOCKS = const(4)
_ERASE_BLOCK = const(6)


def _lies_in(flash: "Any", block: int, file: "Any") -> bool:
    page = bytearray(_PAGE)
    for offset in range(0, _BLOCK, _PAGE):
        flash.readblocks(block, page, offset)
        if file.read(_PAGE) != page:
            return False
    return not file.read(1)


def overwrite(files: Files, slot: int, data: bytes) -> None:
    """A file that was copied to the board lies elsewhere, and is left as it is."""
    flash: Any = rp2.Flash()
    block = flash.ioctl(_COUNT_BLOCKS, 0) - len(Files.KEPT) - 1 + slot
    with files.open(Files.KEPT[slot]) as file:
        if len(data) > _BLOCK or not _lies_in(flash, block, file):
            return
    pages = data + b"\xff" * (-len(data) % _PAGE)
    flash.ioctl(_ERASE_BLOCK, block)
    flash.writeblocks(block, pages, 0)
