"""The USB serial port, and the computer at its other end."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIFO_BYTES = 256
_LINE_FEED = 10


class Usb:
    """To a Pico, a pulled cable and a sleeping computer are alike: the port is suspended."""

    def __init__(self) -> None:
        self.suspended = False
        self.reading = True
        """False for a program that holds the port open and does not read it."""
        self.on_line: Callable[[], None] | None = None
        self._frame = 1
        self._fifo = bytearray()
        self._received = bytearray()
        self._typed = b""
        self._read = 0

    def reset(self) -> None:
        self._fifo = bytearray()

    # The Pico's side

    def frame_number(self) -> int:
        """A computer counts one each millisecond. Here it has always moved on when it is read."""
        if not self.suspended:
            self._frame = self._frame % 2047 + 1
        return self._frame

    def writable(self) -> bool:
        """A suspended port claims to be."""
        return self.suspended or len(self._fifo) < _FIFO_BYTES

    def put(self, data: "bytes | bytearray") -> int:
        """Return how many bytes there was room for."""
        if self.reading and not self.suspended:
            self._received.extend(data)
            if self.on_line and data and data[-1] == _LINE_FEED:
                self.on_line()
            return len(data)
        taken = min(len(data), _FIFO_BYTES - len(self._fifo))
        self._fifo.extend(data[:taken])
        return taken

    def unread(self) -> int:
        return len(self._typed) - self._read

    def get(self) -> int:
        self._read += 1
        return self._typed[self._read - 1]

    # The computer's side

    def attend(self, suspended: bool, reading: bool = True) -> None:
        self.suspended = suspended
        self.reading = reading
        waiting, self._fifo = self._fifo, bytearray()
        self.put(waiting)

    def type(self, data: bytes) -> None:
        self._typed = self._typed[self._read :] + data
        self._read = 0

    def text(self) -> str:
        """What has been received and not taken."""
        return bytes(self._received).replace(b"\r\n", b"\n").decode("utf-8", "replace")

    def take_text(self) -> str:
        text = self.text() if self._received else ""
        self._received = bytearray()
        return text
