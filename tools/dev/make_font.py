"""Writes the firmware's fonts from their drawings. Run it from the top of the checkout."""

from pathlib import Path

DRAWING = Path("tools/dev/font.txt")
TABLE = Path("firmware/picomind/board/outputs/font.py")
SIGNS_DRAWING = Path("tools/dev/signs.txt")
SIGNS_TABLE = Path("firmware/picomind/ui/glyphs.py")
_A_LINE = 20

_HEAD = '''"""Written by tools/dev/make_font.py: five columns for each character, top row lowest."""

from picomind.native import const

FIRST = const({first})
ACCENTED = "{accented}"
"""These follow the last of ASCII."""
'''
_SIGNS_HEAD = '''"""Written by tools/dev/make_font.py: a byte for each column, top row lowest.

In LETTERS, each character is followed by its columns.
"""

'''


def _glyphs(drawing: str) -> dict[str, bytes]:
    glyphs: dict[str, bytes] = {}
    for block in drawing.strip().split("\n\n")[1:]:
        names, *rows = (line.split() for line in block.splitlines())
        for name, *lines in zip(names, *rows, strict=True):
            columns = zip(*lines, strict=True)
            glyphs[" " if name == "SP" else name] = bytes(
                sum(1 << row for row, dot in enumerate(column) if dot == "#") for column in columns
            )
    return glyphs


def _constant(name: str, data: bytes) -> str:
    pieces = (data[at : at + _A_LINE] for at in range(0, len(data), _A_LINE))
    lines = ['b"' + "".join(f"\\x{byte:02x}" for byte in piece) + '"' for piece in pieces]
    if len(lines) == 1:
        return f"{name} = {lines[0]}\n"
    return f"{name} = (\n" + "".join(f"    {line}\n" for line in lines) + ")\n"


def table(drawing: str) -> str:
    glyphs = _glyphs(drawing)
    data = b"".join(glyphs[name] for name in sorted(glyphs))
    accented = "".join(name for name in sorted(glyphs) if not name.isascii())
    return _HEAD.format(first=ord(min(glyphs)), accented=accented) + _constant("GLYPHS", data)


def signs_table(drawing: str) -> str:
    glyphs = _glyphs(drawing)
    letters = b"".join(name.encode() + glyphs[name] for name in glyphs if len(name) == 1)
    icons = (_constant(name.upper(), glyphs[name]) for name in glyphs if len(name) > 1)
    return _SIGNS_HEAD + _constant("LETTERS", letters + b"~") + "".join(icons)


if __name__ == "__main__":
    TABLE.write_text(table(DRAWING.read_text("utf-8")), "utf-8", newline="\n")
    SIGNS_TABLE.write_text(signs_table(SIGNS_DRAWING.read_text("utf-8")), "utf-8", newline="\n")
