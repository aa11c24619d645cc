"""The first moments after power-on: a light, so that nobody waits in the dark for the game."""

from picomind.board.files import HANDOVER
from picomind.board.hardware import Hardware
from picomind.memory import MOMENT, RESIDENT, begin_power_on, end, keep, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.device import Device

_GLOW = b"\x08\x08\x08"
_NEEDED_AGAIN = ("core.rules", "core.spelling", "text.words")  # first by the settings


def start(hardware: Hardware) -> "Device":
    """`Device(hardware)`, with the first LED lit while the rest of the firmware loads."""
    begin_power_on()
    for unit in _NEEDED_AGAIN:
        load(unit)
    keep(RESIDENT)
    from picomind.board.settings import load_settings

    settings = load_settings(hardware.files)
    end(MOMENT)
    if settings.rows and not hardware.files.has(HANDOVER):  # a restart leaves them as they are
        load("board.outputs." + settings.led_type).Driver(hardware, settings).send(bytearray(_GLOW))
    import picomind.device

    device = picomind.device.Device(hardware, settings)
    device.has_settings_file = True
    return device
