"""Keeps the short strings of a module that is given back from outlasting it.

MicroPython makes a name of every string of up to ten bytes, and never frees a name. Within a
tuple a string stays an ordinary object, so `"home"` is written as `("home",)[0]`.
"""

import ast
from collections.abc import Container, Iterator

from picomind_tools.compiler.edits import Edit, edited
from picomind_tools.compiler.modules import Module, is_const

_LENGTHS = range(2, 11)  # a single character becomes a name whenever a string is iterated over


def _is_left_alone(node: ast.AST) -> bool:
    """Where a string costs nothing, or the compiler must see it for what it is."""
    match node:
        case ast.Expr(ast.Constant()) | ast.JoinedStr():
            return True
        case ast.FunctionDef(decorator_list=marks):
            return any(ast.unparse(mark) != "property" for mark in marks)
    return is_const(node)


def _edits(node: ast.AST, names: Container[str]) -> Iterator[Edit]:
    if _is_left_alone(node):
        return
    hint = getattr(node, "annotation", getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Constant(str(text)) if child is not hint and not isinstance(node, ast.Tuple):
                one_line = child.lineno == child.end_lineno
                if one_line and len(text.encode()) in _LENGTHS and text not in names:
                    yield child, f"({text!r},)[0]"
            case _ if child is not hint:
                yield from _edits(child, names)


def without_new_names(module: Module, names: Container[str]) -> bytes:
    """Its source. A string that is among `names` is on the board anyway."""
    return edited(module.source, list(_edits(module.tree, names)))
