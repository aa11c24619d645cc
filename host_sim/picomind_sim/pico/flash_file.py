"""A file of the virtual flash, opened for text or for writing."""

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_Stream = object
if not TYPE_CHECKING and sys.implementation.name == "micropython":
    _Stream = io.IOBase  # without which `json` and `print` take no file
_BAD_FILE = 9


class FlashFile(_Stream):
    """As on littlefs, what is written counts all at once, when it is flushed."""

    def __init__(
        self,
        mode: str,
        content: bytes,
        store: "Callable[[bytes], None]",
        unflushed: "list[FlashFile]",
    ) -> None:
        """It is among the `unflushed` whenever it has something to `store`."""
        self._text = "b" not in mode
        self._reads = "r" in mode or "+" in mode
        self._writes = "r" not in mode or "+" in mode
        self._appends = "a" in mode
        self._store = store
        self._data = io.BytesIO(content)
        self._data.seek(0, 2 if self._appends else 0)
        self._closed = False
        self._unflushed = unflushed
        if "r" not in mode and not content:
            unflushed.append(self)

    def _source(self, allowed: bool) -> io.BytesIO:
        if self._closed:
            raise ValueError("I/O operation on closed file")
        if not allowed:
            raise OSError(_BAD_FILE, "the file's mode does not allow that")
        return self._data

    def read(self, size: int = -1) -> "bytes | str":
        source = self._source(self._reads)
        data = source.read() if size < 0 else source.read(size)
        if not self._text:
            return data
        while size > 0 and (byte := source.read(1)):  # `size` counts characters
            if byte[0] & 0xC0 != 0x80 and sum(each & 0xC0 != 0x80 for each in data) == size:
                source.seek(-1, 1)
                break
            data += byte
        return data.decode()

    def readinto(self, buffer: bytearray) -> int:
        return self._source(self._reads).readinto(buffer)

    def readline(self) -> "bytes | str":
        line = self._source(self._reads).readline()
        return line.decode() if self._text else line

    def readlines(self) -> "list[bytes | str]":
        return list(self.__iter__())

    def __iter__(self) -> "Iterator[bytes | str]":
        while line := self.readline():
            yield line

    def write(self, data: "bytes | str") -> int:
        """MicroPython takes either, in any mode."""
        target = self._source(self._writes)
        if self._appends:
            target.seek(0, 2)
        if self not in self._unflushed:
            self._unflushed.append(self)
        return target.write(data.encode() if isinstance(data, str) else data)

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._source(True).seek(offset, whence)

    def tell(self) -> int:
        return self.seek(0, 1)

    def flush(self) -> None:
        if self in self._unflushed:
            self._unflushed.remove(self)
            self._store(self._data.getvalue())

    def close(self) -> None:
        self._closed = True
        self.flush()

    def __enter__(self) -> "FlashFile":
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.close()
