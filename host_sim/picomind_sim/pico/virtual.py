"""A chip with the parts of a handheld wired to it."""

from picomind.board.files import Files
from picomind.board.settings import Settings
from picomind.board.wiring import display_pins, wired
from picomind_sim.pico.chip import Chip
from picomind_sim.pico.parts.apa102 import Apa102Strip
from picomind_sim.pico.parts.contacts import Contacts
from picomind_sim.pico.parts.leds import Leds
from picomind_sim.pico.parts.oled import OledModule
from picomind_sim.pico.parts.piezo import Piezo
from picomind_sim.pico.parts.st7789 import St7789Panel
from picomind_sim.pico.parts.tca9555 import Tca9555
from picomind_sim.pico.parts.ws2812 import Ws2812Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_USB_POWER_PIN = 24


class VirtualPico(Chip):
    """`wiring` is how the thing is really built, which its settings may get wrong."""

    def __init__(self, wiring: Settings, files: Files, seed: int = 0) -> None:
        super().__init__(files, seed)
        self.wiring = wiring
        self.keypad: Tca9555 | None = None
        self.display: OledModule | St7789Panel | None = None
        self.buzzer: Piezo | None = None
        self.plug_usb(True)
        pads: list[Any] = [self.pads[pin] for _, pin in wired(wiring)]
        if wiring.buttons == "keypad":
            self.keypad = Tca9555(self, wiring.sda_pin, wiring.scl_pin)
            pads = self.keypad.keys
        self.contacts = Contacts(self, pads)
        length = wiring.rows * wiring.columns
        self.strip: Leds
        if not length:
            self.strip = Leds(0, wiring.colour_order)
        elif wiring.led_type == "apa102":
            pins = wiring.clock_pin, wiring.led_pin, wiring.select_pin
            self.strip = Apa102Strip(self, pins, length, wiring.colour_order)
        else:
            self.strip = Ws2812Strip(
                self, wiring.led_pin, length, wiring.colour_order, wiring.timing
            )
        if wiring.display == "st7789":
            screen_pins = [pin for _, pin in display_pins(wiring)]
            self.display = St7789Panel(self, wiring.display_size, screen_pins)
        elif wiring.display != "none":
            self.display = OledModule(self, wiring.display, wiring.sda_pin, wiring.scl_pin)
        if wiring.buzzer_pin >= 0:
            self.buzzer = Piezo(self, wiring.buzzer_pin)
        self.edges: list[tuple[int, int, bool]] = []
        """Buttons still to move, the last first: the time, the button, and whether it closes."""
        self.mechanisms.append(self)

    def plug_usb(self, connected: bool) -> None:
        self.usb.attend(not connected)
        self.pads[_USB_POWER_PIN].outside = int(connected)
        self.pads[_USB_POWER_PIN].update()

    def set_button(self, button: int, closed: bool) -> None:
        self.contacts.set(button, closed)

    def move_buttons(self) -> None:
        """Carry out the `edges` that are due."""
        while self.edges and self.edges[-1][0] <= self.now_ms:
            _, button, closed = self.edges.pop()
            self.set_button(button, closed)

    def lively(self) -> bool:
        return not self.interrupts

    def pass_time(self, elapsed_ms: int) -> None:
        if not self.interrupts:  # fingers do not wait for the flash
            self.move_buttons()

    def laid_out(self, leds: "list[Any]") -> "list[list[Any]]":
        """From something for each LED along the strip, to rows from the top left."""
        wiring = self.wiring
        return [
            [leds[wiring.led_index(row, column)] for column in range(wiring.columns)]
            for row in range(wiring.rows)
        ]

    def picture(self) -> bytes:
        """Red, green and blue, row by row."""
        wiring = self.wiring
        return bytes(
            byte
            for row in range(wiring.rows)
            for column in range(wiring.columns)
            for byte in self.strip.led(wiring.led_index(row, column))
        )
