# mypy: disable-error-code="import-not-found, misc, no-any-return"
"""Runs on the board: shows MicroPython's importer the modules of `archive.py` as a filesystem.

The package's `__path__` points into it, so modules are imported, and given back, as any others.
What the archive lacks, such as a book beside a module's `__file__`, comes from the real folder.
"""

# Without the `u`, each of these would first search the flash.
import vfs
from ubinascii import crc32
from uio import IOBase, open
from uos import ilistdir, stat


class _Stream(IOBase):
    """The archive from where it stands. An .mpy file tells the importer where it ends."""

    def ioctl(self, request: int, value: int) -> int:
        """Request 11 asks how much to read at once. One to close is ignored: opening is slow."""
        return 255 if request == 11 else 0


class _Modules:
    def __init__(self, folder: str, name: str, count: int, size: int) -> None:
        self.folder, self.count, self.size = folder, count, size
        self.file = open(folder + name, "rb")
        self.stream = _Stream()
        self.stream.readinto = self.file.readinto
        self.name, self.start = "", -1  # the last one sought: 0 is a folder, and -1 absent
        self.error: Exception | None = None
        self.path = "/.pm"  # short, as the board keeps each module's `__file__`
        try:  # noqa: SIM105
            vfs.umount(self.path)  # if the package was imported before
        except OSError:
            pass
        vfs.mount(self, self.path)

    def stat(self, path: str) -> "tuple[int, ...]":
        """To the importer any error here means no such file, so `open` raises it instead.

        It calls no other method, as a Pico's stack is at its deepest here.
        """
        try:
            if not self.error:
                name = path.rsplit(".", 1)[0]
                if name != self.name:  # it asks three times, and then opens
                    key = name.encode()
                    self.file.seek(crc32(key) % self.count * self.size)
                    rest = self.file.read(self.size).split(b"\n" + key + b" ")[1:]
                    self.name, self.start = name, int(rest[0][:6], 16) if rest else -1
                start = self.start
                if start < 0 or path not in (name, name + ".py", name + ".mpy"):
                    return stat(self.folder + path)
                if path == name and not start:
                    return (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # a folder
                if not (start and path.endswith(".mpy")):
                    raise OSError(2)  # ENOENT
        except (MemoryError, RuntimeError) as error:
            self.error = error
        return (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # a file

    def open(self, path: str, mode: str) -> object:
        error, self.error = self.error, None
        if error:
            raise error
        if self.start > 0 and path == self.name + ".mpy":
            self.file.seek(self.start)
            return self.stream
        return open(self.folder + path, mode)

    def ilistdir(self, path: str) -> object:
        return ilistdir(self.folder + path)

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass
