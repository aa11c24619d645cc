"""Stand-ins for the device's flash."""

import io

from picomind.board.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MemoryFiles(Files):
    """The files of a fresh device, kept in `contents`."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}

    def open(self, name: str, mode: str = "rb") -> "Any":
        if name not in self.contents:
            raise OSError(2, "no such file")
        return io.BytesIO(self.contents[name])

    def rename(self, name: str, new_name: str) -> None:
        self.contents[new_name] = self.contents.pop(name)

    def write(self, name: str, data: bytes) -> None:
        self.contents[name] = data


class StagedFiles(Files):
    """A folder that stays as it is until `commit`, so that a refused command changes nothing."""

    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self._folder = Files(folder)
        self._renamed: dict[str, str] = {}
        self._written: dict[str, bytes] = {}
        self._committed = False

    def open(self, name: str, mode: str = "rb") -> "Any":
        if name in self._written:
            return io.BytesIO(self._written[name])
        if name in self._renamed:
            raise OSError(2, "no such file")
        return self._folder.open(name, mode)

    def rename(self, name: str, new_name: str) -> None:
        if self._committed:
            self._folder.rename(name, new_name)
        else:
            self._renamed[name] = new_name

    def write(self, name: str, data: bytes) -> None:
        if self._committed:
            self._folder.write(name, data)
            self._written.pop(name, None)
        else:
            self._written[name] = data

    def commit(self) -> bool:
        """Return whether the folder took it all. Later changes go straight there."""
        self._committed = True
        try:
            while self._renamed:
                self.rename(*self._renamed.popitem())
            for name, data in list(self._written.items()):
                self.write(name, data)
        except OSError:
            return False
        return True
