"""Every public Python name, read from the source, so that modules for a Pico alone count too."""

import ast
import importlib.util
from pathlib import Path

PACKAGES = ("picomind", "picomind_sim", "picomind_tools")
SIMULATOR = "picomind_sim.Simulator"


def _public(name):
    return not name.startswith("_") or name in ("__init__", "__version__")


def _parameters(function):
    """Each as `name` or `name=default`; those after `*` are keywords."""
    for argument in ast.walk(function.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return ast.unparse(function.args)


def _assigned(node):
    """The names and attributes that a statement sets."""
    if isinstance(node, ast.Assign | ast.AnnAssign):
        for target in getattr(node, "targets", None) or [node.target]:
            yield from getattr(target, "elts", [target])


def _members(body, prefix, attributes=False):
    """Functions map to their parameters, and everything else to None."""
    for node in body:
        if isinstance(node, ast.ClassDef) and _public(node.name):
            yield prefix + node.name, None
            yield from _members(node.body, f"{prefix}{node.name}.", True)
        elif isinstance(node, ast.FunctionDef):
            if _public(node.name):
                is_property = "property" in map(ast.unparse, node.decorator_list)
                yield prefix + node.name, None if is_property else _parameters(node)
            for target in (each for inner in ast.walk(node) for each in _assigned(inner)):
                owner, _, name = ast.unparse(target).partition(".")
                if attributes and owner == "self" and name.isidentifier() and _public(name):
                    yield prefix + name, None
        elif isinstance(node, ast.ImportFrom):
            for name in (each.name for each in node.names if each.asname == each.name):
                origin = _parse(importlib.util.find_spec(node.module).origin)
                yield prefix + name, dict(_members(origin, "")).get(name)
        else:
            for target in _assigned(node):
                name = ast.unparse(target)
                if name.isidentifier() and _public(name) and name != "TYPE_CHECKING":
                    yield prefix + name, None


def public_names():
    from picomind_sim import Simulator

    names = {}
    for package in PACKAGES:
        root = Path(importlib.util.find_spec(package).origin).parent
        for path in sorted(root.rglob("*.py")):
            parts = path.relative_to(root.parent).with_suffix("").parts
            if all(map(_public, parts)):
                module = ".".join(parts).removesuffix(".__init__")
                names |= {module: None, **dict(_members(_parse(path), module + "."))}
    for part in reversed(Simulator.__mro__[:-1]):
        path = importlib.util.find_spec(part.__module__).origin
        [node] = [each for each in _parse(path) if getattr(each, "name", "") == part.__name__]
        names |= {SIMULATOR: None, **dict(_members(node.body, SIMULATOR + ".", True))}
    return names


def _parse(path):
    return ast.parse(Path(path).read_text("utf-8")).body
