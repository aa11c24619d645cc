"""Leaves out of the source what a browser does not need."""

import ast
import contextlib
import functools
import re

_INDENTATION = re.compile(rb"(?m)^(?:    )+")


def _without_docstrings(source: bytes) -> bytes:
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            before, after = lines[first][: node.col_offset], lines[last - 1][node.end_col_offset :]
            lines[first:last] = [before + b"0" + after] + [b""] * (last - first - 1)
    return b"\n".join([*lines, b""])


@functools.cache
def thinned(source: bytes) -> bytes:
    """The same program, without docstrings and with less indentation. Lines keep their numbers."""
    with contextlib.suppress(SyntaxError):  # which whoever runs it then reports
        source = _without_docstrings(source)
        narrow = _INDENTATION.sub(lambda spaces: spaces[0][::4], source)
        if ast.dump(ast.parse(narrow)) == ast.dump(ast.parse(source)):  # a string may span lines
            return narrow
    return source
