# mypy: disable-error-code="import-not-found, misc, no-any-return"
"""Runs on the board: shows MicroPython's importer the modules of `archive.py` as a filesystem.

The package's `__path__` points into it, so modules are imported, and given back, as any others.
What the archive lacks, such as a book beside a module's `__file__`, comes from the real folder.
"""

import sys

_path, sys.path = sys.path, []  # or each of these would first be sought on the flash
try:
    import binascii
    import io
    import os

    import vfs
finally:
    sys.path = _path

_FILE, _FOLDER = 0x8000, 0x4000
_STATS = {_FILE: (_FILE,) + (0,) * 9, _FOLDER: (_FOLDER,) + (0,) * 9}


class _Stream(io.IOBase):
    """The archive from where it stands. An .mpy file tells the importer where it ends."""

    def ioctl(self, request: int, value: int) -> int:
        """Request 11 asks how much to read at once. One to close is ignored: opening is slow."""
        return 255 if request == 11 else 0


class _Modules:
    """It works on bytes, as MicroPython seeks each new string among all its names."""

    def __init__(self, folder: str, name: str, count: int, size: int) -> None:
        self.folder, self.count, self.size = folder, count, size
        self.file = open(folder + name, "rb")  # noqa: SIM115
        self.stream = _Stream()
        self.stream.readinto = self.file.readinto  # type: ignore[attr-defined]
        self.name, self.start = b"", -1  # the last one sought: 0 is a folder, and -1 absent
        self.error: BaseException | None = None
        self.path = "/.pm"  # short, as the board keeps each module's `__file__`
        try:  # noqa: SIM105
            vfs.umount(self.path)  # if the package was imported before
        except OSError:
            pass
        vfs.mount(self, self.path)

    def stat(self, path: str) -> "tuple[int, ...]":
        """To the importer any error here means no such file.

        MicroPython raises a Ctrl-C only at a branch, so this has none.
        """
        return _STATS[self.kind(path)]

    def kind(self, path: str) -> int:
        """0 if there is no such file. Any other error is kept for `open` to raise."""
        try:
            if self.error:
                return _FILE
            name, _, suffix = path.encode().partition(b".")
            if name != self.name:  # it asks three times, and then opens
                self.file.seek(binascii.crc32(name) % self.count * self.size)
                rest = self.file.read(self.size).partition(b"\n" + name + b" ")[2]
                self.name, self.start = name, int(rest[:6], 16) if rest else -1
            if self.start < 0 or suffix not in (b"", b"py", b"mpy"):
                return os.stat(self.folder + path)[0] & (_FILE | _FOLDER)
            if self.start:
                return _FILE if suffix == b"mpy" else 0
            return 0 if suffix else _FOLDER
        except OSError:
            return 0
        except BaseException as error:
            self.error = error
            return _FILE

    def open(self, path: str, mode: str) -> object:
        error, self.error = self.error, None
        if error:
            raise error
        if self.start > 0 and path.encode() == self.name + b".mpy":
            self.file.seek(self.start)
            return self.stream
        return open(self.folder + path, mode)

    def ilistdir(self, path: str) -> object:
        return os.ilistdir(self.folder + path)  # type: ignore[attr-defined]

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass
