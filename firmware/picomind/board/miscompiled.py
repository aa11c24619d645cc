"""What happens instead of the game where MicroPython would compile its source wrongly."""

import sys

from picomind.board.hardware import Hardware
from picomind.board.outputs.wire import Wire

_RED_AND_YELLOW = b"\x18\x00\x00\x18\x14\x00"
_YELLOW_AND_RED = b"\x18\x14\x00\x18\x00\x00"
_MESSAGE = (
    "picomind: MicroPython %d.%d compiles this game wrongly, so it will not start. "
    "Put MicroPython 1.28 or later on the board, or install with picomind flash.\n"
)


def explain_for_ever(hardware: Hardware, wire: Wire) -> None:
    """Again and again, as the serial port is usually opened after power-on. Ctrl-C ends it."""
    while True:
        hardware.write(_MESSAGE % sys.implementation.version[:2])
        for pair in (_RED_AND_YELLOW, _YELLOW_AND_RED) * 2:
            wire.send(bytearray(3 * pair))
            hardware.sleep_ms(750, False)
