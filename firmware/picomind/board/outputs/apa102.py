"""The wire of APA102 LEDs and their kin, on SPI.

frame = | 4 zero bytes | for each LED: 0xE0 + current, then its three channels | zero bytes |
"""

from picomind.board.hardware import Hardware
from picomind.board.outputs.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings

_FULL_CURRENT = b"\xff\0\0\0"  # any less makes them flicker at about 580 Hz
_START = b"\0\0\0\0"


class Driver(Wire):
    def __init__(self, hardware: Hardware, settings: "Settings") -> None:
        leds = settings.rows * settings.columns
        # Each LED holds the data up by half a clock, and some show it only 36 clocks later.
        end = bytes(5 + leds // 16)
        super().__init__(bytearray(_START + _FULL_CURRENT * leds + end), settings, 5, 4)
        self._send = hardware.spi(settings.clock_pin, settings.led_pin, settings.select_pin)
