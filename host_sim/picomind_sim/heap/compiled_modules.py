"""Lets a small board give code back on the capped heap, which has no room to compile it again."""

import sys

from picomind.memory import SCREEN, act_as_a_pico, end, keep
from picomind_sim.pico.flash import open_on_computer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ON_DEMAND = ("picomind.ui.screens.", "picomind.ui.console", "picomind.breakers.")
_ALWAYS_LOADED = "picomind.breakers.base"


class Shelf:
    """Holds the screens, the strategies and the console, compiled, as a board's flash does.

    Each import of one that is not loaded runs it anew. It keeps its place in the heap meanwhile.
    """

    def __init__(self, real_import: "Callable[..., Any]") -> None:
        self._import = real_import
        self._modules: dict[str, tuple[Any, Any]] = {}
        for name in sorted(sys.modules):
            if name != _ALWAYS_LOADED and any(name.startswith(start) for start in _ON_DEMAND):
                module: Any = sys.modules.pop(name)
                with open_on_computer(module.__file__, "rb") as file:
                    self._modules[name] = module, compile(file.read(), module.__file__, "exec")
        # Load them all and give them back once, as the table of lifetimes cannot grow later.
        act_as_a_pico(True)
        for name in self._modules:
            sys.modules[name] = self._modules[name][0]
        keep(SCREEN)
        end(SCREEN)
        act_as_a_pico(False)

    def take(self, name: str, scope: "Any", local: "Any", members: "Any", level: int) -> "Any":
        """In place of `__import__`. MicroPython's own calls may give a bool for `members`."""
        members_named = members if isinstance(members, tuple) else ()
        for each in [name] + [name + "." + member for member in members_named]:
            if each in self._modules and each not in sys.modules:
                module, code = self._modules[each]
                exec(code, module.__dict__)
                package, attribute = each.rsplit(".", 1)
                sys.modules[each] = module
                setattr(sys.modules[package], attribute, module)
        return self._import(name, scope, local, members, level)
