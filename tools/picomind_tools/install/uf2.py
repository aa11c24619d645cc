"""One drag-and-drop file: for each chip, a stock MicroPython image joined with a filesystem.

A UF2 file is a run of 512-byte blocks of little-endian words, each with one page of flash:

    | magic: 8 | flags | address | length | block number | blocks | family | data: 476 | magic |

A boot ROM takes only the blocks of its own family. The RP2040's erases a sector for every
sixteenth block *number* (erratum E14), so a sector is either written whole or left out.

The page runs this file too, on MicroPython.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

LARGEST_UF2 = 16 << 20
OLDEST_MICROPYTHON = (1, 23, 0)
MPY_FORMAT = "6.3"
SECTOR = 4096
ERASED = b"\xff"
LEFT_OUT = b"left out" * (SECTOR // 8)
"""In the image of a filesystem, this marks a sector that stays on the board as it is."""

_HEADER = "<8s6I"
_BLOCK = 512
_MAGIC, _END_MAGIC = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY = 0x2000
_PAGE = 256
_FLASH = 0x1000_0000
_LARGEST_FLASH = 4 << 20

_RP2040, _ABSOLUTE, _RP2350_ARM, _RP2350_RISCV = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
_ARCHITECTURES = {_RP2040: "armv6m", _RP2350_ARM: "armv7emsp", _RP2350_RISCV: "rv32imc"}
_BOARDS = {
    "pico": (("Pico", "Pico W"), (_RP2040,)),
    "pico_w": (("Pico W",), (_RP2040,)),
    "pico2": (("Pico 2", "Pico 2 W"), (_RP2350_ARM, _RP2350_RISCV)),
    "pico2_w": (("Pico 2 W",), (_RP2350_ARM, _RP2350_RISCV)),
}
_NEWEST_MICROPYTHON = (1, 29)  # that is known to load MPY_FORMAT; an image does not state its own

# The Pico SDK's "binary info": near the start, a header points at a table of pointers to entries.
#     header | marker | table start | table end | (unused here) | marker |
#     text   | type 6: 2 | tag: 2 | id | pointer to the text |
#     drive  | type 7: 2 | tag: 2 | pointer to its name | address | size |
_INFO_START, _INFO_END = b"\xf2\xeb\x88\x71", b"\x90\xa3\x1a\xe7"
_INFO_HEADER_WITHIN = 4096
_INFO_ENTRY = "<HH3I"
_TEXT_ENTRY, _DRIVE_ENTRY = 6, 7
_VERSION_ID, _BOARD_ID = 0x11A9BC3A, 0xB63CFFBB
_FINISHED = "is a finished file, with more in it than MicroPython"


class ImageError(Exception):
    """Its arguments are `foreign`, `damaged`, `other`, `version` or `second`; and the words."""


class Stock:
    """A MicroPython image, identified from its content. Raises ImageError for any other file."""

    def __init__(self, data: bytes) -> None:
        self.file = data
        self._preamble, self._family, self._program = _unpack(data)
        texts, drives = _described_in(self._program)
        self.version = _version_in(texts.get(_VERSION_ID, ""))
        if "MicroPython" not in drives or not self.version:
            raise ImageError("foreign", "is not a MicroPython image")
        self.board_id = texts.get(_BOARD_ID, "unnamed")
        self.runs_on, families = _BOARDS.get(self.board_id, ((), ()))
        if self._family not in families:
            raise ImageError("other", "is for another board (" + self.board_id + ")")
        if self.version < OLDEST_MICROPYTHON or self.version[:2] > _NEWEST_MICROPYTHON:
            versions = map(dotted, (self.version, OLDEST_MICROPYTHON[:2], _NEWEST_MICROPYTHON))
            words = "is MicroPython {}, and the game needs {} to {}"
            raise ImageError("version", words.format(*versions))
        self._disk_at, self.disk_bytes = drives["MicroPython"]
        end = self._disk_at + self.disk_bytes
        if not self.disk_bytes or end > _LARGEST_FLASH or (self._disk_at | end) % SECTOR:
            raise ImageError("foreign", "does not have the storage of a stock image")
        if len(self._program) > self._disk_at:
            raise ImageError("foreign", _FINISHED)
        self.architecture = _ARCHITECTURES[self._family]
        self.chip = "rp2040" if self._family == _RP2040 else "rp2350"

    def blocks(self, disk: "bytes | bytearray") -> "Iterator[bytes]":
        """Those of a UF2 file of it, with that filesystem of `disk_bytes`."""
        program = self._program + ERASED * (-len(self._program) % SECTOR)
        sectors = [
            (start + at, content[at : at + SECTOR])
            for start, content in ((0, program), (self._disk_at, disk))
            for at in range(0, len(content), SECTOR)
            if content[at : at + SECTOR] != LEFT_OUT
        ]
        count = len(sectors) * (SECTOR // _PAGE)
        end = bytes(_BLOCK - struct.calcsize(_HEADER) - _PAGE - len(_END_MAGIC)) + _END_MAGIC
        yield self._preamble  # with which RP2350 files get round erratum E10
        for number in range(count):
            index, at = divmod(number * _PAGE, SECTOR)
            start, sector = sectors[index]
            fields = (_MAGIC, _HAS_FAMILY, _FLASH + start + at, _PAGE, number, count, self._family)
            yield struct.pack(_HEADER, *fields) + sector[at : at + _PAGE] + end


def add_image(images: "dict[str, Stock]", stock: Stock) -> None:
    """Keep one for each chip: the plain one, if there is a choice, as it runs on a W board too."""
    other = images.get(stock.chip)
    if other and other.board_id == stock.board_id and other.file != stock.file:
        raise ImageError("second", "is a second image for the " + stock.runs_on[0])
    if not other or len(stock.runs_on) > len(other.runs_on):
        images[stock.chip] = stock


def boards_left_out(images: "dict[str, Stock]") -> "list[str]":
    every = _BOARDS["pico"][0] + _BOARDS["pico2"][0]
    return [name for name in every if name not in boards_of(images)]


def boards_of(images: "dict[str, Stock]") -> "list[str]":
    """The names of those on which the joined file runs."""
    return [name for chip in sorted(images) for name in images[chip].runs_on]


def joined(
    images: "dict[str, Stock]", disks: "Mapping[str, bytes | bytearray]"
) -> "Iterator[bytes]":
    """The blocks of one file. Both go by the chip.

    A board leaves the computer with the last block of its own, so those come at the very end.
    """
    last_blocks = []
    for chip in sorted(images):
        last = b""
        for block in images[chip].blocks(disks[chip]):
            yield last
            last = block
        last_blocks.append(last)
    yield from last_blocks


def disk_in(flash: bytes) -> "tuple[int, int]":
    """The offset and the size of the filesystem, by the MicroPython at the start of `flash`."""
    return _described_in(flash)[1]["MicroPython"]


def dotted(version: "tuple[int, ...]") -> str:
    return ".".join(map(str, version))


def _version_in(text: str) -> "tuple[int, ...]":
    """From such as `v1.29.0-preview.7`; empty if there is none."""
    parts = text.lstrip("v").replace(" ", "-").split("-")[0].split(".")
    if len(parts) < 2 or any(not part or part.strip("0123456789") for part in parts):
        return ()
    return tuple(map(int, (parts + ["0"])[:3]))


def _unpack(data: bytes) -> "tuple[bytes, int, bytes]":
    """The preamble, the family and the content of the flash."""
    if not data.startswith(_MAGIC):
        raise ImageError("foreign", "is not a UF2 file")
    if len(data) % _BLOCK:
        raise ImageError("damaged", "is cut short")
    first = (
        _BLOCK if len(data) > _BLOCK and struct.unpack_from(_HEADER, data)[6] == _ABSOLUTE else 0
    )
    expected_family = struct.unpack_from(_HEADER, data, first)[6]
    pieces, size = [], 0
    for at in range(first, len(data), _BLOCK):
        magic, _, address, length, _, count, family = struct.unpack_from(_HEADER, data, at)
        offset, page = address - _FLASH, at + struct.calcsize(_HEADER)
        if magic != _MAGIC or data[at + _BLOCK - len(_END_MAGIC) : at + _BLOCK] != _END_MAGIC:
            raise ImageError("damaged", "is damaged")
        if expected_family not in _ARCHITECTURES:
            raise ImageError("other", "is for another chip")
        if family != expected_family:
            raise ImageError("foreign", _FINISHED)
        if count > (len(data) - first) // _BLOCK:
            raise ImageError("damaged", "is cut short")
        if length != _PAGE or not size <= offset < _LARGEST_FLASH:
            raise ImageError("foreign", "is not a MicroPython image")
        pieces.append(ERASED * (offset - size) + data[page : page + _PAGE])
        size = offset + _PAGE
    return data[:first], expected_family, b"".join(pieces)


def _described_in(program: bytes) -> "tuple[dict[int, str], dict[str, tuple[int, int]]]":
    """Its texts, by their IDs; and the offset and size of its drives, by their names."""
    texts, drives = {}, {}
    for kind, first, second, third in _info_entries(program):
        if kind == _TEXT_ENTRY:
            texts[first] = _text(program, second)
        elif kind == _DRIVE_ENTRY:
            drives[_text(program, first)] = (second - _FLASH, third)
    return texts, drives


def _info_entries(program: bytes) -> "Iterator[tuple[int, int, int, int]]":
    """The type and the first three words of each entry that lies in flash."""
    header = program.find(_INFO_START, 0, _INFO_HEADER_WITHIN)
    if header < 0 or program[header + 16 : header + 20] != _INFO_END:
        return
    start, end = (address - _FLASH for address in struct.unpack_from("<2I", program, header + 4))
    for place in range(max(start, 0), min(end, len(program)), 4):
        offset = int.from_bytes(program[place : place + 4], "little") - _FLASH
        if 0 <= offset <= len(program) - struct.calcsize(_INFO_ENTRY):
            kind, _, first, second, third = struct.unpack_from(_INFO_ENTRY, program, offset)
            yield kind, first, second, third


def _text(program: bytes, address: int) -> str:
    offset = address - _FLASH
    data = program[offset : offset + 64].split(b"\0")[0]
    return "".join(chr(byte) if 32 <= byte < 127 else "?" for byte in data)
