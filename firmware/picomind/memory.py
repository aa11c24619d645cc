"""Fits the game into a Pico's heap, most of which is loaded code.

Code imports what it needs in the ordinary way, and only this module gives it back. An object that
is still in use keeps its own code. If there is no room even so, the app saves and restarts.
"""

import gc
import sys

from picomind.native import ON_PICO, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# How long a module stays loaded. When one lifetime ends, so do the shorter ones.
RESIDENT = const(0)
GAME = const(1)
SCREEN = const(2)
MOMENT = const(3)  # one `serve`

_ROOMY_BYTES = const(175 * 1024)  # free at power-on, unless MicroPython has the radio's code
_MOST_GARBAGE_BYTES = const(72 * 1024)
_LEAST_GARBAGE_BYTES = const(16 * 1024)
_FILE_BYTES = const(1536)  # an open file takes 1148, in one piece
_MADE_UP_NAMES = const(340)  # about 950 have been loaded by then
_ASSEMBLER = "rp2"  # for the PIO; MicroPython loads it as it starts

_lifetimes: "dict[str, int]" = {}
_gives_back = [ON_PICO]
_just_collected = [False]
_room_for_files: "list[bytearray]" = []


def begin_power_on() -> None:
    """Left to fill up, the heap would scatter the resident code among the garbage of loading it."""
    if ON_PICO:
        roomy = gc.mem_free() >= _ROOMY_BYTES
        gc.threshold(_MOST_GARBAGE_BYTES if roomy else _LEAST_GARBAGE_BYTES)


def expect_a_display() -> None:
    """Its code leaves few large gaps, so the rest is packed tightly.

    MicroPython also keeps each name that it has loaded, and at the 1270th it needs a table of 9 KB.
    So a board that can afford that makes up names until then, while there is a gap for it.
    """
    if ON_PICO and gc.threshold() == _MOST_GARBAGE_BYTES:
        gc.collect()
        gc.threshold(_LEAST_GARBAGE_BYTES)
        for number in range(_MADE_UP_NAMES):
            hasattr(gc, str(number))


def finish_power_on() -> None:
    """Lift the limit on garbage. Calls count towards it, so it would pause even an idle game."""
    if ON_PICO:
        gc.threshold(-1)


def act_as_a_pico(giving_back: bool) -> None:
    """For a simulator, whose own imports so far are to stay. Otherwise a desktop keeps it all."""
    _gives_back[0] = giving_back
    keep(RESIDENT)


def load(unit: str) -> "Any":
    """A screen, a strategy or a driver, by its name within the package: `breakers.knuth`."""
    name = "picomind." + unit
    if ON_PICO and name not in sys.modules and gc.threshold() < 0:
        if not _just_collected[0]:
            gc.collect()  # or garbage in the small gaps would push it into the few large ones
        _just_collected[0] = False
    __import__(name)
    return sys.modules[name]


def load_class(package: str, name: str, ending: str = "") -> "Any":
    """The class that is named after its file: `high_scores.py` holds `HighScores`."""
    words = [word[0].upper() + word[1:] for word in name.split("_")]
    return getattr(load(package + name), "".join(words) + ending)


def keep(lifetime: int) -> None:
    """What this moment has imported so far is to stay for that long."""
    if _gives_back[0] and len(sys.modules) != len(_lifetimes):
        for name in sys.modules:
            if name != _ASSEMBLER:
                _lifetimes.setdefault(name, lifetime)


def end(lifetime: int) -> None:
    """Give its modules back. Unless there are some, this does not allocate."""
    if not _gives_back[0] or (lifetime == MOMENT and len(sys.modules) == len(_lifetimes)):
        return
    for name in [each for each in sys.modules if _lifetimes.get(each, MOMENT) >= lifetime]:
        package, _, attribute = name.rpartition(".")
        if name == _ASSEMBLER or (name.startswith("picomind.") and not _is_folder(name)):
            _lifetimes.pop(name, None)
            del sys.modules[name]
            if package:
                delattr(sys.modules[package], attribute)
        else:
            _lifetimes[name] = RESIDENT


def _is_folder(name: str) -> bool:
    return hasattr(sys.modules[name], "__path__")


def collect() -> None:
    """It takes about 25 ms, so it is best done when nobody waits."""
    if ON_PICO:
        gc.collect()
        _just_collected[0] = True


def check_room(needed_bytes: int) -> None:
    """Raise MemoryError if less is free."""
    collect()
    if ON_PICO and gc.mem_free() < needed_bytes:
        raise MemoryError


def set_room_aside() -> None:
    """Two gaps for opening files, which loaded code would otherwise break up."""
    try:
        while len(_room_for_files) < 2:
            _room_for_files.append(bytearray(_FILE_BYTES))
    except MemoryError:
        pass  # the next save may then cost a restart


def make_room_for_files() -> None:
    """Until `set_room_aside`."""
    _room_for_files.clear()
