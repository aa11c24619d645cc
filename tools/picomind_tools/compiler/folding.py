"""Prepares the firmware's modules for mpy-cross, which sees one file at a time.

It folds a `const` only within its own module, and keeps imports that serve only annotations. On a
board each such name costs heap in every module that imports it, and time at power-on.
"""

import ast
from collections.abc import Container, Mapping

from picomind_tools.compiler.edits import Edit, edited
from picomind_tools.compiler.modules import Module, is_const, only_for_types, parsed
from picomind_tools.compiler.program import AT_POWER_ON, Program

_BUILT_IN = ("array", "binascii", "json", "machine", "select", "struct")
"""Each import of one first searches the flash, for about 5 ms, unless its name starts with `u`."""
_OWN_LANGUAGE = ("viper", "asm_")
"""In functions with these decorators, a number means something else than a name does."""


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


def _without_search(node: ast.stmt) -> str:
    if isinstance(node, ast.ImportFrom) and node.module in _BUILT_IN and not node.level:
        return ast.unparse(node).replace("from ", "from u", 1)
    name = ast.unparse(node).removeprefix("import ") if isinstance(node, ast.Import) else ""
    return f"import u{name} as {name}" if name in _BUILT_IN else ""


def _known_values(
    module: Module, imports: list[ast.ImportFrom], program: Program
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


def _fold(module: Module, program: Program, resident: Container[str]) -> bytes:
    if module.reflects or module.is_script:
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
        offered = alias.asname == alias.name or not module.mentions(name)
        return name in folder.used or offered or program.is_taken(module, name)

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
    return edited(module.source, folder.edits)


def fold_program(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same modules, by their paths, such as `picomind/app.py`. Raises SyntaxError."""
    modules = [parsed(path, source) for path, source in sources.items()]
    program = Program(modules)
    # What power-on loads even with the fewest imports needs no import to be kept for its sake.
    fewest = [parsed(each.path, _fold(each, program, program.modules)) for each in modules]
    resident = Program(fewest).loaded_with(*AT_POWER_ON)
    return {module.path: _fold(module, program, resident) for module in modules}
