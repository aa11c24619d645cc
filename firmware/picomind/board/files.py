"""The device's own files: settings, saves, word lists and the crash log."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS = "picomind.ini"
CRASH_LOG = "picomind-crash.log"
WORD_LENGTHS = (5, 6)
WORDS = "words%d.bin"
HANDOVER = "picomind.restart"
"""It is there only while the board restarts for memory: see `handover.py`."""

_NO_SUCH_FILE = 2


class Files:
    """The files in a folder. Everything may raise OSError."""

    KEPT = ("picomind-0.keep", "picomind-1.keep")
    """A board has these if it got the game by a UF2 file: see `game/kept_progress.py`."""

    def __init__(self, folder: str) -> None:
        self._prefix = folder + "/"

    def open(self, name: str, mode: str = "rb") -> "Any":
        return open(self._prefix + name, mode)

    def rename(self, name: str, new_name: str) -> None:
        """Replaces `new_name` in one step, on Windows too."""
        getattr(os, "replace", os.rename)(self._prefix + name, self._prefix + new_name)

    def remove(self, name: str) -> None:
        os.remove(self._prefix + name)

    def has(self, name: str) -> bool:
        """Whether it can be opened. This never raises."""
        try:
            self.open(name).close()
        except OSError:
            return False
        return True

    def read(self, name: str, limit: int) -> "bytes | None":
        """Up to `limit` + 1 bytes, so that an oversize file shows; None if there is no file."""
        try:
            with self.open(name) as file:
                size = file.seek(0, 2)  # reading takes as much heap as it is asked for
                file.seek(0)
                data: bytes = file.read(min(size, limit + 1))
                return data
        except OSError as error:
            if error.args[0] == _NO_SUCH_FILE:
                return None
            raise

    def write(self, name: str, data: bytes) -> None:
        """Whenever the power fails, `name` holds either what it held before or all of `data`."""
        with self.open("picomind.tmp", "wb") as file:
            file.write(data)
        self.rename("picomind.tmp", name)

    def write_kept(self, slot: int, data: bytes) -> None:
        """Into one of KEPT, so that it outlasts a UF2 file. A power cut may tear it."""
        self.write(self.KEPT[slot], data)
