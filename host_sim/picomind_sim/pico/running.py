"""While firmware runs, its `import`, `open` and `print` are a Pico's.

That guards against accidents, and is no sandbox.
"""

import builtins
import sys

from picomind.memory import act_as_a_pico
from picomind_sim.pico.chip import Chip, Reset
from picomind_sim.pico.flash import Flash, open_on_computer
from picomind_sim.pico.modules import BESIDE_MAIN, module_for_firmware
from picomind_sim.pico.stand_ins import MICROPYTHON
from picomind_sim.pico.stand_ins.system import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SET_UP_ON_IMPORT: "list[str]" = []
"""The modules that used hardware as they were imported, so that each power-on must repeat it."""

real_import: "Any" = builtins.__import__
_print = builtins.print


def _is_firmware(scope: "dict[str, Any]") -> bool:
    """By a module's globals. Those of `main.py` have no loader, unlike a program's on CPython."""
    package = scope.get("__name__", "").split(".")[0]
    if package == "__main__":
        return "__loader__" not in scope
    return package == "picomind" or any(package == name.split(".")[0] for name in BESIDE_MAIN)


def _check_members(module: object, members: "tuple[str, ...]") -> None:
    """`from machine import ...` would lose what a stand-in says of a member that it lacks."""
    try:
        for member in members:
            if member != "*":
                getattr(module, member)
    except AttributeError as error:
        raise ImportError(str(error))


def _import_on_board(
    name: str, scope: "Any" = None, local: "Any" = None, members: "Any" = (), level: int = 0
) -> "Any":
    # An older MicroPython does not say who imports, but there only the firmware does.
    # CPython passes a list when it imports something for its own needs.
    by_firmware = _is_firmware(scope) if scope else MICROPYTHON
    if by_firmware and not level and type(members) is not list:
        module = module_for_firmware(name)
        if module is not None:
            _check_members(module, members or ())
            return module
    names = [name] + [name + "." + each for each in (members if type(members) is tuple else ())]
    new = [each for each in names if each not in sys.modules and _is_firmware({"__name__": each})]
    chip = Chip.current
    claims = chip.claims
    module = real_import(name, scope, local, members, level)
    if chip.claims != claims:
        SET_UP_ON_IMPORT.extend(each for each in new if each in sys.modules)
        chip.claims = claims
    return module


def _open_on_board(*arguments: "Any", **options: "Any") -> "Any":
    """On CPython its own library runs meanwhile too, and so may a strategy in a person's file."""
    if Flash.reached and (MICROPYTHON or _is_firmware(sys._getframe(1).f_globals)):  # noqa: SLF001
        return Chip.current.flash.open(*arguments, **options)
    return open_on_computer(*arguments, **options)


def _print_on_board(*values: object, **options: "Any") -> None:
    if options.get("file", system.stdout) is not system.stdout:
        _print(*values, **options)
        return
    system.stdout.write(options.get("sep", " ").join(map(str, values)) + options.get("end", "\n"))


class Running:
    """`with Running(chip):` round anything that the firmware does.

    A reset ends the block, and is then in the chip's `resetting`.
    """

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._depth = 0
        self._import: Any = real_import
        self._open: Any = open_on_computer
        self._print: Any = _print
        self._reached = False

    def __enter__(self) -> None:
        Chip.current = self._chip
        self._depth += 1
        if self._depth == 1:
            self._import, builtins.__import__ = builtins.__import__, _import_on_board  # type: ignore[assignment]
            self._open, builtins.open = builtins.open, _open_on_board
            self._print, builtins.print = builtins.print, _print_on_board
            self._reached, Flash.reached = Flash.reached, True
            act_as_a_pico(self._chip.gives_code_back)

    def __exit__(self, kind: object, error: object, traceback: object) -> bool:
        self._depth -= 1
        if self._depth:
            return False
        builtins.__import__ = self._import
        builtins.open = self._open
        builtins.print = self._print
        Flash.reached = self._reached
        act_as_a_pico(False)
        return kind is Reset
