"""Where the content of the virtual flash is kept: in memory, or in a folder of the computer.

A name is a path without a leading slash, and the root is "". The flash has checked each request.
"""

import io
import os

from picomind.board.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = -1
"""In place of a size."""
FOLDER_MODE = 0x4000
NO_SUCH_FILE = 2
_LOCK = "picomind.lock"  # the command line's


def split_name(name: str) -> "tuple[str, str]":
    """Its folder, and the rest."""
    at = name.rfind("/")
    return name[: max(0, at)], name[at + 1 :]


class Storage(Files):
    """`Files`, with what only a fork needs."""

    def entries(self, folder: str) -> "dict[str, int]":
        """The size of each file in it, and each FOLDER. Nothing, if there is no such folder."""
        raise NotImplementedError

    def make_folder(self, name: str) -> None:
        raise NotImplementedError

    def remove(self, name: str) -> None:
        """A file, or an empty folder."""
        raise NotImplementedError


class FolderFiles(Storage):
    def entries(self, folder: str) -> "dict[str, int]":
        found = {}
        try:
            names = os.listdir(self._prefix + folder)
        except OSError:
            return {}
        for name in names:
            if name != _LOCK:
                status = os.stat("%s%s/%s" % (self._prefix, folder, name))
                found[name] = FOLDER if status[0] & FOLDER_MODE else status[6]
        return found

    def make_folder(self, name: str) -> None:
        os.mkdir(self._prefix + name)

    def remove(self, name: str) -> None:
        path = self._prefix + name
        (os.rmdir if os.stat(path)[0] & FOLDER_MODE else os.remove)(path)


class MemoryFiles(Storage):
    """The files of a fresh device, kept in `contents`."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self._folders: set[str] = set()

    def open(self, name: str, mode: str = "rb") -> "Any":
        if name not in self.contents:
            raise OSError(NO_SUCH_FILE, "no such file")
        return io.BytesIO(self.contents[name])

    def rename(self, name: str, new_name: str) -> None:
        self.contents[new_name] = self.contents.pop(name)

    def write(self, name: str, data: bytes) -> None:
        self.contents[name] = data

    def entries(self, folder: str) -> "dict[str, int]":
        found = {}
        start = folder + "/" if folder else ""
        for name in list(self.contents) + [each + "/" for each in self._folders]:
            if name.startswith(start) and name != start:
                first = name[len(start) :].split("/")[0]
                found[first] = len(self.contents[name]) if start + first == name else FOLDER
        return found

    def make_folder(self, name: str) -> None:
        self._folders.add(name)

    def remove(self, name: str) -> None:
        self.contents.pop(name, None)
        self._folders.discard(name)


class StagedFiles(MemoryFiles):
    """A folder that stays as it is until `commit`, so that a refused command changes nothing."""

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._folder = FolderFiles(folder)
        self._removed: set[str] = set()
        self._committed = False

    def open(self, name: str, mode: str = "rb") -> "Any":
        if name in self.contents or name in self._removed:
            return super().open(name)
        return self._folder.open(name)

    def entries(self, folder: str) -> "dict[str, int]":
        found = self._folder.entries(folder)
        for name in self._removed:
            if split_name(name)[0] == folder:
                found.pop(split_name(name)[1], None)
        found.update(super().entries(folder))
        return found

    def write(self, name: str, data: bytes) -> None:
        if self._committed:
            self._folder.write(name, data)
            super().remove(name)
        else:
            super().write(name, data)

    def rename(self, name: str, new_name: str) -> None:
        if self._committed and name not in self.contents:
            self._folder.rename(name, new_name)
            return
        with self.open(name) as file:
            self.write(new_name, file.read())
        self.remove(name)

    def make_folder(self, name: str) -> None:
        if self._committed:
            self._folder.make_folder(name)
        else:
            super().make_folder(name)

    def remove(self, name: str) -> None:
        super().remove(name)
        if self._size_in_folder(name) is None:
            return
        if self._committed:
            self._folder.remove(name)
        else:
            self._removed.add(name)

    def _size_in_folder(self, name: str) -> "int | None":
        folder, last = split_name(name)
        return self._folder.entries(folder).get(last)

    def _in_the_way(self, name: str) -> bool:
        """Whether what was removed there has made room for a folder, or was one."""
        was_folder = self._size_in_folder(name) == FOLDER
        if name in (self.contents if was_folder else self._folders):
            return True
        return "/" in name and self._in_the_way(split_name(name)[0])

    def commit(self) -> bool:
        """Return whether the folder took it all. Later changes go straight there.

        A renamed file is in its new place before it leaves the old, so a failure loses nothing.
        """
        self._committed = True
        gone = self._removed - set(self.contents) - self._folders
        try:
            for name in sorted(self._removed, reverse=True):
                if self._in_the_way(name):
                    self._folder.remove(name)
                    gone.discard(name)
            for name in sorted(self._folders):
                if self._size_in_folder(name) != FOLDER:
                    self._folder.make_folder(name)
            for name in sorted(self.contents, key=lambda name: name in self._removed):
                self.write(name, self.contents[name])
            for name in sorted(gone, reverse=True):
                self._folder.remove(name)
        except OSError:
            return False
        self._folders.clear()
        self._removed.clear()
        return True
