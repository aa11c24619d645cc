"""Power-on: runs `main.py` as far as `Device.run`, whose loop the simulator then turns itself."""

import gc
import sys

from picomind.board import settings as settings_module
from picomind.board.files import Files
from picomind.board.settings import Settings
from picomind.device import Device
from picomind_sim.pico.faults import describe
from picomind_sim.pico.flash import open_on_computer
from picomind_sim.pico.places import main_path
from picomind_sim.pico.running import SET_UP_ON_IMPORT, Running
from picomind_sim.pico.stand_ins import MICROPYTHON
from picomind_sim.pico.virtual import VirtualPico

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_EARLY_STEPS = 2000
_MOST_EARLY_RESETS = 5
_compiled: "dict[str, Any]" = {}


class _Started(BaseException):
    """Carries the device, and the state of the pins, out of `main.py`."""


def _execute(path: str, scope: "dict[str, Any]") -> None:
    if path not in _compiled:
        with open_on_computer(path, "rb") as file:
            _compiled[path] = compile(file.read(), path, "exec")
    exec(_compiled[path], scope)


class _Swapped:
    """The few places at which the firmware must meet the simulator, while it starts."""

    def __init__(self, pico: VirtualPico, settings: Settings) -> None:
        step = Device.step
        self._steps = 0
        self._starting = False

        def open_binary(name: str, mode: str = "rb") -> "Any":
            return pico.flash.open("/" + name, mode)

        def rename(name: str, new_name: str) -> None:
            pico.flash.rename("/" + name, "/" + new_name)

        def remove(name: str) -> None:
            pico.flash.remove("/" + name)

        def on_flash(files: Files, folder: str) -> None:
            files.write_kept = lambda slot, data: files.write(Files.KEPT[slot], data)  # type: ignore[method-assign]
            files.remove = remove  # type: ignore[method-assign]
            files.open = open_binary  # type: ignore[method-assign]
            files.rename = rename  # type: ignore[method-assign]

        def hand_over(device: Device) -> None:
            raise _Started(device, [dict(pad.__dict__) for pad in pico.pads])

        def counted(device: Device) -> None:
            if self._starting:  # a main.py that wraps `step` goes on calling this afterwards
                self._steps += 1
            if self._steps > _MOST_EARLY_STEPS:
                raise RuntimeError("main.py has a loop of its own; end it with device.run()")
            step(device)

        self._swaps: list[list[Any]] = [
            [Files, "__init__", on_flash],
            [Device, "run", hand_over],
            [Device, "step", counted],
            [settings_module, "load_settings", lambda files, layout="": settings],
        ]

    def _swap(self) -> None:
        self._starting = not self._starting
        for swap in self._swaps:
            owner, name, value = swap
            swap[2] = getattr(owner, name)
            setattr(owner, name, value)

    def __enter__(self) -> None:
        self._swap()

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._swap()


def boot(pico: VirtualPico, settings: Settings, cause: int) -> "tuple[Device, dict[str, Any]]":
    """The device, which has read `settings`, and the globals of `main.py`; or RuntimeError."""
    for _ in range(_MOST_EARLY_RESETS):
        pico.reset(cause)
        if MICROPYTHON:
            gc.collect()  # as a Pico starts with an empty heap
        if started := _run_main(pico, settings):
            return started
        if pico.resetting is None:
            raise RuntimeError("the firmware did not start: main.py ended without device.run()")
        if fault := str(pico.resetting):
            raise RuntimeError(fault + ", at power-on too")
        cause = pico.reset_cause
    raise RuntimeError("the firmware did not start: it resets the board again and again")


def _run_main(pico: VirtualPico, settings: Settings) -> "tuple[Device, dict[str, Any]] | None":
    scope: dict[str, Any] = {"__name__": "__main__"}
    try:
        with Running(pico), _Swapped(pico, settings):
            for name in [each for each in SET_UP_ON_IMPORT if each in sys.modules]:
                _execute(str(sys.modules[name].__file__), sys.modules[name].__dict__)
            _execute(main_path(), scope)
    except _Started as started:
        device, pads = started.args
        for pad, state in zip(pico.pads, pads):  # a `finally` in main.py is not due yet
            for name in ("function", "pulled_up", "driven", "hz", "duty"):
                setattr(pad, name, state[name])
            pad.update()
        return device, scope
    except Exception as error:
        raise RuntimeError("the firmware did not start: " + describe(error))
    return None
