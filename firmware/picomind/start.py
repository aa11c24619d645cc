"""The first moments after power-on: a light, so that nobody waits in the dark for the game."""

import sys

from picomind.board.hardware import Hardware
from picomind.core.rules import Rules as _Rules  # noqa: F401

# The settings are given back, with all that they were first to import. These are to stay.
from picomind.core.spelling import format_code as _format_code  # noqa: F401
from picomind.memory import ON_PICO, Borrowing, load
from picomind.text.words import quoted as _quoted  # noqa: F401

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
    wire = load("board.outputs." + settings.led_type).Driver(hardware, settings)
    if ON_PICO and sys.implementation.version[:2] in _MISCOMPILING and __file__.endswith(".py"):
        from picomind.board.miscompiled import explain_for_ever

        explain_for_ever(hardware, wire)
    wire.send(bytearray(_GLOW))
    load("game.game")  # from the bottom up, as the stack has no room for so long a chain of imports
    import picomind.device

    device = picomind.device.Device(hardware, settings)
    device.has_settings_file = True
    return device
