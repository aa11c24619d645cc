"""A job on desktop MicroPython, whose heap stands for a Pico's. Requests come as lines of JSON.

A board is given compiled code. Here it is source, so all of it is compiled first, while there is
room. `desktop/micropython.py` starts this without the package's `__init__`, which would load the
firmware before it can be weighed.
"""

import json
import os
import sys

from picomind_sim.heap.cap import Cap
from picomind_sim.heap.compiled_modules import Shelf
from picomind_sim.pico import running
from picomind_sim.pico.chip import SMALL_HEAP_KB, Chip
from picomind_sim.pico.faults import describe
from picomind_sim.pico.modules import module_for_firmware
from picomind_sim.pico.places import firmware_folder
from picomind_sim.pico.stand_ins.interrupts import real_micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DESKTOP_BYTES = 372 * 1024
"""What 64-bit objects, the virtual board, and code that a Pico would not keep add to the heap.

It is chosen so that a six-letter game leaves as much room here as on an emulated Pico, and
tests/sim/test_heap_cap.py checks that room.
"""
_FOLDERS = "text core core/kernels breakers analysis game game/modes ui ui/screens ui/painting"
_FOLDERS += " board board/inputs board/outputs"
_NOT_LOADED = ("__init__.py", "thumb.py")


def _emit(event: "list[Any]") -> None:
    json.dump(event, sys.stdout)
    sys.stdout.write("\n")


def _units() -> "list[str]":
    return [
        "%s.%s" % (folder.replace("/", "."), name[:-3])
        for folder in _FOLDERS.split()
        for name in sorted(os.listdir("%s/picomind/%s" % (firmware_folder(), folder)))
        if name.endswith(".py") and name[0] != "." and name not in _NOT_LOADED
    ] + ["device", "start"]


def _lock_thinking() -> None:
    """A Pico thinks with its heap locked, so a strategy that allocates must fail here too."""
    from picomind.game.session import Session

    step = Session.step

    def locked(session: Session) -> None:
        if session.game.must_load():
            step(session)
            return
        real_micropython.heap_lock()
        try:
            step(session)
        finally:
            real_micropython.heap_unlock()

    Session.step = locked  # type: ignore[method-assign, assignment]


def _keep_buffers() -> None:
    """A Pico restarts with an empty heap, and here it may have no gap for the game's large buffers.

    So the first set that is made after a reset takes over the memory of the set before.
    """
    from picomind.core.buffers import Buffers

    make = Buffers.__init__
    kept: dict[str, Any] = {}
    taken_at = [-1]

    def make_or_take(buffers: Buffers, limits: "Any") -> None:
        if taken_at[0] == Chip.current.resets:
            make(buffers, limits)
            return
        taken_at[0] = Chip.current.resets
        if not kept:
            make(buffers, limits)
            kept.update(buffers.__dict__)
        for name, buffer in kept.items():
            setattr(buffers, name, buffer)

    Buffers.__init__ = make_or_take  # type: ignore[method-assign, assignment]


def _read_request() -> "list[Any]":
    line = sys.stdin.buffer.readline()
    return json.loads(line) if line else []


def main(heap_bytes: int) -> None:
    cap = Cap(heap_bytes + _DESKTOP_BYTES)
    request = _read_request()
    files = request[1]["files"]  # read before the cap, as a Pico has them in its flash
    for name in sorted(files):
        files[name] = sys.stdin.buffer.read(files[name])
    try:
        cap.load_firmware(_units())
        from picomind_sim.script.job import Job

        module_for_firmware("neopixel")
        _lock_thinking()
        _keep_buffers()
        if heap_bytes <= 1024 * SMALL_HEAP_KB:
            running.real_import = Shelf(running.real_import).take
        from picomind_sim import screen_text  # noqa: F401
        from picomind_sim.pico.parts import st7789

        st7789.SPARE_MEMORY.append(st7789.new_memory())
        job = Job(_emit)
        cap.tighten()
    except Exception as error:
        _emit(["done", 1, "the firmware did not start: " + describe(error), None])
        return
    while request:
        if request[0] in ("expect", "report"):
            cap.lift()
        else:
            cap.restore()
        job.answer(request)
        request = _read_request()
