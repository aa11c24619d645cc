"""A board's raw REPL and files, through mpremote.

    with connect(port) as board:
        board.write("picomind.ini", text)
        board.restart()

Paths are relative to the board's root. Whatever goes wrong is a Failure that names a remedy.
"""

import ast
import base64
import contextlib
import errno
import hashlib
import io
from collections.abc import Callable, Iterator
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from picomind_tools.install.ports import INSTALL_MICROPYTHON, find_port
from picomind_tools.io.errors import Failure

PARTIAL = "picomind.part"
"""Where a file grows until it is whole and verified."""

_CHUNK = 3072
_LARGEST_FILE = 1 << 24
_ANSWER_SECONDS = 2.0  # for a prompt; the wait doubles with each of the attempts
_ATTEMPTS = 3
_WORK_SECONDS = 60

# These run on the board; 0x4000 is a folder's mode. The prefix avoids a caller's names.
_HELPERS = """
import binascii, hashlib, os
def _pm_kind(path):
    try:
        return os.stat(path)[0] & 0xC000
    except OSError:
        return 0
def _pm_hash(path):
    digest = hashlib.sha256()
    with open(path, 'rb') as file:
        while piece := file.read(1024):
            digest.update(piece)
    return binascii.hexlify(digest.digest()).decode()
def _pm_dump(path, limit):
    with open(path, 'rb') as file:
        while piece := file.read(min(limit, 768)):
            limit -= len(piece)
            print(binascii.b2a_base64(piece).decode(), end='')
def _pm_survey(path):
    if _pm_kind(path) == 0x4000:
        for name in os.listdir(path):
            _pm_survey(path + '/' + name)
        print(repr((path, None)))
    elif _pm_kind(path):
        try:
            digest = _pm_hash(path)
        except OSError:
            digest = ''
        print(repr((path, (os.stat(path)[6], digest))))
def _pm_place(partial, path):
    parts = path.split('/')
    for depth in range(1, len(parts)):
        if not _pm_kind('/'.join(parts[:depth])):
            os.mkdir('/'.join(parts[:depth]))
    os.rename(partial, path)
"""


