"""The wire of WS2812 LEDs and their kin: a byte for each channel, in the maker's order."""

from picomind.board.hardware import Hardware
from picomind.core._native import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings


@micropython.viper
def _encode(levels: ptr8, length: int, order: ptr8, wire: ptr8) -> int:
    """`order` has the places of red, green and blue, and then the bytes per LED."""
    source = 0
    target = 0
    while source < length:
        wire[target + order[0]] = levels[source]
        wire[target + order[1]] = levels[source + 1]
        wire[target + order[2]] = levels[source + 2]
        source += 3
        target += order[3]
    return 0


class Ws2812:
    def __init__(self, hardware: Hardware, settings: "Settings") -> None:
        self._hardware = hardware
        order = settings.colour_order
        self._order = bytes([order.index("R"), order.index("G"), order.index("B"), len(order)])
        self._wire = bytearray(settings.rows * settings.columns * len(order))
        hardware.attach_leds(settings.led_pin, settings.timing)

    def send(self, levels: bytearray) -> None:
        """Red, green and blue for each LED along the strip."""
        _encode(levels, len(levels), self._order, self._wire)
        self._hardware.send_leds(self._wire)
