"""Changes to a module's source that leave every line its number."""

import ast
import io
import itertools
import tokenize
from collections.abc import Mapping

Edit = tuple[ast.expr | ast.stmt, str]


def edited(source: bytes, edits: list[Edit]) -> bytes:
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


def respelled(source: bytes, names: Mapping[str, str]) -> bytes:
    """With `names` replaced wherever they stand, except in strings and comments."""
    if not names:
        return source
    lines = io.StringIO(source.decode(), newline=None).readlines()
    for token in reversed(list(tokenize.generate_tokens(iter(lines).__next__))):
        if token.type == tokenize.NAME and token.string in names:
            row, start = token.start
            line = lines[row - 1]
            lines[row - 1] = line[:start] + names[token.string] + line[token.end[1] :]
    return "".join(lines).encode()
