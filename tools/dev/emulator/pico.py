"""The emulated Pico: see the package's docstring."""

import base64
import contextlib
import os
import select
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from dev.emulator.drive import FLASH_BYTES, blank_flash, copy_to_drive
from dev.emulator.link import EmulatorError, Link
from dev.emulator.parts import Parts
from picomind.board.settings import Settings
from picomind_tools.install.filesystem import build_filesystem, read_filesystem
from picomind_tools.install.payload import MAIN, Files, firmware_files
from picomind_tools.install.uf2 import disk_in

_SLICE_MS = 1  # between two looks at a condition
_PATIENCE_MS = 10_000

_RAW_REPL, _FRIENDLY_REPL, _INTERRUPT, _END = b"\x01", b"\x02", b"\x03", b"\x04"
_RAW_BANNER = "raw REPL; CTRL-B to exit\r\n>"


def game_files(*scripts: str, main: bool = True) -> Files:
    """The compiled firmware. Without main.py the Pico boots to the REPL.

    `scripts` may use its private names.
    """
    files = firmware_files(scripts=[script.encode() for script in scripts])
    if not main:
        del files[MAIN]
    return files


class EmulatedPico:
    """A Pico at the moment of power-on, after `uf2` was copied to it. A Pico 2's `chip` is rp2350.

    `files` replaces its filesystem, and is the game unless given. With `files={}` the flash holds
    only what `uf2` put there. `output` is all that the Pico has printed, and `frames` all that it
    has sent to its LEDs. `wiring` says what is attached.
    """

    def __init__(
        self,
        uf2: Path | str,
        files: Mapping[str, bytes] | None = None,
        *,
        wiring: Settings | None = None,
        chip: str = "rp2040",
    ) -> None:
        self.output = bytearray()
        self.parts = Parts(wiring or Settings(), lambda: self.now_ms)
        self.frames = self.parts.frames
        self._chip = chip
        self._read_to = 0
        self._earlier_ms = 0.0
        self._pressed: set[int] = set()
        self._link = Link(self._on_event)
        flash = blank_flash(chip)
        copy_to_drive(flash, chip, Path(uf2).read_bytes())
        files = game_files() if files is None else files
        if files:
            start, size = disk_in(bytes(flash))
            flash[start : start + size] = build_filesystem(dict(files), size)
        self._power_on(flash)

    def _power_on(self, flash: bytearray) -> None:
        self._earlier_ms = self.now_ms
        self._connected = self._in_raw_repl = False
        self._link.request(
            "power", self._chip, base64.b64encode(flash).decode(), self.parts.wires()
        )
        for pin in self._pressed:
            self.press(pin)

    def _on_event(self, name: str, *values: Any) -> object:
        if name == "serial":
            self.output += bytes.fromhex(values[0])
        elif name == "connected":
            self._connected = True
        else:
            return getattr(self.parts, name)(*values)
        return None

    # Time

    @property
    def now_ms(self) -> float:
        """Emulated time since the first power-on."""
        return self._earlier_ms + self._link.on_ns / 1e6

    def run_for(self, ms: float) -> None:
        self._link.request("run", max(ms, 0))

    def run_until(self, condition: Callable[[], object], timeout_ms: float = _PATIENCE_MS) -> None:
        deadline = self.now_ms + timeout_ms
        while not condition():
            if self.now_ms >= deadline:
                tail = self.output[-600:].decode(errors="replace")
                raise EmulatorError(f"the emulated Pico timed out; it last printed {tail!r}")
            self.run_for(_SLICE_MS)

    def power_cycle(self) -> None:
        """Cut the power and restore it. The flash keeps its content, and held buttons stay held."""
        self._power_on(self._flash())

    # Buttons, each between its pin and ground

    def press(self, pin: int) -> None:
        self._pressed.add(pin)
        self._link.request("pin", pin, False)

    def release(self, pin: int) -> None:
        self._pressed.discard(pin)
        self._link.request("pin", pin, True)

    def tap(self, pin: int, down_ms: float = 50, up_ms: float = 50) -> None:
        self.press(pin)
        self.run_for(down_ms)
        self.release(pin)
        self.run_for(up_ms)

    # The serial port

    def type(self, text: str | bytes) -> None:
        """Send `text` as it is; Enter is `\\r`. The Pico reads it as it runs on."""
        self.run_until(lambda: self._connected)
        self._link.request("send", (text.encode() if isinstance(text, str) else text).hex())

    def read_on(self, reading: bool) -> None:
        """A program may hold the port open and not read it. Then the Pico's transfers wait."""
        self._link.request("read_on", reading)

    def suspend_usb(self, suspended: bool) -> None:
        """As when the computer sleeps, or the cable is pulled from a Pico on batteries."""
        self._link.request("suspend", suspended)

    def command(self, line: str) -> None:
        """Type a line, and say yes if it asks whether to leave the game. This reads nothing."""
        start = len(self.output)
        self.type(line + "\r")

        def reply() -> bytearray:
            return self.output[start:].partition(line.encode() + b"\r\n")[2]

        self.run_until(lambda: b"\n" in reply(), 60_000)
        if b"Leave this game?" in reply():
            self.type("/ok\r")

    def read(self) -> str:
        """What was printed since the last `read` or `wait_for`."""
        return self._read(len(self.output))

    def wait_for(self, text: str, timeout_ms: float = _PATIENCE_MS) -> str:
        """Run until `text` is in the unread output, and read to the end of it."""
        wanted = text.encode()
        self.run_until(lambda: self.output.find(wanted, self._read_to) >= 0, timeout_ms)
        return self._read(self.output.index(wanted, self._read_to) + len(wanted))

    def skip_lesson(self) -> None:
        """At a first power-on, go on to the prompt of a game."""
        self.wait_for("Lesson", 30_000)
        self.type("new\r")
        self.wait_for("Guess 1 of 10?")
        self.run_for(700)  # any sooner, `ok` would be a second tap
        self.read()

    def _read(self, end: int) -> str:
        start, self._read_to = self._read_to, end
        return self.output[start:end].decode(errors="replace")

    def exec(self, source: str, timeout_ms: float = 60_000) -> str:
        """Stop any program, run `source` in the raw REPL and return what it printed.

        Globals last from one call to the next. An exception raises EmulatorError.
        """
        if not self._in_raw_repl:
            self._enter_raw_repl()
        self.type(source.encode() + _END)
        self.wait_for("OK", timeout_ms)
        printed = self.wait_for(_END.decode(), timeout_ms)[:-1]
        error = self.wait_for(_END.decode() + ">")[:-2]
        if error:
            raise EmulatorError(f"the emulated Pico raised {error}")
        return printed.replace("\r\n", "\n")

    def soft_reset(self) -> None:
        """Stop any program and run main.py in a fresh interpreter."""
        self.exec("pass")
        self.type(_FRIENDLY_REPL + _END)
        self._in_raw_repl = False
        self.wait_for("soft reboot\r\n")

    def _enter_raw_repl(self) -> None:
        self.type(b"\r" + _INTERRUPT)
        self.run_for(20)  # Ctrl-C empties the Pico's input, so nothing may follow at once
        self.read()
        self.type(b"\r" + _RAW_REPL)
        self.wait_for(_RAW_BANNER)
        self._in_raw_repl = True

    @contextlib.contextmanager
    def serial_port(self) -> Iterator[str]:
        """The path of a pty that is the Pico's port. Call nothing else until the block ends."""
        import tty  # not on Windows, where the rest of this class works

        self.run_until(lambda: self._connected)
        ours, theirs = os.openpty()
        tty.setraw(theirs)
        os.set_blocking(ours, False)
        done = threading.Event()
        relay = threading.Thread(target=self._relay, args=(ours, done))
        relay.start()
        try:
            yield os.ttyname(theirs)
        finally:
            done.set()
            relay.join()
            with contextlib.suppress(BlockingIOError):
                self.type(os.read(ours, 4096))
            os.close(ours)
            os.close(theirs)
            self._in_raw_repl = False

    def _relay(self, pty: int, done: threading.Event) -> None:
        written = len(self.output)
        while not done.is_set():
            started = time.monotonic()
            self.run_for(_SLICE_MS)
            with contextlib.suppress(BlockingIOError):
                written += os.write(pty, self.output[written:])
            # A sleeping Pico must not run ahead of the program that talks to it.
            spare = max(0, started + _SLICE_MS / 1000 - time.monotonic())
            if select.select([pty], [], [], spare)[0]:
                self.type(os.read(pty, 4096))

    # The flash

    def _flash(self) -> bytearray:
        return bytearray(base64.b64decode(self._link.request("flash", FLASH_BYTES[self._chip])))

    def drag(self, uf2: bytes) -> None:
        """Plug it in with BOOTSEL held, copy that much of a file to its drive, and power it on."""
        flash = self._flash()
        copy_to_drive(flash, self._chip, uf2)
        self._power_on(flash)

    def files(self) -> Files:
        """The filesystem as it is now, read straight from the flash."""
        flash = bytes(self._flash())
        start, size = disk_in(flash)
        return read_filesystem(flash[start : start + size])
