"""littlefs images, laid out as MicroPython's rp2 port lays out its own."""

import posixpath

from littlefs import LittleFS, LittleFSError, UserContext

from picomind.board.files import Files as BoardFiles
from picomind_tools.install.payload import SPARE_BLOCKS, Files, blocks_for
from picomind_tools.install.uf2 import ERASED, LEFT_OUT, SECTOR
from picomind_tools.io.errors import Failure

_PARAMETERS = {
    "block_size": SECTOR,
    "read_size": 32,
    "prog_size": 256,
    "cache_size": 1024,
    "lookahead_size": 32,
    "block_cycles": 100,
}
# Every MicroPython mounts 2.0. One that fails to mount a newer format would erase it.
_DISK_VERSION = 0x0002_0000
_ROOT_BLOCKS = (0, 1)
AT_THE_END = (*BoardFiles.KEPT, "picomind.spare")
"""Files that hold the last blocks, which a UF2 file leaves out.

The very last holds nothing, as every UF2 file for an RP2350 overwrites it (erratum E10).
"""


class _Flash(UserContext):  # type: ignore[misc]
    """A block stays LEFT_OUT until littlefs touches it, even only to read it.

    It reads both blocks of a folder's pair, and could take an old one for the newer.
    """

    def __init__(self, size: int) -> None:
        super().__init__(buffer=bytearray(LEFT_OUT * (size // SECTOR)))
        self.only_block: int | None = None
        """While this is set, every other block is a bad one, which littlefs passes over."""

    def fill(self, block: int, content: bytes) -> None:
        self.buffer[block * SECTOR : (block + 1) * SECTOR] = content

    def read(self, config: object, block: int, offset: int, size: int) -> bytearray:
        if self.buffer.startswith(LEFT_OUT, block * SECTOR):
            self.fill(block, ERASED * SECTOR)
        return bytearray(super().read(config, block, offset, size))

    def erase(self, config: object, block: int) -> int:
        if self.only_block not in (None, block) and block not in _ROOT_BLOCKS:
            return int(LittleFSError.Error.LFS_ERR_CORRUPT)
        self.fill(block, ERASED * SECTOR)
        return 0


def build_filesystem(files: Files, size: int) -> bytes:
    """An image of `size` bytes that holds `files`, and those AT_THE_END."""
    full = Failure(f"the files do not fit the board's {size // 1024} KB; use a shorter word list")
    last_blocks = range(size // SECTOR - len(AT_THE_END), size // SECTOR)
    # Beforehand, as littlefs-python aborts the process if a file overflows while it is closed.
    if blocks_for(map(len, files.values()), SECTOR) + SPARE_BLOCKS > last_blocks.start:
        raise full
    flash = _Flash(size)
    volume = LittleFS(
        flash,
        mount=False,
        block_count=size // SECTOR,
        disk_version=_DISK_VERSION,
        **_PARAMETERS,
    )
    volume.format()
    volume.mount()
    for name, block in zip(AT_THE_END, last_blocks, strict=True):
        flash.only_block = block
        with volume.open(name, "wb") as file:
            file.write(ERASED * SECTOR)
    flash.only_block = None
    try:
        for name, data in files.items():
            if folder := posixpath.dirname(name):
                volume.makedirs(folder, exist_ok=True)
            with volume.open(name, "wb") as file:
                file.write(data)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise full from None
    volume.unmount()
    for block in last_blocks:
        flash.fill(block, LEFT_OUT)
    return bytes(flash.buffer)


def read_filesystem(image: bytes) -> Files:
    flash = UserContext(buffer=bytearray(image))
    volume = LittleFS(flash, mount=False, block_count=len(image) // SECTOR, **_PARAMETERS)
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with volume.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files
