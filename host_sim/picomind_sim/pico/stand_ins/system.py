"""`sys`, with the USB serial port as its streams. The rest of it is the desktop's."""

import io
import sys

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.stand_ins import MICROPYTHON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WRITE_TIMEOUT_MS = 500


class _RawOutput:
    def write(self, data: "bytes | bytearray") -> int:
        """With no room, MicroPython 1.28 waits, and then drops the rest."""
        chip = Chip.current
        taken = chip.usb.put(data)
        if taken < len(data):
            chip.advance(_WRITE_TIMEOUT_MS)
        return taken


class _Output:
    buffer = _RawOutput()

    def write(self, text: str) -> int:
        for index, line in enumerate(text.split("\n")):
            if index:
                self.buffer.write(b"\r\n")
            self.buffer.write(line.encode())
        return len(text)


class _RawInput:
    def readinto(self, buffer: bytearray) -> int:
        usb = Chip.current.usb
        if usb.unread() < len(buffer):
            raise RuntimeError("this read of the serial port would block; poll it first")
        for index in range(len(buffer)):
            buffer[index] = usb.get()
        return len(buffer)

    def read(self, size: int) -> bytes:
        buffer = bytearray(size)
        self.readinto(buffer)
        return bytes(buffer)


class _Input:
    buffer = _RawInput()

    def read(self, size: int) -> str:
        return self.buffer.read(size).decode()


class _System:
    """`implementation` is the desktop's too, so that firmware can tell where it runs."""

    platform = "rp2"
    stdin = _Input()
    stdout = stderr = _Output()

    def __getattr__(self, name: str) -> object:
        return getattr(sys, name)

    def print_exception(self, error: BaseException, file: "Any" = stdout) -> None:
        if not MICROPYTHON:
            file.write("".join(__import__("traceback").format_exception(error)))
            return
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        file.write(text.getvalue())


system = _System()
