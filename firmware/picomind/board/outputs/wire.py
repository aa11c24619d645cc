"""What the drivers of LEDs share: a byte for each channel, in the maker's order."""

from picomind.native import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picomind.board.settings import Settings


@micropython.viper
def _encode(levels: ptr8, length: int, order: ptr8, wire: ptr8) -> int:
    """`order` has the places of the first LED's red, green and blue, and the bytes per LED."""
    source = 0
    target = 0
    while source < length:
        wire[target + order[0]] = levels[source]
        wire[target + order[1]] = levels[source + 1]
        wire[target + order[2]] = levels[source + 2]
        source += 3
        target += order[3]
    return 0


class Wire:
    """A `Driver`, in the file named by the setting `led_type`, extends it and sets `_send`."""

    _send: "Callable[[bytearray], None]"

    def __init__(self, frame: bytearray, settings: "Settings", first: int, step: int) -> None:
        self._frame = frame
        self._order = bytes([first + settings.colour_order.index(c) for c in "RGB"] + [step])

    def send(self, levels: bytearray) -> None:
        """Red, green and blue for each LED along the strip, or for its first few."""
        _encode(levels, len(levels), self._order, self._frame)
        self._send(self._frame)
