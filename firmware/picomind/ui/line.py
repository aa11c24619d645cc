"""A line being typed on the serial port, with echo and backspace."""

from picomind.native import const
from picomind.text.catalogue import Catalogue
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Port(Protocol):
        echoes: bool

        def read_byte(self) -> int: ...

        def write(self, text: str) -> None: ...


MAX_LINE = const(120)
_BYTES_A_TICK = const(8)

_END_OF_INPUT = const(4)
_BACKSPACE = const(8)
_TAB = const(9)
_LINE_FEED = const(10)
_RETURN = const(13)
_ERASE_LINE = const(21)
_ESCAPE = const(27)
_DELETE = const(127)


class Line:
    """`listen` until `ready` holds a line; set that back to None when done with it."""

    def __init__(self, port: "Port", catalogue: Catalogue) -> None:
        self._port = port
        self._catalogue = catalogue
        self._bytes = bytearray(MAX_LINE)
        self._length = 0
        self._previous = 0
        self._byte = -1  # one that has been read, until it has been dealt with
        self._escaping = False
        self._overflowed = False
        self._shown = ""
        self._hidden = False
        self.ready: str | None = None

    def listen(self, hidden: bool) -> bool:
        """Read a few bytes, and return whether there were any. A `hidden` line is not echoed."""
        if self._hidden and not hidden:
            self._erase_all()  # half a secret must not become a guess, for all to see
        self._hidden = hidden
        for count in range(_BYTES_A_TICK):
            if self._byte < 0 and self.ready is None:
                self._byte = self._port.read_byte()
            if self._byte < 0:
                return count > 0
            self._feed(self._byte)
            self._previous, self._byte = self._byte, -1
        return True

    def state(self) -> "list[Any]":
        """What has been typed and not yet dealt with, as plain data."""
        typed = list(self._bytes[: self._length])
        return [self.ready, self._shown, self._hidden, self._previous, self._byte, typed]

    def resume(self, state: "list[Any]") -> None:
        self.ready, self._shown, self._hidden, self._previous, self._byte, typed = state
        self._length = len(typed)
        self._bytes[: self._length] = bytes(typed)

    def say(self, text: str) -> None:
        """Print a line without garbling the one being typed."""
        self._port.write(("\n" if self._shown else "") + text + "\n" + self._shown)

    def _echo(self, text: str) -> None:
        if self._port.echoes:
            shown = self._shown + text
            self._port.write(text)
            self._shown = shown

    def _erase(self) -> None:
        while self._length:
            self._length -= 1
            if self._bytes[self._length] & 0xC0 != 0x80:  # the first byte of a UTF-8 character
                break
        if self._shown:
            self._shown = self._shown[:-1]
            self._port.write("\b \b")

    def _erase_all(self) -> None:
        while self._length:
            self._erase()

    def _end(self) -> None:
        if self._shown:
            self._port.write("\n")
        self._shown = ""
        self._length = 0

    def _feed(self, byte: int) -> None:
        previous = self._previous
        if byte == _RETURN or byte == _LINE_FEED:
            ignored = self._overflowed or (previous == _RETURN and byte == _LINE_FEED)
            text = None if ignored else self._text()
            self._end()
            self._overflowed = self._escaping = False
            self.ready = text
        elif self._overflowed:
            return
        elif byte == _ESCAPE:
            self._escaping = True
        elif self._escaping and (previous != _ESCAPE or chr(byte) in "[O"):
            # Arrow keys and the like: ESC, [ or O, any digits, and a letter.
            self._escaping = previous == _ESCAPE or byte < 64
        elif byte == _BACKSPACE or byte == _DELETE:
            self._erase()
        elif byte == _ERASE_LINE:
            self._erase_all()
        elif byte == _END_OF_INPUT and not self._length:
            self.ready = "/quit"
        elif byte >= 32 or byte == _TAB:
            self._escaping = False
            self._add(max(byte, 32))

    def _add(self, byte: int) -> None:
        if self._length == MAX_LINE:
            self._overflowed = True
            self._end()
            self.say(self._catalogue.text(Message("console.too-long", count=MAX_LINE)))
            return
        if byte & 0xC0 != 0x80:
            self._echo("*" if self._hidden else chr(byte) if byte < 128 else "?")
        self._bytes[self._length] = byte
        self._length += 1

    def _text(self) -> str:
        data = bytes(self._bytes[: self._length])
        try:
            return data.decode()
        except UnicodeError:
            return "".join(chr(byte) for byte in data)
