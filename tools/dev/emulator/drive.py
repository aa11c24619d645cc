"""What a boot ROM does with a UF2 file that is copied to its drive."""

import struct

from picomind_tools.install.uf2 import ERASED, SECTOR

FLASH_BYTES = {"rp2040": 2 << 20, "rp2350": 4 << 20}
_FAMILIES = {"rp2040": (0xE48BFF56,), "rp2350": (0xE48BFF57, 0xE48BFF59, 0xE48BFF5A)}
_BLOCK, _PAGE = 512, 256


def blank_flash(chip: str) -> bytearray:
    return bytearray(ERASED * FLASH_BYTES[chip])


def copy_to_drive(flash: bytearray, chip: str, uf2: bytes) -> int:
    """Return how much of the file has been copied when the board restarts; or 0, if it does not."""
    transfer = None
    for at in range(0, len(uf2) - _BLOCK + 1, _BLOCK):
        address, _, number, count, family = struct.unpack_from("<5I", uf2, at + 12)
        if family not in _FAMILIES[chip]:
            continue
        if transfer != (family, count):
            transfer, written, erased = (family, count), set[int](), set[int]()
        offset = address % len(flash)
        # An RP2040 tells sectors apart by the number of the block, not its address (erratum E14).
        sector = number * _PAGE // SECTOR if chip == "rp2040" else address // SECTOR
        if sector not in erased:
            erased.add(sector)
            flash[offset - offset % SECTOR : offset - offset % SECTOR + SECTOR] = ERASED * SECTOR
        page = slice(offset, offset + _PAGE)
        bits = int.from_bytes(flash[page]) & int.from_bytes(uf2[at + 32 : at + 32 + _PAGE])
        flash[page] = bits.to_bytes(_PAGE)
        written.add(number)
        if len(written) == count:
            return at + _BLOCK
    return 0
