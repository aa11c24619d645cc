"""Which modules may be merged: those that are always loaded together.

A *root* is a module that is loaded for its own sake. Modules that the same roots lead to are a
group. One that must stay as it is counts as a root, so no two groups import each other.
"""

import ast
import collections
from collections.abc import Iterable

from picomind_tools.compiler.modules import PACKAGE, Module, in_scope
from picomind_tools.compiler.privacy import is_on_self
from picomind_tools.compiler.program import AT_POWER_ON, Program

_API = "picomind.api"
_ROOTS = (*AT_POWER_ON, "picomind.board.settings", _API)
"""The first light waits only for main.py and the settings, and a script needs only the API."""
_QUIET = {"bytearray", "bytes", "const", "getattr", "len", "max", "min", "range", "tuple"}
_LOADER = "load"
# What it is asked for: modes, screens, drivers, and the modules that hold a strategy.
_LOADED_BY_NAME = (
    "picomind.game.modes.",
    "picomind.ui.screens.",
    "picomind.board.inputs.",
    "picomind.board.outputs.",
)
_STRATEGY = "Strategy"


def _imported_in(nodes: Iterable[ast.AST], module: Module, program: Program) -> list[str]:
    names = []
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [program.home_of(module.origin(node), each.name) for each in node.names]
    return [name for name in names if name in program.modules]


def _at_import(module: Module) -> list[ast.AST]:
    nodes = list(in_scope(module.tree))
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            nodes += in_scope(node)
    return nodes


def _calls(module: Module) -> set[str]:
    calls = (node for node in _at_import(module) if isinstance(node, ast.Call))
    return {ast.unparse(call.func) for call in calls} - _QUIET


def _has_effects(module: Module, program: Program) -> bool:
    """Whether it may matter when it is imported: it calls something foreign, for example."""
    foreign = (node for node in module.imports if module.origin(node) not in program.modules)
    ours = module.globals - {each.asname or each.name for node in foreign for each in node.names}
    return module.name != PACKAGE and (module.acts or not _calls(module) <= ours - {_LOADER})


def _seen_whole(program: Program) -> set[str]:
    """The modules that another imports as an object or with a star, or may assign to."""
    names = {_API}  # the game never loads it, so stubs do for what it imports as objects
    assigned: set[str] = set()
    for module in program.modules.values():
        assigned |= module.named_in_text
        for node in _at_import(module):
            match node:
                case ast.ImportFrom(names=[ast.alias("*")]):
                    names.add(module.origin(node))
                case ast.ImportFrom() if module.name != _API:
                    names.update(f"{module.origin(node)}.{each.name}" for each in node.names)
                case ast.Import():
                    names.update(alias.name for alias in node.names)
        for node in module.nodes:
            match node:
                case ast.Attribute(ctx=ast.Store() | ast.Del()) if not is_on_self(node):
                    assigned.add(node.attr)
    return names | {name for name, each in program.modules.items() if each.globals & assigned}


def _is_plain(module: Module) -> bool:
    return not (
        module.is_script
        or module.path.endswith("/__init__.py")
        or module.reflects
        or any(name.startswith("__") for name in module.globals)
        or module.has_f_string
        or any(isinstance(node, ast.Global) for node in module.nodes)
        or b".asm_" in module.source  # its names are mnemonics
    )


class Grouping:
    def __init__(self, program: Program) -> None:
        self._program = program
        modules = program.modules
        self._needs = {name: program.imported_by(each) for name, each in modules.items()}
        self._may_need = {
            name: _imported_in(each.nodes if _calls(each) else _at_import(each), each, program)
            for name, each in modules.items()
        }
        self._reach = {name: self._reached_from(name) for name in modules}
        self._resident = program.loaded_with(*AT_POWER_ON)
        with_effects = {name for name, each in modules.items() if _has_effects(each, program)}
        self.apart = _seen_whole(program).intersection(modules) | {
            name
            for name, module in modules.items()
            if not _is_plain(module)
            or name in self._reach[name]
            or with_effects & program.loaded_with(name)
        }
        """The modules that stay as they are. More may be added."""

    def _reached_from(self, name: str) -> set[str]:
        found = list(self._may_need[name])
        for each in found:
            found += set(self._may_need[each]) - set(found)
        return set(found)

    def _loaded_on_demand(self) -> set[str]:
        imported = {name for names in self._needs.values() for name in names}
        names: set[str] = set()
        for module in self._program.modules.values():
            inner = (node for node in module.nodes if node not in module.tree.body)
            names.update(_imported_in(inner, module, self._program))
            by_name = module.name.startswith(_LOADED_BY_NAME) or _STRATEGY in module.globals
            if by_name or module.name in self._program.public or module.name not in imported:
                names.add(module.name)
        return names - self._resident

    def _in_order(self) -> list[str]:
        """Each after those that it imports, and as at power-on."""
        seen: set[str] = set()
        order = []

        def visit(name: str) -> None:
            if name in self._needs and name not in seen:
                seen.add(name)
                for each in self._needs[name]:
                    visit(each)
                order.append(name)

        for name in (*_ROOTS, *self._needs):
            visit(name)
        return order

    def groups(self) -> list[list[Module]]:
        """Each has two or more modules, in an order in which they can run."""
        at_power_on = self._resident.union(*(self._reach[name] for name in self._resident))
        roots = self.apart | self._loaded_on_demand() | (set(_ROOTS) & set(self._needs))
        early = roots & at_power_on.union(_ROOTS)
        groups = collections.defaultdict(list)
        for name in self._in_order():
            if name not in self.apart:
                counted = early if name in self._resident else roots
                key = frozenset(
                    root for root in counted if root == name or name in self._reach[root]
                )
                groups[key, name in self._resident].append(self._program.modules[name])
        return [group for group in groups.values() if len(group) > 1]
