"""The first moments after power-on: a light, so that nobody waits in the dark for the game."""

import sys

from picomind.board.hardware import Hardware
from picomind.core import notation  # noqa: F401 (the settings need it too, and it is to stay)
from picomind.core._memory import ON_PICO, Borrowing, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.device import Device

_GLOW = b"\x08\x08\x08"
_MISCOMPILING = ((1, 26), (1, 27))  # their viper loses the index of a ptr32


def start(hardware: Hardware) -> "Device":
    """`Device(hardware)`, with the first LED lit while the rest of the firmware loads."""
    with Borrowing():
        from picomind.board.settings import load_settings
    settings = load_settings(hardware.files)
    wire = load("board._outputs." + settings.led_type).Driver(hardware, settings)
    if ON_PICO and sys.implementation.version[:2] in _MISCOMPILING and __file__.endswith(".py"):
        from picomind._miscompiled import explain_for_ever

        explain_for_ever(hardware, wire)
    wire.send(bytearray(_GLOW))
    import picomind.device

    device = picomind.device.Device(hardware, settings)
    device.has_settings_file = True
    return device