class BoardError(Failure):
    """Code that was sent to the board raised an exception there."""

    def __init__(self, traceback: str) -> None:
        self.exception = traceback.strip().splitlines()[-1]
        if "ENOSPC" in self.exception or self.exception == f"OSError: {errno.ENOSPC}":
            message = "the board's storage is full; remove files with mpremote rm and try again"
        else:
            message = f"the board raised {self.exception}; unplug it, plug it in and try again"
        super().__init__(message)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Connection:
    """An open port whose program has been stopped. Make one with `connect`."""

    def __init__(self, port: str, transport: Any) -> None:
        self.port = port
        self._transport = transport
        self._has_helpers = False

    def exec(self, source: str, timeout: float | None = _WORK_SECONDS) -> str:
        """Run `source` and return what it printed. Globals last from one call to the next.

        `timeout` is the longest silence in seconds; None waits for ever.
        """
        with self._talking():
            printed, traceback = self._transport.exec_raw(source, timeout)
        if traceback:
            raise BoardError(traceback.decode(errors="replace"))
        return str(printed.decode(errors="replace").replace("\r\n", "\n"))

    def evaluate(self, expression: str) -> Any:
        """The value of `expression`, which must be made of literals."""
        return ast.literal_eval(self.exec(f"print(repr({expression}))").strip())

    def exists(self, path: str) -> bool:
        return int(self._helper(f"print(_pm_kind({path!r}))")) != 0

    def read(self, path: str, limit: int = _LARGEST_FILE) -> bytes | None:
        """The file's first `limit` bytes, or None if there is no such file."""
        if not self.exists(path):
            return None
        lines = self._helper(f"_pm_dump({path!r}, {limit})").split()
        return b"".join(map(base64.b64decode, lines))

    def write(self, path: str, data: bytes, sent: Callable[[int], None] | None = None) -> None:
        """Replace the file with a verified copy of `data`, or leave it as it was.

        Its folders are made. `sent` is told the length of each piece that arrives.
        """
        try:
            self._helper(f"_pm_file = open({PARTIAL!r}, 'wb')")
            for start in range(0, len(data), _CHUNK):
                piece = data[start : start + _CHUNK]
                self.exec(f"_pm_file.write(binascii.a2b_base64({base64.b64encode(piece)!r}))")
                if sent:
                    sent(len(piece))
            stored = self.exec(f"_pm_file.close()\nprint(_pm_hash({PARTIAL!r}))").strip()
            if stored != digest(data):
                raise Failure(f"{path} arrived damaged; try again, with another cable if it recurs")
            self.exec(f"_pm_place({PARTIAL!r}, {path!r})")
        except BoardError:
            for cleanup in ("_pm_file.close()", f"os.remove({PARTIAL!r})"):
                with contextlib.suppress(BoardError):
                    self.exec(cleanup)
            raise

    def survey(self, path: str) -> dict[str, tuple[int, str] | None]:
        """Each file's size and digest, at or under `path`. A folder follows its files, as None.

        The digest of a file that cannot be read is empty.
        """
        return dict(map(ast.literal_eval, self._helper(f"_pm_survey({path!r})").splitlines()))

    def storage(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""
        block, _, _, free = map(int, self._helper("print(*os.statvfs('.')[:4])").split())
        return block, free

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder."""
        self._helper(f"(os.rmdir if _pm_kind({path!r}) == 0x4000 else os.remove)({path!r})")

    def rename(self, path: str, new_path: str) -> None:
        self._helper(f"os.rename({path!r}, {new_path!r})")

    def reset(self) -> None:
        """Start a fresh interpreter, which has imported nothing and does not run main.py."""
        with self._talking():
            self._transport.enter_raw_repl(soft_reset=True, timeout_overall=_WORK_SECONDS)
        self._has_helpers = False

    def restart(self) -> None:
        """Run main.py afresh. Nothing more can be done on this connection."""
        with self._talking():
            self._transport.exit_raw_repl()
            self._transport.read_until(1, b">>> ")
            self._transport.serial.write(b"\x04")
            self._transport.read_until(1, b"soft reboot\r\n")

    def _helper(self, source: str) -> str:
        if not self._has_helpers:
            self.exec(_HELPERS)
            self._has_helpers = True
        return self.exec(source)

    @contextlib.contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            with _quiet():
                yield
        except (TransportError, OSError):
            raise Failure(
                f"lost the board on {self.port}; close any other program that uses the port, "
                "plug the board in again and repeat the command"
            ) from None


@contextlib.contextmanager
def connect(port: str | None = None, *, reset: bool = True) -> Iterator[Connection]:
    """Open `port`, or the only board, and stop its program; `reset` also clears its memory."""
    port = port or find_port()
    try:
        transport = SerialTransport(port, timeout=_ANSWER_SECONDS)
    except (TransportError, ValueError):
        raise _why_not_open(port) from None
    try:
        _stop_program(port, transport)
        board = Connection(port, transport)
        if reset:
            board.reset()
        yield board
    finally:
        # Not transport.close(), which fails before closing once the board is unplugged.
        with contextlib.suppress(OSError):
            transport.serial.close()


def _stop_program(port: str, transport: Any) -> None:
    # A program that is still starting, or that reads the port, can miss the first Ctrl-A.
    for attempt in range(_ATTEMPTS):
        with contextlib.suppress(TransportError, OSError), _quiet():
            transport.serial.write_timeout = _ANSWER_SECONDS
            transport.enter_raw_repl(soft_reset=False, timeout_overall=_ANSWER_SECONDS * 2**attempt)
            transport.serial.timeout = transport.serial.write_timeout = _WORK_SECONDS
            return
    raise Failure(
        f"no MicroPython answers on {port}; close other programs that use the port, and hold the "
        f"back button while you plug the board in; if it has no MicroPython, {INSTALL_MICROPYTHON}"
    )


def _why_not_open(port: str) -> Failure:
    """mpremote drops the system's reason, so ask again."""
    try:
        serial.Serial(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        # On Windows pyserial has no errno, only the text of the error that it met.
        code, text = getattr(error, "errno", None), str(error)
        if code == errno.ENOENT or "FileNotFoundError" in text:
            return Failure(f"there is no port {port}; plug the board in, or correct --port")
        if code == errno.EACCES:
            return Failure(
                f"no permission to use {port}; join its group with sudo usermod -aG dialout $USER "
                "(uucp on Arch), then log in again"
            )
        if code not in (errno.EBUSY, errno.EAGAIN) and "PermissionError" not in text:
            return Failure(f"{port} does not open as a serial port; correct --port")
    return Failure(f"{port} is busy; close Thonny, mpremote or whatever else has it open")


def _quiet() -> contextlib.AbstractContextManager[object]:
    """mpremote prints what it read whenever it fails."""
    return contextlib.redirect_stdout(io.StringIO())
