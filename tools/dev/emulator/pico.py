"""The emulated Pico: see the package's docstring."""

import contextlib
import os
import select
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.simulator import Simulator
from rp2040py.utils.fifo import FIFO
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from dev.emulator.parts import Parts
from dev.emulator.strip import Strip, Transmission
from dev.emulator.usb import UsbSerial
from picomind.board.settings import Settings
from picomind_tools.install.filesystem import build_filesystem, read_filesystem
from picomind_tools.install.payload import MAIN, Files, firmware_files
from picomind_tools.io.errors import Failure

_FILESYSTEM = slice(0xA0000, 0x200000)  # of a stock RPI_PICO image, within the flash
_SLICE_MS = 1  # between two looks at a condition
_PATIENCE_MS = 10_000
_BUS_METHODS = [f"{way}_uint{bits}" for way in ("read", "write") for bits in (8, 16, 32)]

_RAW_REPL, _FRIENDLY_REPL, _INTERRUPT, _END = b"\x01", b"\x02", b"\x03", b"\x04"
_RAW_BANNER = "raw REPL; CTRL-B to exit\r\n>"


class EmulatorError(Failure):
    """The emulated Pico raised an exception, or did not do in time what was awaited."""


def game_files(*scripts: str, main: bool = True) -> Files:
    """The compiled firmware. Without main.py the Pico boots to the REPL.

    `scripts` may use its private names.
    """
    files = firmware_files(scripts=[script.encode() for script in scripts])
    if not main:
        del files[MAIN]
    return files


class EmulatedPico:
    """A Pico at the moment of power-on, with `uf2` in its flash.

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
    ) -> None:
        self.output = bytearray()
        self.frames: list[Transmission] = []
        self._read_to = 0
        self._in_raw_repl = False
        self._simulator = Simulator()
        self._clock = self._simulator.clock
        self._stop = self._clock.create_alarm(self._simulator.stop)
        self._chip = chip = self._simulator.rp2040
        for name in _BUS_METHODS:
            # The native core looks these up at every access; binding them once doubles its speed.
            setattr(chip, name, getattr(chip, name))
        chip.logger = ConsoleLogger(LogLevel.ERROR)
        chip.load_bootrom(BOOTROM_B1)
        chip.watchdog.on_watchdog_trigger = self._on_watchdog
        chip.on_break = self._on_breakpoint
        load_uf2(Path(uf2), chip)
        files = game_files() if files is None else files
        if files:
            size = _FILESYSTEM.stop - _FILESYSTEM.start
            chip.flash[_FILESYSTEM] = build_filesystem(dict(files), size)
        chip.pio[1].machines[3].rx_fifo = FIFO(8)  # the recorder's; rp2040py cannot join two
        self.usb = UsbSerial(chip.usb_ctrl, self._clock, self.output)
        wiring = wiring or Settings()
        if wiring.led_type == "ws2812":
            Strip(chip.gpio[wiring.led_pin], self._clock, self.frames)
        self.parts = Parts(chip, self._clock, wiring, self.frames)
        chip.leave_reset()

    # Time

    @property
    def now_ms(self) -> float:
        """Emulated time since the first power-on."""
        return float(self._clock.nanos / 1e6)

    def run_for(self, ms: float) -> None:
        self._stop.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def run_until(self, condition: Callable[[], object], timeout_ms: float = _PATIENCE_MS) -> None:
        deadline = self.now_ms + timeout_ms
        while not condition():
            if self.now_ms >= deadline:
                tail = self.output[-600:].decode(errors="replace")
                raise EmulatorError(f"the emulated Pico timed out; it last printed {tail!r}")
            self.run_for(_SLICE_MS)

    def power_cycle(self) -> None:
        """Cut the power and restore it. The flash keeps its content, and held buttons stay held."""
        self._chip.enter_reset()
        self._chip.watchdog.reset()
        self._restart()

    def _on_watchdog(self) -> None:
        self._chip.enter_reset(from_watchdog=True)
        self._restart()

    def _restart(self) -> None:
        self._in_raw_repl = False
        self._chip.leave_reset()

    def _on_breakpoint(self, code: int) -> None:
        raise EmulatorError(f"the emulated Pico halted at {self._chip.core.pc:#x}")

    # Buttons, each between its pin and ground

    def press(self, pin: int) -> None:
        self._chip.gpio[pin].set_input_value(False)

    def release(self, pin: int) -> None:
        self._chip.gpio[pin].release_input()

    def tap(self, pin: int, down_ms: float = 50, up_ms: float = 50) -> None:
        self.press(pin)
        self.run_for(down_ms)
        self.release(pin)
        self.run_for(up_ms)

    # The serial port

    def type(self, text: str | bytes) -> None:
        """Send `text` as it is; Enter is `\\r`. The Pico reads it as it runs on."""
        self.run_until(lambda: self.usb.connected)
        self.usb.write(text.encode() if isinstance(text, str) else text)

    def command(self, line: str) -> None:
        """Type a line, and say yes if it asks whether to leave the game. This reads nothing."""
        start = len(self.output)
        self.type(line + "\r")

        def reply() -> bytearray:
            return self.output[start:].partition(line.encode() + b"\r\n")[2]

        self.run_until(lambda: b"\n" in reply(), 60_000)
        if reply().startswith(b"Leave this game?"):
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
        self.run_for(700)  # on a small heap, that was the prompt of the game before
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

        self.run_until(lambda: self.usb.connected)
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
                self.usb.write(os.read(ours, 4096))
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
                self.usb.write(os.read(pty, 4096))

    # The flash

    def files(self) -> Files:
        """The filesystem as it is now, read straight from the flash."""
        return read_filesystem(bytes(self._chip.flash[_FILESYSTEM]))
