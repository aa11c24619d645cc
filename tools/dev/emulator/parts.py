"""Joins the simulator's models of parts to the emulated chip's buses, at the speed of each bus."""

from collections.abc import Callable
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

from dev.emulator.strip import Transmission
from picomind.board.settings import Settings
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.pico.virtual import VirtualPico

_I2C_BYTE_NS = 22_500  # nine bits at 400 kHz
_SPI_PAUSE_NS = 50_000
_SILENCE_NS = 5_000_000


class Parts:
    """`models` has the keypad and the display. `tones` has the start in ms and Hz of each note."""

    def __init__(self, chip: Any, clock: Any, wiring: Settings, frames: list[Transmission]) -> None:
        self.models = VirtualPico(wiring, MemoryFiles())
        self.tones: list[tuple[float, int]] = []
        self._clock = clock
        self._wiring = wiring
        self._frames = frames
        self._join_i2c(chip.i2c[wiring.sda_pin >> 1 & 1])
        if wiring.led_type == "apa102":
            self._join_spi(chip, chip.spi[wiring.clock_pin >> 3 & 1])
        if wiring.buzzer_pin >= 0:
            self._rises: list[float] = []
            chip.gpio[wiring.buzzer_pin].add_listener(self._on_buzzer)

    def _join_i2c(self, bus: Any) -> None:
        written = bytearray()
        part: Any = None
        then: Callable[[], None]
        alarm = self._clock.create_alarm(lambda: then())

        def after_a_byte(act: Callable[[], None]) -> None:
            nonlocal then
            then = act
            alarm.schedule(_I2C_BYTE_NS)

        def deliver() -> None:
            if written:
                part.receive(bytes(written))
                written.clear()

        def connect(address: int, mode: object) -> None:
            nonlocal part
            deliver()
            there = (each for each in self.models.i2c_parts if each.connected)
            part = next((each for each in there if each.address == address), None)
            after_a_byte(lambda: bus.complete_connect(part is not None))

        def write(value: int) -> None:
            written.append(value)
            after_a_byte(lambda: bus.complete_write(True))

        def read(ack: bool) -> None:
            deliver()
            byte = bytearray(1)
            part.answer(byte)
            after_a_byte(lambda: bus.complete_read(byte[0]))

        def stop() -> None:
            deliver()
            bus.complete_stop()

        bus.on_connect, bus.on_write_byte, bus.on_read_byte, bus.on_stop = (
            connect,
            write,
            read,
            stop,
        )

    def _join_spi(self, chip: Any, bus: Any) -> None:
        wiring = self._wiring
        strip: Any = self.models.strip
        sent = bytearray()

        def show() -> None:
            strip.clock_in(wiring.led_pin, bus.spi_mode in (0, 3), sent, int(bus.clock_frequency))
            self._frames.append(Transmission(self._clock.nanos / 1e6, bytes(strip.wire)))
            sent.clear()

        pause = self._clock.create_alarm(show)
        done = self._clock.create_alarm(lambda: bus.complete_transmit(0))

        def transmit(value: int) -> None:
            if wiring.select_pin < 0 or chip.gpio[wiring.select_pin].value == GPIOPinState.LOW:
                sent.append(value)
            pause.schedule(_SPI_PAUSE_NS)
            done.schedule(8e9 / bus.clock_frequency)

        bus.on_transmit = transmit
        if wiring.select_pin >= 0:
            self.models.pads[wiring.select_pin].function = "out"  # `transmit` is the gate

    def _on_buzzer(self, level: int, previous: int) -> None:
        """A note counts from its fourth period, by when its pitch is steady."""
        now = self._clock.nanos
        if level == GPIOPinState.HIGH:
            if self._rises and now - self._rises[-1] > _SILENCE_NS:
                self._rises.clear()
            self._rises.append(now)
            if len(self._rises) == 4:
                self.tones.append((self._rises[0] / 1e6, round(1e9 / (now - self._rises[-2]))))
