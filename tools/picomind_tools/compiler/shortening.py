"""Gives private names short ones, such as `_7`, which are used again wherever they cannot meet.

A board keeps every name that it has ever loaded, at eight bytes more than its length.
"""

import ast
import collections
import itertools
from collections.abc import Iterable, Mapping

from picomind_tools.compiler.edits import respelled
from picomind_tools.compiler.modules import Module, in_scope, parsed
from picomind_tools.compiler.privacy import families, members_of


def _spelled_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Every name but those of attributes."""
    fields = ("id", "arg", "name", "asname")
    return {name for node in nodes for field in fields if (name := getattr(node, field, None))}


def _namespaces(modules: list[Module]) -> list[set[str]]:
    """The names of each module, of each function, and of each family of classes."""
    family = families(modules)
    of_family: dict[str, set[str]] = collections.defaultdict(set)
    spaces = []
    for module in modules:
        spaces.append(module.globals | _spelled_in(in_scope(module.tree)))
        for node in module.nodes:
            if isinstance(node, ast.ClassDef):
                of_family[family[node.name]] |= members_of(node) | _spelled_in(in_scope(node))
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                spaces.append(_spelled_in(ast.walk(node)))
    return spaces + list(of_family.values())


def _short_names(modules: list[Module], private: set[str]) -> dict[str, str]:
    # With an underscore, a constant is known only to the compiler.
    constants = {name for module in modules for name in module.const_lines}
    short = {name: "_0" + name for name in private & constants}
    spaces = _namespaces(modules)
    spelled = set().union(*spaces)
    for name in sorted(private & spelled - constants):
        taken = {short.get(other) for space in spaces if name in space for other in space}
        choices = (f"_{number}" for number in itertools.count())
        short[name] = next(each for each in choices if each not in taken and each not in spelled)
    return short


def shorten(sources: Mapping[str, bytes], private: set[str]) -> dict[str, bytes]:
    short = _short_names([parsed(path, source) for path, source in sources.items()], private)
    return {path: respelled(source, short) for path, source in sources.items()}
