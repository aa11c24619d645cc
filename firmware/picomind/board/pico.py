"""The real thing: a Raspberry Pi Pico, Pico W or Pico 2 with stock MicroPython."""

import random
import select
import sys
import time

import machine

from picomind.board.files import Files
from picomind.board.hardware import Hardware
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The USB controller's SOF_RD register. A computer advances it all the time; a charger does not.
_USB_FRAME_NUMBER = 0x50110048
_FRAME_US = const(1200)  # a little more than one
_BACKLOG_BYTES = const(1024)
_BYTES_A_CHECK = const(64)


class _Flash(Files):
    def write(self, name: str, data: bytes) -> None:
        """littlefs itself replaces a file in one step. A second name would cost erases."""
        if not self.has(name):
            super().write(name, data)  # a new file would be there, empty, before it is written
            return
        with self.open(name, "wb") as file:
            file.write(data)

    def write_kept(self, slot: int, data: bytes) -> None:
        from picomind.board.last_blocks import overwrite

        overwrite(self, slot, data)


class Pico(Hardware):
    def __init__(self) -> None:
        self.files = _Flash("")
        self._recorder: Any = None
        self._recorded_bits: list[int] = []
        self._input: Any = sys.stdin.buffer
        self._poll = select.poll()
        self._poll.register(sys.stdin, select.POLLIN)
        self._poll.ipoll(0)  # only its first call allocates
        self._byte = bytearray(1)
        self._usb_frame = -1
        self._output: Any = sys.stdout.buffer
        self._room = select.poll()
        self._room.register(sys.stdout, select.POLLOUT)
        self._backlog = b""
        self._sent = 0
        self._had_host = False
        self._buses: list[tuple[Any, int]] = []

    def input_pin(self, number: int) -> "Callable[[], int]":
        return machine.Pin(number, machine.Pin.IN, machine.Pin.PULL_UP).value

    def output_pin(self, number: int) -> "Callable[[int], None]":
        return machine.Pin(number, machine.Pin.OUT, value=1).value

    def record_presses(self, pins: "list[int]") -> None:
        rising = sorted(pins)
        self._recorded_bits = [1 << pins.index(pin) for pin in reversed(rising)]
        from picomind.board.inputs.recorder import start_recording

        try:
            self._recorder = start_recording(rising)
        except (OSError, ValueError):
            self._recorder = None  # another program has the PIO; polling alone loses few taps

    def recorded_press(self) -> int:
        if not (self._recorder and self._recorder.rx_fifo()):
            return 0
        record = self._recorder.get()
        note = 0
        for bit in self._recorded_bits:
            note |= bit * (record & 0x8001)
            record >>= 1
        return note

    def attach_leds(self, pin: int, timing: "tuple[int, ...]") -> None:
        self._led_pin = machine.Pin(pin, machine.Pin.OUT, value=0)
        self._timing = timing

    def send_leds(self, wire: bytearray) -> None:
        machine.bitstream(self._led_pin, 0, self._timing, wire)

    def spi(
        self, clock: int, data: int, select: int, hz: int = 4_000_000, idles_high: bool = False
    ) -> "Callable[[Any], None]":
        pin, mode = machine.Pin, int(idles_high)
        bus = machine.SPI(
            clock >> 3 & 1, hz, polarity=mode, phase=mode, sck=pin(clock), mosi=pin(data), miso=None
        )
        self._buses = [each for each in self._buses if each[1] != hz] + [(bus, hz)]
        gate = pin(select, pin.OUT, value=1) if select >= 0 else None

        def send(wire: "Any") -> None:
            if gate:
                gate.value(0)
            bus.write(wire)
            if gate:
                gate.value(1)

        return send

    def i2c(self, sda: int, scl: int) -> "Any":
        pin = machine.Pin
        return machine.I2C(sda >> 1 & 1, sda=pin(sda), scl=pin(scl), freq=400_000, timeout=10_000)

    def pwm(self, pin: int) -> "Any":
        return machine.PWM(machine.Pin(pin), freq=1000, duty_u16=0)

    def ticks_ms(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def sleep_ms(self, duration: int, lightly: bool) -> None:
        # The number wraps every 2048 ms, so one from an earlier sleep could match by chance.
        before = self._usb_frame
        self._usb_frame = machine.mem16[_USB_FRAME_NUMBER] if lightly else -1
        if lightly and self._usb_frame == before:
            machine.lightsleep(duration)
            for bus, hz in self._buses:  # waking has sped up the clock that it divides
                bus.init(baudrate=hz)
        else:
            time.sleep_ms(duration)

    def restart(self) -> None:
        machine.soft_reset()  # which runs main.py again, and keeps the USB port

    def entropy(self) -> int:
        return random.getrandbits(30)  # seeded from the ring oscillator on import

    def read_byte(self) -> int:
        if self._backlog:
            self._send_backlog()
        for _ in self._poll.ipoll(0):
            if self._input.readinto(self._byte):
                return self._byte[0]
        return -1

    def write(self, text: str) -> None:
        """Never waits. What a computer does not take goes to a backlog, or beyond that is lost."""
        if len(self._backlog) - self._sent < _BACKLOG_BYTES:
            self._backlog = self._backlog[self._sent :] + text.replace("\n", "\r\n").encode()
            self._sent = 0
        self._send_backlog()

    def _send_backlog(self) -> None:
        """A byte at a time, as a port with room for one would block on the second."""
        first = self._sent
        while self._sent < len(self._backlog):
            if not self._has_room():
                return
            if (self._sent - first) % _BYTES_A_CHECK == 0 and self._suspended():
                break
            self._byte[0] = self._backlog[self._sent]
            self._output.write(self._byte)
            self._sent += 1
        self._backlog = b""
        self._sent = 0

    def _has_room(self) -> bool:
        for _ in self._room.ipoll(0):
            return True
        return False

    def _suspended(self) -> bool:
        """A pulled cable looks like a sleeping computer: the port claims room, and then blocks."""
        frame = machine.mem16[_USB_FRAME_NUMBER]
        self._had_host = self._had_host or frame != 0
        start = time.ticks_us()
        while self._had_host and machine.mem16[_USB_FRAME_NUMBER] == frame:
            if time.ticks_diff(time.ticks_us(), start) > _FRAME_US:
                return True
        return False
