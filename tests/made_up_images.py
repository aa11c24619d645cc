"""Small UF2 files that describe themselves as MicroPython's do."""

import struct

from dev.emulator.drive import FLASH_BYTES, copy_to_drive
from picomind_tools.install.filesystem import AT_THE_END, read_filesystem

FLASH = 0x1000_0000
RP2040, ABSOLUTE, ARM, RISCV, SAMD21 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A, 0x68ED2B88
STORAGE = {
    "pico": (0x100A0000, 1408),
    "pico_w": (0x1012C000, 848),
    "pico2": (0x10100000, 3072),
    "pico2_w": (0x10180000, 2560),
}


def block(address, number, count, family, page):
    header = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, count, family)
    return struct.pack("<8I476sI", *header, page, 0x0AB16F30)


E10_BLOCK = block(0x10FFFF00, 0, 2, ABSOLUTE, b"\xef" * 256)


def program(board="pico", version="v1.28.0", drive="MicroPython"):
    start, kilobytes = STORAGE.get(board, STORAGE["pico"])
    data = bytearray(b"\x5a" * 21 * 256)  # ends part of the way through a sector
    struct.pack_into("<5I", data, 0x1D4, 0x7188EBF2, FLASH + 0x400, FLASH + 0x410, 0, 0xE71AA390)
    struct.pack_into("<4I", data, 0x400, FLASH + 0x500, 0x2000_0000, FLASH + 0x520, FLASH + 0x540)
    struct.pack_into("<H2s2I", data, 0x500, 6, b"RP", 0xB63CFFBB, FLASH + 0x600)
    struct.pack_into("<H2s2I", data, 0x520, 6, b"RP", 0x11A9BC3A, FLASH + 0x640)
    struct.pack_into("<H2s3I", data, 0x540, 7, b"MP", FLASH + 0x680, start, kilobytes * 1024)
    struct.pack_into("64s64s64s", data, 0x600, board.encode(), version.encode(), drive.encode())
    return bytes(data)


def image(data, family=RP2040):
    count = len(data) // 256
    pages = (block(FLASH + 256 * n, n, count, family, data[256 * n :][:256]) for n in range(count))
    return (E10_BLOCK if family in (ARM, RISCV) else b"") + b"".join(pages)


def drag_and_drop(uf2, family, flash=None):
    """A used flash after the boot ROM has taken `uf2`. It must stay until the file's very end."""
    chip = "rp2040" if family == RP2040 else "rp2350"
    flash = flash or bytearray(b"\xa5" * FLASH_BYTES[chip])
    assert copy_to_drive(flash, chip, uf2) >= len(uf2) - 512
    return flash


def files_of(flash, board):
    """Without those that keep progress."""
    start, kilobytes = STORAGE[board]
    files = read_filesystem(flash[start - FLASH :][: kilobytes * 1024])
    assert [len(files.pop(name)) for name in AT_THE_END] == [4096] * 3
    return files
