"""The package's compiled modules as one file, which `archive_reader.py` serves on the board.

On littlefs each import of a loose file makes four slow look-ups, and each file takes whole blocks.

    | bucket | bucket | ... | .mpy file | .mpy file | ...

A bucket has a line such as `/core/rules 0012ab` for each name that hashes to it, with the module's
offset in hexadecimal, or 0 for a folder. The index thus stays in flash. The reader is compiled
with the size of the buckets, so the format has no header and no version.
"""

import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

ARCHIVE = "modules.bin"

_BUCKETS = 64
_MOUNT = "\n__path__ = _Modules(__path__, {name!r}, {buckets}, {size}).path\n"


def pack(modules: Mapping[str, bytes]) -> tuple[bytes, bytes]:
    """The archive, and source that mounts it if it begins the package's `__init__`.

    `modules` are .mpy files by their paths within the package without a suffix: `/core/rules`.
    An empty one is left out, which suits the `__init__` of a folder.
    """
    folders = sorted({str(each) for stem in modules for each in PurePosixPath(stem).parents[:-1]})
    # As with loose files, a folder hides a module of the same name.
    kept = {stem: data for stem, data in modules.items() if data and stem not in folders}
    offsets = dict.fromkeys([*folders, *kept], 0)
    size = max(map(len, _buckets(offsets)))
    offset = _BUCKETS * size
    for stem, data in kept.items():
        offsets[stem] = offset
        offset += len(data)
    index = [bucket.ljust(size, b"\n") for bucket in _buckets(offsets)]
    reader = Path(__file__).with_name("archive_reader.py").read_bytes()
    mount = _MOUNT.format(name="/" + ARCHIVE, buckets=_BUCKETS, size=size)
    return b"".join([*index, *kept.values()]), reader + mount.encode()


def _buckets(offsets: Mapping[str, int]) -> list[bytes]:
    buckets = [b""] * _BUCKETS
    for stem, offset in offsets.items():
        key = stem.encode()
        buckets[zlib.crc32(key) % _BUCKETS] += b"\n%s %06x" % (key, offset)
    return buckets
