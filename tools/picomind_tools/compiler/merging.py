"""Merges each group of modules into its last, the *host*.

Every module costs a board a dictionary, a table of names, three names of its own and a search.
The others of a group become stubs, which fetch their names from the host. The firmware imports
from the host instead, so a stub is loaded only if a script asks for it.
"""

import ast
import builtins
import dataclasses
from collections.abc import Iterator

from picomind_tools.compiler.edits import Edit, edited, respelled
from picomind_tools.compiler.grouping import Grouping
from picomind_tools.compiler.modules import PACKAGE, Module, names_bound_in
from picomind_tools.compiler.privacy import members_of
from picomind_tools.compiler.program import Program

_OFTEN_CALLED = ("abs", "bool", "len", "max", "min", "range")
"""A built-in is first sought among the globals, which is slow if they are many."""
_FETCH = "try:\n    from {host} import {name}\nexcept ImportError:\n    pass\n"

Origins = list[tuple[int, str]]
"""For each part of a merged module: the lines before it, and the path of its source."""


@dataclasses.dataclass(frozen=True)
class Merged:
    sources: dict[str, bytes]
    origins: dict[str, Origins]
    private: set[str]


def _own_names(module: Module, program: Program, private: set[str], is_host: bool) -> set[str]:
    """The globals that only this module spells. Its stub can hold the numbers among them."""
    names = module.globals & private
    if not is_host:
        uses = [node for node in module.nodes if isinstance(node, ast.Name)]
        early = {node.id for node in uses if node.lineno < module.const_lines.get(node.id, 0)}
        names |= module.constants.keys() - early
    for node in module.nodes:
        match node:
            case ast.ClassDef():
                names -= members_of(node)
            case ast.alias(name) | ast.Attribute(attr=name) | ast.keyword(name) | ast.arg(name):
                names.discard(name)
    return {name for name in names if not program.is_taken(module, name)}


def _meanings(module: Module) -> dict[str, str]:
    """What each name that it may look up among its globals stands for."""
    meanings = {name: "built in" for name in module.spelled if hasattr(builtins, name)}
    meanings |= {name: f"{module.name}.{name}" for name in module.globals}
    for node in module.tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            rest = ast.Module([each for each in module.tree.body if each is not node], [])
            for alias in node.names:
                name = alias.asname or alias.name
                if module.bindings[name] == 1 or name not in names_bound_in(rest):
                    origin = module.origin(node) if isinstance(node, ast.ImportFrom) else ""
                    meanings[name] = f"{origin}.{alias.name}"
    return meanings


def _first_clash(group: list[Module], own: dict[str, set[str]]) -> str:
    """A module to which some name would no longer mean the same, if there is one."""
    meant: dict[str, str] = {}
    passed_on: dict[str, str] = {}
    constants: set[str] = set()
    for module in group:
        for name, meaning in _meanings(module).items():
            meaning = passed_on[f"{module.name}.{name}"] = passed_on.get(meaning, meaning)
            if name not in own[module.name] and meant.setdefault(name, meaning) != meaning:
                return module.name
        if constants & module.spelled - own[module.name]:
            return module.name
        constants |= module.const_lines.keys() - own[module.name]
    return ""


def _settle(program: Program, private: set[str]) -> tuple[list[list[Module]], dict[str, set[str]]]:
    """The groups in which nothing clashes, and each member's own names."""
    grouping = Grouping(program)
    while True:
        groups = grouping.groups()
        own = {
            module.name: _own_names(module, program, private, module is group[-1])
            for group in groups
            for module in group
        }
        clashes = {_first_clash(group, own) for group in groups} - {""}
        if not clashes:
            return groups, own
        grouping.apart |= clashes


def _gathered(module: Module, hosts: dict[str, str]) -> list[ast.ImportFrom]:
    """Its plain imports from outside its group, which the group makes once for all members."""
    return [
        node
        for node in module.imports
        if module.name in hosts
        and node in module.tree.body
        and hosts.get(module.origin(node)) != hosts[module.name]
        and all(not each.asname and module.bindings[each.name] == 1 for each in node.names)
    ]


def _redirected(module: Module, hosts: dict[str, str]) -> Iterator[Edit]:
    """Its imports, and what it says of itself, now that modules have moved to `hosts`."""
    home = hosts.get(module.name, module.name)
    gathered = _gathered(module, hosts)
    for node in module.imports:
        origin = hosts.get(module.origin(node), module.origin(node))
        if node in gathered:
            yield node, "pass"
        elif origin == home and node in module.tree.body:
            renamed = (each for each in node.names if each.asname not in (None, each.name))
            yield node, "; ".join(f"{each.asname} = {each.name}" for each in renamed) or "pass"
        elif origin != node.module or node.level:
            yield node, ast.unparse(ast.ImportFrom(origin, node.names, 0))
    values = {"__name__": repr(module.name)} if home != module.name else {}
    if module.name != PACKAGE:  # as if it were a loose file, beside the books
        within = "/" + module.path.partition("/")[2].removesuffix(".py") + ".mpy"
        values["__file__"] = f"__import__({PACKAGE!r}).__file__.rsplit('/', 1)[0] + {within!r}"
    for name in (node for node in module.nodes if isinstance(node, ast.Name)):
        if name.id in values and not (module.bindings[name.id] or module.has_f_string):
            yield name, f"({values[name.id]})"


def _stub(module: Module, host: str, hidden: set[str], own: set[str]) -> bytes:
    """A name may be missing, if the module gave it a value only on some condition."""
    numbers = {name: value for name, value in module.constants.items() if name in own - hidden}
    lines = [f"{name} = {value}\n" for name, value in numbers.items()]
    lines += [_FETCH.format(host=host, name=name) for name in sorted(module.globals - hidden - own)]
    return "".join(lines).encode()


def _preamble(group: list[Module], hosts: dict[str, str]) -> bytes:
    """One import for each origin, as on a Pico even a repeated one takes half a millisecond."""
    taken: dict[str, dict[str, None]] = {}
    for module in group:
        for node in _gathered(module, hosts):
            origin = hosts.get(module.origin(node), module.origin(node))
            taken.setdefault(origin, {}).update(dict.fromkeys(each.name for each in node.names))
    lines = [f"from {origin} import {', '.join(names)}\n" for origin, names in taken.items()]
    spelled = {name for module in group for name in module.spelled}
    lines += [f"{name} = {name}\n" for name in _OFTEN_CALLED if name in spelled]
    return "".join(lines).encode()


def merge(program: Program, private: set[str]) -> Merged:
    """The package's modules, by their paths, without the scripts."""
    groups, own = _settle(program, private)
    hosts = {module.name: group[-1].name for group in groups for module in group}
    modules = [module for module in program.modules.values() if not module.is_script]
    sources = {each.path: edited(each.source, list(_redirected(each, hosts))) for each in modules}
    merged = Merged(sources, {}, set(private))
    for group in groups:
        host = group[-1]
        text = _preamble(group, hosts)
        for number, module in enumerate(group):
            unique = {name: f"_{number}_{name}" for name in own[module.name]}
            merged.private.update(unique.values())
            merged.origins.setdefault(host.path, []).append((len(text.splitlines()), module.path))
            text += respelled(sources[module.path], unique) + b"\n"
            sources[module.path] = _stub(module, host.name, private, own[module.name])
        sources[host.path] = text
    return merged
