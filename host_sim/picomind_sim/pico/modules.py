"""What the firmware gets when it imports a module: a stand-in, the desktop's own, or a refusal."""

import io
import os
import sys

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.flash import Flash
from picomind_sim.pico.pico_modules import MODULES
from picomind_sim.pico.places import firmware_folder, installed
from picomind_sim.pico.stand_ins import (
    MICROPYTHON,
    gc,
    machine,
    micropython,
    needs_micropython,
    random,
    rp2,
    select,
    time,
)
from picomind_sim.pico.stand_ins import os as flash_os
from picomind_sim.pico.stand_ins.system import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STAND_INS = "picomind_sim.pico.stand_ins."
_ON_DEMAND = ("neopixel",) if MICROPYTHON else ("neopixel", "framebuf")
_NOT_ON_CPYTHON = ("cryptolib", "deflate", "uctypes")
_NOT_MODELLED = "_boot _boot_fat _onewire _thread asyncio dht ds18x20 onewire vfs"
_OF_A_PICO_W = "aioble bluetooth lwip mip network ntptime requests socket ssl tls webrepl websocket"

BESIDE_MAIN: "list[str]" = []
"""The fork's modules that have been imported from outside the package `picomind`."""

_import = __import__


class _Os:
    """The firmware's `Files` also serves for folders of the computer, outside the simulator."""

    def __getattr__(self, name: str) -> object:
        return getattr(flash_os if Flash.reached else os, name)


class _Io:
    def __getattr__(self, name: str) -> object:
        return Chip.current.flash.open if name == "open" else getattr(io, name)


STAND_INS: "dict[str, Any]" = {
    "io": _Io(),
    "machine": machine,
    "micropython": micropython,
    "os": _Os(),
    "random": random,
    "rp2": rp2,
    "select": select,
    "sys": system,
    "time": time,
}
if not MICROPYTHON:
    STAND_INS["gc"] = gc


def _current_name(name: str) -> str:
    """`json` for `ujson`."""
    return name[1:] if name.startswith("u") and name in MODULES and name != "uctypes" else name


def lies_beside_main(name: str) -> bool:
    if installed():
        return False
    top = name.split(".")[0]
    names = os.listdir(firmware_folder())
    return top + ".py" in names or top in names


def lack_of(name: str) -> str:
    """Why a Pico cannot import that, if it cannot."""
    if name in MODULES or name.split(".")[0] == "picomind" or lies_beside_main(name):
        return ""
    if name in _OF_A_PICO_W.split() or (name[0] == "u" and name[1:] in _OF_A_PICO_W.split()):
        return _not_modelled("only a Pico W", name)
    return (
        "a Pico lacks the module %s; do without it, or put one that is written for MicroPython "
        "in the package picomind" % name
    )


def _not_modelled(board: str, name: str) -> str:
    return (
        "%s has %s, and the simulator does not model it; "
        "import it in a try that catches ImportError, and try that on a board" % (board, name)
    )


def module_for_firmware(name: str) -> "Any":
    """None for the firmware's own, which are imported as usual. Raises ImportError."""
    if name.split(".")[0] in ("picomind", "_pytest"):  # which rewrites the modules that it loads
        return None
    if lack := lack_of(name):
        raise ImportError(lack)
    if name not in MODULES:
        if name not in BESIDE_MAIN:
            BESIDE_MAIN.append(name)
        return None
    name = _current_name(name)
    if name in _NOT_MODELLED.split():
        raise ImportError(_not_modelled("a Pico", name))
    if name in _NOT_ON_CPYTHON and not MICROPYTHON:
        raise ImportError(needs_micropython(name))
    if name in _ON_DEMAND:
        _import(_STAND_INS + name)
        return sys.modules[_STAND_INS + name]
    return STAND_INS.get(name) or _import(name)


def adopt_loaded_firmware() -> None:
    """Modules that were imported before the simulator hold the computer's `os` and the like."""
    for name, module in list(sys.modules.items()):
        if name.startswith("picomind."):  # once compiled, the package itself reads this disk
            for key, value in list(module.__dict__.items()):
                if type(value) is type(sys) and value.__name__ in STAND_INS:
                    setattr(module, key, STAND_INS[value.__name__])
