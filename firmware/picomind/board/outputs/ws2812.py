"""The wire of WS2812 LEDs and their kin, which has nothing but their channels."""

from picomind.board.hardware import Hardware
from picomind.board.outputs.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings


class Driver(Wire):
    def __init__(self, hardware: Hardware, settings: "Settings") -> None:
        step = len(settings.colour_order)
        super().__init__(bytearray(settings.rows * settings.columns * step), settings, 0, step)
        hardware.attach_leds(settings.led_pin, settings.timing)
        self._send = hardware.send_leds
