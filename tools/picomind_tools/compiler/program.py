"""What the firmware's modules take from each other."""

import ast
import collections
from collections.abc import Container

from picomind_tools.compiler.modules import PACKAGE, Module

AT_POWER_ON = ("main", "picomind.device")
_ANY_MODULE = ""


class Program:
    def __init__(self, modules: list[Module], public: Container[str] = ()) -> None:
        """`public` names the modules that a program on the board may import."""
        self.modules = {module.name: module for module in modules}
        self.public = public
        self._taken: set[tuple[str, str]] = set()
        self._changed: set[str] = set()
        for module in modules:
            self._note_uses(module)

    def _note_uses(self, module: Module) -> None:
        imported = collections.defaultdict(list)
        for node in module.imports:
            for alias in node.names:
                self._taken.add((module.origin(node), alias.name))
                imported[alias.asname or alias.name].append(f"{module.origin(node)}.{alias.name}")
        for each in module.nodes:
            if isinstance(each, ast.Attribute):
                name = getattr(each.value, "id", "")
                owners = [owner for owner in imported[name] if owner in self.modules]
                certain = owners and len(owners) == module.bindings[name]
                self._taken.update(
                    (owner, each.attr) for owner in (owners if certain else [_ANY_MODULE])
                )
                if not isinstance(each.ctx, ast.Load):
                    self._changed.add(each.attr)
        self._taken.update((_ANY_MODULE, name) for name in module.named_in_text)
        self._changed.update(module.named_in_text)

    def constants_of(self, name: str, asking: tuple[str, ...] = ()) -> dict[str, int]:
        """With those that it passes on, as in `from other import NAME as NAME`."""
        if name not in self.modules or name in asking:
            return {}
        module = self.modules[name]
        constants = dict(module.constants)
        for node in (each for each in module.tree.body if isinstance(each, ast.ImportFrom)):
            for alias in node.names:
                if alias.asname == alias.name and module.bindings[alias.name] == 1:
                    theirs = self.constants_of(module.origin(node), (*asking, name))
                    if alias.name in theirs and not module.reflects:
                        constants[alias.name] = theirs[alias.name]
        return {key: value for key, value in constants.items() if key not in self._changed}

    def is_changed(self, name: str) -> bool:
        """Whether another module may give that name a new value."""
        return name in self._changed

    def is_taken(self, module: Module, name: str) -> bool:
        """Whether another module may get that name from this one."""
        asked = {(module.name, name), (module.name, "*"), (_ANY_MODULE, name)}
        return not self._taken.isdisjoint(asked)

    def imported_by(self, module: Module) -> list[str]:
        """Our modules that its outermost statements import."""
        names = []
        for node in module.tree.body:
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                names += [self.home_of(module.origin(node), each.name) for each in node.names]
        return [name for name in names if name in self.modules]

    def loaded_with(self, *roots: str) -> set[str]:
        found = [root for root in roots if root in self.modules]
        for name in found:
            found += set(self.imported_by(self.modules[name])) - set(found)
        return set(found)

    def needs_loading(self, name: str, resident: Container[str]) -> bool:
        """Whether to import it may do something, such as set up a pin, that would be missed."""
        modules = (self.modules[each] for each in self.loaded_with(name) - {PACKAGE})
        return any(
            each.acts if name in resident or each.name in resident else not each.only_declares
            for each in modules
        )

    def home_of(self, origin: str, name: str) -> str:
        """The module that `from origin import name` loads."""
        return f"{origin}.{name}" if f"{origin}.{name}" in self.modules else origin
