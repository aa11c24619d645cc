"""Which names may be respelled, because nothing can tell.

A name is judged by its spelling, throughout the program, and one doubtful use keeps it. It is
private if it starts with an underscore, or is only ever a global or a parameter in modules that
`public.py` does not list.
"""

import ast
import builtins
import re
from collections.abc import Iterator

from picomind_tools.compiler.modules import (
    Module,
    bound_by,
    in_scope,
    names_bound_in,
    texts_in,
)
from picomind_tools.compiler.program import Program

_KNOWN_TO_THE_COMPILER = {"const", "micropython", "ptr", "ptr8", "ptr16", "ptr32", "self", "uint"}
_BUILT_IN = set(dir(builtins))


def is_on_self(node: ast.Attribute) -> bool:
    return ast.unparse(node.value) in ("self", "super()")


def base_names(kind: ast.ClassDef) -> list[str]:
    return [ast.unparse(base).rpartition(".")[2] for base in kind.bases]


def families(modules: list[Module]) -> dict[str, str]:
    """For each class's name, one that it shares with every class that it is related to."""
    kinds = [node for each in modules for node in each.nodes if isinstance(node, ast.ClassDef)]
    family = {kind.name: kind.name for kind in kinds}
    for kind in kinds:
        joined = {family[name] for name in (kind.name, *base_names(kind)) if name in family}
        family = {name: min(joined) if old in joined else old for name, old in family.items()}
    return family


def members_of(kind: ast.ClassDef) -> set[str]:
    attributes = (node for node in ast.walk(kind) if isinstance(node, ast.Attribute))
    return names_bound_in(kind) | {node.attr for node in attributes if is_on_self(node)}


def _words(*nodes: ast.AST) -> set[str]:
    return {word for text in texts_in(*nodes) for word in re.findall(r"\w+", text)}


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """Without docstrings and annotations, which MicroPython drops."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    yield node
    hint = getattr(node, "annotation", getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child is not hint:
            yield from _running(child)


def _kept_by(node: ast.AST, module: Module, program: Program) -> set[str]:
    match node:
        case ast.Constant():
            return _words(node)
        case ast.JoinedStr():
            return set(re.findall(r"\w+", ast.unparse(node)))
        case ast.Attribute(attr=name) if not (name.startswith("_") and is_on_self(node)):
            return {name}
        case ast.keyword(str(name)):
            return {name}
        case ast.FunctionDef() if "asm_" in "".join(map(ast.unparse, node.decorator_list)):
            inside = (ast.unparse(each) for each in (node.args, *node.body))
            return set(re.findall(r"\w+", " ".join(inside)))  # mnemonics and registers
        case ast.ClassDef():  # its name is printed
            return {node.name} | {name for name in names_bound_in(node) if name[0] != "_"}
        case ast.Import():
            return set(re.findall(r"\w+", ast.unparse(node)))
        case ast.ImportFrom():
            origin = program.modules.get(module.origin(node))
            taken = {each.name for each in node.names}
            if origin:  # a private constant cannot be imported
                taken -= origin.globals - set(origin.const_lines)
            return taken | set(module.origin(node).split("."))
        case ast.Name(name) if node.lineno < module.const_lines.get(name, 0):
            return {name}
    return set()


def _never_given_a_value(module: Module) -> set[str]:
    """Such a name is built in, or is put there by something that knows its spelling."""
    names: set[str] = set()
    for statement in module.tree.body:
        for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            nodes = list(_running(part))
            given = {name for node in nodes for name in bound_by(node)}
            names |= {node.id for node in nodes if isinstance(node, ast.Name)} - given
    return names - module.globals


def _offered_by(module: Module, program: Program) -> set[str]:
    """What it defines for the public, or imports to pass it on."""
    if module.name not in program.public:
        return module.named_in_text & module.globals
    aliases = (alias for node in module.imports for alias in node.names)
    imported = {alias.asname or alias.name for alias in aliases if alias.asname != alias.name}
    return {name for name in module.globals - (imported & module.spelled) if name[0] != "_"}


def _public_parameters(modules: list[Module], offered: set[str]) -> set[str]:
    """Those of the functions that are `offered`, and of the classes that are related to one."""
    family = families(modules)
    offered = offered | {name for name in family if family[name] in map(family.get, offered)}
    outermost = (node for module in modules for node in in_scope(module.tree))
    names: set[str] = set()
    for node in outermost:
        if isinstance(node, ast.Lambda) or getattr(node, "name", "") in offered:
            for part in node.body if isinstance(node, ast.ClassDef) else [node]:
                if not re.match("_[^_]", getattr(part, "name", "")):
                    names.update(each.arg for each in ast.walk(part) if isinstance(each, ast.arg))
    return names


def _start_of_a_name(node: ast.AST) -> str:
    """Such as the `_do_` of `"_do_" + word`, `"_do_%s" % word` and their kin."""
    match node:
        case (
            ast.BinOp(ast.Constant(str(text)))
            | ast.JoinedStr([ast.Constant(str(text)), *_])
            | ast.Attribute(ast.Constant(str(text)), "format")
        ) if start := re.match(r"_\w*", text):
            return start[0]
    return ""


def _kept_for_classes(modules: list[Module], names: set[str]) -> set[str]:
    """Members that a foreign base may know, or whose name may be put together as it runs."""
    family = families(modules)
    members: dict[str, set[str]] = {each: set() for each in family.values()}
    starts: set[tuple[str, str]] = set()  # of names, in a family or anywhere
    loose: set[str] = set()  # used outside any class
    for module in modules:
        home: dict[ast.AST, str] = {}
        inside: set[ast.AST] = set()
        for kind in (node for node in module.nodes if isinstance(node, ast.ClassDef)):
            members[family[kind.name]] |= members_of(kind)
            if not all(name in family or name in _BUILT_IN for name in base_names(kind)):
                starts.add((family[kind.name], ""))
            inside.update(ast.walk(kind))
            for node in ast.walk(kind):
                match node:
                    case ast.Call(ast.Name("getattr" | "hasattr"), [ast.Name("self"), name, *_]):
                        home |= dict.fromkeys(ast.walk(name), family[kind.name])
        for node in module.nodes:
            if start := _start_of_a_name(node):
                starts.add((home.get(node, ""), start))
            elif isinstance(node, ast.Attribute) and node not in inside:
                loose.add(node.attr)
    return loose | {
        name for kin, start in starts for name in members.get(kin, names) if name.startswith(start)
    }


def private_names(program: Program) -> set[str]:
    modules = list(program.modules.values())
    names: set[str] = set()
    offered = {name for module in modules for name in _offered_by(module, program)}
    kept = _KNOWN_TO_THE_COMPILER | _BUILT_IN | offered | _public_parameters(modules, offered)
    for module in modules:
        names |= module.globals
        kept |= _never_given_a_value(module) | set(module.name.split("."))
        if module.is_script or module.reflects:
            kept |= set(re.findall(r"\w+", ast.unparse(module.tree)))
        for node in _running(module.tree):
            kept |= _kept_by(node, module, program)
            if isinstance(node, ast.ClassDef):
                names |= members_of(node)
            elif isinstance(node, ast.arg):
                names.add(node.arg)
    kept |= _kept_for_classes(modules, names)
    return {name for name in names - kept if not name.startswith("__")}
