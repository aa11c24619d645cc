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
from picomind_sim.pico.chip import SMALL_HEAP_KB
from picomind_sim.pico.faults import describe
from picomind_sim.pico.modules import module_for_firmware
from picomind_sim.pico.places import firmware_folder
from picomind_sim.pico.stand_ins.interrupts import real_micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DESKTOP_BYTES = 404 * 1024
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


def _renew_at_each_start(cap: Cap) -> None:
    """A Pico starts with an empty heap, however scattered it was before."""
    handheld: Any = sys.modules["picomind_sim.handheld"]
    boot = handheld.boot

    def renew_and_boot(*arguments: "Any") -> "Any":
        cap.renew()
        return boot(*arguments)

    handheld.boot = renew_and_boot


def _read_request() -> "list[Any]":
    line = sys.stdin.buffer.readline()
    return json.loads(line) if line else []


def main(heap_bytes: int) -> None:
    from picomind_sim.pico.parts import st7789

    st7789.SPARE_MEMORY.append(st7789.new_memory())  # while there is a gap for it
    cap = Cap(heap_bytes + _DESKTOP_BYTES)
    request = _read_request()
    files = request[1]["files"]  # read before the cap, as a Pico has them in its flash
    for name in sorted(files):
        files[name] = sys.stdin.buffer.read(files[name])
    try:
        cap.load_firmware(_units())
        from picomind_sim import screen_text  # noqa: F401
        from picomind_sim.script.job import Job

        module_for_firmware("neopixel")
        _lock_thinking()
        _renew_at_each_start(cap)
        job = Job(_emit)
        if heap_bytes <= 1024 * SMALL_HEAP_KB:  # last, so that their places in `sys.modules` stay
            running.real_import = Shelf(running.real_import).take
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
