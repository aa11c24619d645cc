"""Joins the simulator's models of parts to what `wires.js` hears on the chip's pins and buses."""

import dataclasses
from collections.abc import Callable
from typing import Any

from picomind.board.settings import Settings
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.pico.virtual import VirtualPico


@dataclasses.dataclass(frozen=True)
class Transmission:
    """The bytes of one transmission, and the emulated time at which the LEDs showed them."""

    at_ms: float
    data: bytes

    def pixels(self, colour_order: str = "GRB") -> list[tuple[int, int, int]]:
        """Red, green and blue for each LED."""
        red, green, blue = (self.data[colour_order.index(c) :: len(colour_order)] for c in "RGB")
        return list(zip(red, green, blue, strict=True))


class Parts:
    """`models` has the keypad and the display. `tones` has the time in ms and Hz of each note.

    `painted_ms` has the times at which a colour screen was sent pixels.
    """

    def __init__(self, wiring: Settings, now_ms: Callable[[], float]) -> None:
        self.models = VirtualPico(wiring, MemoryFiles())
        self.frames: list[Transmission] = []
        self.tones: list[tuple[float, int]] = []
        self.painted_ms: list[float] = []
        self._wiring = wiring
        self._now_ms = now_ms
        self._addressed: Any = None
        if wiring.select_pin >= 0:
            self.models.pads[wiring.select_pin].function = "out"  # the wire is the gate

    def wires(self) -> list[tuple[object, ...]]:
        wiring = self._wiring
        wires: list[tuple[object, ...]] = [("i2c", wiring.sda_pin >> 1 & 1)]
        if wiring.display == "st7789":
            bus = wiring.display_clock_pin >> 3 & 1
            wires.append(("screen", bus, wiring.display_select_pin, wiring.display_dc_pin))
            wires.append(("backlight", wiring.display_light_pin))
        if wiring.led_type == "apa102":
            wires.append(("spi", wiring.clock_pin >> 3 & 1, wiring.select_pin))
        else:
            wires.append(("ws2812", wiring.led_pin))
        if wiring.buzzer_pin >= 0:
            wires.append(("buzzer", wiring.buzzer_pin))
        return wires

    # The events

    def ws2812(self, data: str) -> None:
        self.frames.append(Transmission(self._now_ms(), bytes.fromhex(data)))

    def spi(self, data: str, mode: int, hz: int) -> None:
        strip: Any = self.models.strip
        strip.clock_in(self._wiring.led_pin, mode in (0, 3), bytes.fromhex(data), hz)
        self.frames.append(Transmission(self._now_ms(), bytes(strip.wire)))

    def screen(self, data: str, is_data: bool) -> None:
        panel: Any = self.models.display
        self.models.now_ms, before = int(self._now_ms()), panel.pixels_written
        panel.receive(bytes.fromhex(data), is_data)
        if panel.pixels_written != before:
            self.painted_ms.append(self._now_ms())

    def backlight(self, percent: int) -> None:
        """At the driver's 1000 Hz. Once it has stopped, this is that of its last pulse."""
        pad = self.models.pads[self._wiring.display_light_pin]
        pad.function, pad.duty = "pwm", 655 * percent

    def tone(self, hz: int) -> None:
        self.tones.append((self._now_ms(), hz))

    def i2c_connect(self, address: int) -> bool:
        there = (each for each in self.models.i2c_parts if each.connected)
        self._addressed = next((each for each in there if each.address == address), None)
        return self._addressed is not None

    def i2c_write(self, data: str) -> None:
        self._addressed.receive(bytes.fromhex(data))

    def i2c_read(self) -> int:
        byte = bytearray(1)
        self._addressed.answer(byte)
        return byte[0]
