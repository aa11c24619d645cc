"""An exception of the firmware, in one line that says where it happened."""

import io

from picomind_sim.pico.places import firmware_folder, main_path
from picomind_sim.pico.stand_ins.system import system

_BUILT_IN_ON_A_PICO = ("const", "micropython", "ptr8", "ptr16", "ptr32")


def place_in(traceback: str) -> str:
    """The last line of the firmware that an exception came through, in brackets."""
    place = ""
    for line in traceback.replace("\\", "/").split("\n"):
        for start in (firmware_folder() + "/picomind/", main_path()):
            if line.strip().startswith('File "' + start):
                path, number = line.strip().split('", line ')
                name = "main.py" if start == main_path() else path[6 + len(start) :]
                place = " (%s, line %s)" % (name, number.split(",")[0])
    return place


def describe(error: Exception) -> str:
    message = error.args[0] if isinstance(error, SyntaxError) and error.args else error
    if isinstance(error, NameError) and getattr(error, "name", "") in _BUILT_IN_ON_A_PICO:
        message = "%s; for CPython, import it from picomind.native" % message
    traceback = io.StringIO()
    system.print_exception(error, traceback)
    return "%s: %s%s" % (type(error).__name__, message, place_in(traceback.getvalue()))
