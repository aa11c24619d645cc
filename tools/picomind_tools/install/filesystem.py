"""littlefs images, laid out as MicroPython's rp2 port lays out its own."""

import posixpath

from littlefs import LittleFS, LittleFSError, UserContext

from picomind_tools.install.payload import SPARE_BLOCKS, Files, blocks_for, remedy_for_size
from picomind_tools.install.uf2 import ERASED, SECTOR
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


def build_filesystem(files: Files, size: int) -> bytes:
    """An image of `size` bytes that holds `files`."""
    full = Failure(f"the files do not fit the board's {size // 1024} KB; {remedy_for_size(files)}")
    # Beforehand, as littlefs-python aborts the process if a file overflows while it is closed.
    if blocks_for(map(len, files.values()), SECTOR) + SPARE_BLOCKS > size // SECTOR:
        raise full
    flash = UserContext(buffer=bytearray(ERASED * size))
    volume = LittleFS(
        flash,
        mount=False,
        block_count=size // SECTOR,
        disk_version=_DISK_VERSION,
        **_PARAMETERS,
    )
    volume.format()
    volume.mount()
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
