"""The board's files as the firmware finds them: littlefs's rules, and the stall of an erase."""

from picomind.board.files import Files
from picomind_sim.pico.flash_file import FlashFile
from picomind_sim.pico.places import firmware_folder
from picomind_sim.pico.storage import FOLDER, NO_SUCH_FILE, Storage, split_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCK_BYTES = 4096
BLOCKS = 352
_INLINE_BYTES = 512  # littlefs keeps a file up to this size in its folder's block
_ERASES_BEYOND = 3
_EXISTS = (17, "it exists already")
_NOT_A_FOLDER = (20, "not a folder")
_A_FOLDER = (21, "it is a folder")
_INVALID = (22, "that cannot be done to this folder")
_FULL = (28, "it is larger than the flash")
_NOT_EMPTY = (39, "the folder is not empty")
_MISSING = (NO_SUCH_FILE, "no such file or folder on the virtual flash")
open_on_computer = open


def _error(kind: "tuple[int, str]", name: str) -> OSError:
    return OSError(kind[0], "/%s: %s" % (name, kind[1]))


class Flash:
    """Keeps its content in `files`. Each write takes the most erases that littlefs may need."""

    reached = False
    """Whether the firmware's `open` and `os` lead to a flash just now, and not to the computer."""

    def __init__(self, chip: "Any", files: Files) -> None:
        self.files = files
        self.erase_ms = 0
        self.erased_ms = 0
        """The time that erases have taken, since this was last cleared."""
        self._chip = chip
        self._has_folders = isinstance(files, Storage)  # any `Files` will do for the game's own
        self._unflushed: list[FlashFile] = []
        self.folder = ""
        """The current one."""

    def reset(self) -> None:
        self.folder = ""
        self._unflushed = []

    def flush(self) -> None:
        """For files that were left open. A Pico closes those that are garbage, sooner or later."""
        while self._unflushed:
            self._unflushed[0].flush()

    def _ask(self, method: str, *arguments: object) -> "Any":
        """`files` shares code with the firmware, but its `open` and `os` are the computer's."""
        self._chip.claims += 1
        reached, Flash.reached = Flash.reached, False
        try:
            return getattr(self.files, method)(*arguments)
        finally:
            Flash.reached = reached

    def name_of(self, path: str) -> str:
        """Whatever its dots and slashes, it stays within the flash."""
        if not isinstance(path, str):
            raise TypeError("a path is a str, not %s" % type(path).__name__)
        self.flush()
        parts: list[str] = []
        for part in (path if path.startswith("/") else self.folder + "/" + path).split("/"):
            if part == "..":
                parts = parts[:-1]
            elif part and part != ".":
                parts.append(part)
        return "/".join(parts)

    def _size(self, name: str) -> "int | None":
        folder, last = split_name(name)
        size: int | None = self._ask("entries", folder).get(last) if name else FOLDER
        return size

    def size(self, name: str) -> int:
        """Or FOLDER."""
        size = self._size(name)
        if size is None:
            self.check_folder(split_name(name)[0])
            raise _error(_MISSING, name)
        return size

    def entries(self, name: str) -> "list[tuple[str, int]]":
        """The names and sizes in a folder, in order."""
        self.check_folder(name)
        return sorted(self._ask("entries", name).items())

    def check_folder(self, name: str) -> None:
        if self.size(name) != FOLDER:
            raise _error(_NOT_A_FOLDER, name)

    def _check_new_file(self, name: str) -> None:
        self.check_folder(split_name(name)[0])
        if self._has_folders and self._size(name) == FOLDER:
            raise _error(_A_FOLDER, name)

    def open(self, path: str, mode: str = "r", encoding: "str | None" = None) -> "Any":
        if sum(letter in mode for letter in "rwax") != 1 or mode.strip("rwaxbt+"):
            raise ValueError("invalid mode: " + mode)
        name = self.name_of(path)
        shipped = firmware_folder() + "/picomind/"
        if path.replace("\\", "/").startswith(shipped) and not mode.strip("rbt"):
            return open_on_computer(path, mode)  # a book or a catalogue, which lies beside the code
        if "r" in mode:
            try:
                file = self._ask("open", name)
            except OSError:
                if self._has_folders and self.size(name) == FOLDER:
                    raise _error(_A_FOLDER, name)
                raise
            if mode == "rb":
                return file  # reading it allocates nothing
            with file:
                content = file.read()
        else:
            if "x" in mode and self._size(name) is not None:
                raise _error(_EXISTS, name)
            self._check_new_file(name)
            adds = "a" in mode and self._size(name)
            content = self._ask("read", name, BLOCKS * BLOCK_BYTES) if adds else b""
        return FlashFile(mode, content, lambda new: self._store(name, new), self._unflushed)

    def _store(self, name: str, data: bytes) -> None:
        chip = self._chip
        if chip.resetting:
            return  # the `with` block that it was cut off in has no say
        if len(data) > BLOCKS * BLOCK_BYTES:
            raise _error(_FULL, name)
        self._ask("write", name, data)
        stall_ms = self.erase_ms * (1 if len(data) <= _INLINE_BYTES else _ERASES_BEYOND)
        self.erased_ms += stall_ms
        interrupts, chip.interrupts = chip.interrupts, False
        chip.advance(stall_ms)
        chip.interrupts = interrupts

    def make_folder(self, name: str) -> None:
        self.check_folder(split_name(name)[0])
        if self._size(name) is not None:
            raise _error(_EXISTS, name)
        self._ask("make_folder", name)

    def remove(self, name: str) -> None:
        """A file, or an empty folder."""
        if not name:
            raise _error(_INVALID, name)
        if self.size(name) == FOLDER and self.entries(name):
            raise _error(_NOT_EMPTY, name)
        self._ask("remove", name)

    def rename(self, path: str, new_path: str) -> None:
        name, new_name = self.name_of(path), self.name_of(new_path)
        if self._has_folders and self.size(name) == FOLDER:
            self._move_folder(name, new_name)
        elif name != new_name:
            self._check_new_file(new_name)
            self._ask("rename", name, new_name)

    def _move_folder(self, name: str, new_name: str) -> None:
        if name == new_name:
            return
        if not name or new_name.startswith(name + "/"):
            raise _error(_INVALID, name)
        if self._size(new_name) is None:
            self.make_folder(new_name)
        elif self.entries(new_name):
            raise _error(_NOT_EMPTY, new_name)
        for last, _ in self.entries(name):
            self.rename("/%s/%s" % (name, last), "/%s/%s" % (new_name, last))
        self.remove(name)
