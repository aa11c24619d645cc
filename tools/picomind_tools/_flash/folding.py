"""Prepares the firmware's modules for mpy-cross, which sees one file at a time.

It folds a `const` only within its own module, and keeps imports that serve only annotations. On a
board each such name costs heap in every module that imports it, and time at power-on.

A fork must mean the same afterwards, so whatever is in doubt is left alone.
"""

import ast
import collections
import functools
import itertools
from collections.abc import Container, Mapping

from picomind_tools._flash.modules import Module, is_const, only_for_types

_BUILT_IN = ("array", "binascii", "json", "machine", "select", "struct")
"""Each import of one first searches the flash, for about 5 ms, unless its name starts with `u`."""
_OWN_LANGUAGE = ("viper", "asm_")
"""In functions with these decorators, a number means something else than a name does."""
_ANY_MODULE = ""
_PACKAGE = "picomind"
_AT_POWER_ON = ("main", "picomind.device")

Edit = tuple[ast.expr | ast.stmt, str]


class _Program:
    """What its modules take from each other."""

    def __init__(self, modules: list[Module]) -> None:
        self.modules = {module.name: module for module in modules}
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

    def constants_of(self, name: str) -> dict[str, int]:
        constants = self.modules[name].constants if name in self.modules else {}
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
        modules = (self.modules[each] for each in self.loaded_with(name) - {_PACKAGE})
        return any(
            each.acts if name in resident or each.name in resident else not each.only_declares
            for each in modules
        )

    def home_of(self, origin: str, name: str) -> str:
        """The module that `from origin import name` loads."""
        return f"{origin}.{name}" if f"{origin}.{name}" in self.modules else origin


class _Folder(ast.NodeVisitor):
    """Notes where `values` go, and the names that are still `used` when the module runs."""

    def __init__(self, values: dict[str, int]) -> None:
        self._values = values
        self.edits: list[Edit] = []
        self.used: set[str] = set()

    def _keep(self, *nodes: ast.AST) -> None:
        for node in (inner for each in nodes for inner in ast.walk(each)):
            if isinstance(node, ast.Name):
                self.used.add(node.id)

    def visit_Name(self, node: ast.Name) -> None:
        if node.id in self._values and isinstance(node.ctx, ast.Load):
            self.edits.append((node, f"({self._values[node.id]})"))
        else:
            self.used.add(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        name = f"{getattr(node.value, 'id', '')}.{node.attr}"
        if name in self._values:
            self.edits.append((node, f"({self._values[name]})"))
        else:
            self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> None:
        self._keep(node)

    def visit_If(self, node: ast.If | ast.While) -> None:
        """MicroPython drops a branch that cannot run, and with it any `yield` in there."""
        if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(node)):
            self._keep(node)
        else:
            self.generic_visit(node)

    def visit_While(self, node: ast.While) -> None:
        self.visit_If(node)

    def visit_Assign(self, node: ast.Assign) -> None:
        """MicroPython's compiler takes this `const` by its spelling."""
        if is_const(node.value) and isinstance(node.value, ast.Call):
            self._keep(*node.value.args)
        else:
            self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        for part in filter(None, (node.target, node.value)):
            self.visit(part)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        """Only viper reads an annotation, and like its decorator, by the spelling."""
        marks = {ast.unparse(each): each for each in node.decorator_list}
        ours = [each for text, each in marks.items() if not text.startswith("micropython.")]
        parts = list(filter(None, (*ours, *node.args.defaults, *node.args.kw_defaults, *node.body)))
        if any(word in text for text in marks for word in _OWN_LANGUAGE):
            self._keep(*parts)
        else:
            for part in parts:
                self.visit(part)


def _edited(source: bytes, edits: list[Edit]) -> bytes:
    """In place. `ast.unparse` would put brackets round `a, b = b, a`, which then allocates."""
    starts = [0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        assert node.end_lineno and node.end_col_offset is not None
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[node.end_lineno - 1] + node.end_col_offset
        same_lines = b" \\\n" * (node.end_lineno - node.lineno)
        head, space, tail = text.encode().partition(b" ")
        source = source[:start] + head + same_lines + space + tail + source[end:]
    return source


def _without_search(node: ast.stmt) -> str:
    if isinstance(node, ast.ImportFrom) and node.module in _BUILT_IN and not node.level:
        return ast.unparse(node).replace("from ", "from u", 1)
    name = ast.unparse(node).removeprefix("import ") if isinstance(node, ast.Import) else ""
    return f"import u{name} as {name}" if name in _BUILT_IN else ""


def _known_values(
    module: Module, imports: list[ast.ImportFrom], program: _Program
) -> dict[str, int]:
    """By how the module spells them, such as `cues.WIN`."""
    values: dict[str, int] = {}
    for node in imports:
        origin = module.origin(node)
        for alias in node.names:
            name = alias.asname or alias.name
            if module.bindings[name] == 1 and not program.is_changed(name):
                if (value := program.constants_of(origin).get(alias.name)) is not None:
                    values[name] = value
                for member, value in program.constants_of(f"{origin}.{alias.name}").items():
                    values[f"{name}.{member}"] = value
    return values


def _fold(module: Module, program: _Program, resident: Container[str]) -> bytes:
    if module.reflects:
        return module.source
    body = module.tree.body
    ours = [
        node
        for node in body
        if isinstance(node, ast.ImportFrom) and module.origin(node) in program.modules
    ]
    values = _known_values(module, ours, program)
    for_types = [node for node in body if only_for_types(node)]
    declared = module.bindings["TYPE_CHECKING"] == 1 and for_types
    if (
        declared
        and isinstance(for_types[0], ast.Assign)
        and not program.is_taken(module, "TYPE_CHECKING")
    ):
        values["TYPE_CHECKING"] = False
    else:
        for_types = []
    folder = _Folder(values)
    for statement in body:
        if direct := _without_search(statement):
            folder.edits.append((statement, direct))
        elif statement not in for_types:
            folder.visit(statement)
    if "TYPE_CHECKING" not in folder.used:
        folder.edits += [(statement, "pass") for statement in for_types]

    def is_needed(alias: ast.alias) -> bool:
        """One that is never mentioned is there for others, or for what importing does."""
        name = alias.asname or alias.name
        return name in folder.used or not module.mentions(name) or program.is_taken(module, name)

    for node in ours:
        origin = module.origin(node)
        kept = [alias for alias in node.names if is_needed(alias)]
        for alias in node.names:
            home = program.home_of(origin, alias.name)
            loaded = (program.home_of(origin, each.name) for each in kept)
            if home not in loaded and program.needs_loading(home, resident):
                kept.append(alias)
        text = ast.unparse(ast.ImportFrom(node.module, kept, node.level)) if kept else "pass"
        folder.edits.append((node, text))
    return _edited(module.source, folder.edits)


@functools.lru_cache(2)
def _fold_all(sources: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    modules = {path: Module(path, source) for path, source in sources}
    program = _Program(list(modules.values()))
    # What power-on loads even with the fewest imports needs no import to be kept for its sake.
    fewest = [Module(path, _fold(each, program, program.modules)) for path, each in modules.items()]
    resident = _Program(fewest).loaded_with(*_AT_POWER_ON)
    return {path: _fold(module, program, resident) for path, module in modules.items()}


def fold_program(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same modules, by their paths, such as `picomind/app.py`. Raises SyntaxError."""
    return dict(_fold_all(tuple(sources.items())))
