"""Writes the table by which a Pico drops accents. Run it from the top of the checkout."""

import unicodedata
from collections import defaultdict
from itertools import chain
from pathlib import Path

TABLE = Path("firmware/picomind/text/accents.py")
# Latin letters, ligatures and full-width letters
BLOCKS = (range(0xAA, 0x250), range(0x1E00, 0x1F00), range(0xFB00, 0xFB07), range(0xFF21, 0xFF5B))
_SOURCE = '''"""Written by tools/dev/make_accents.py. It turns a typed é into e, and so on."""

# Each word is some letters, a colon, and the accented letters that stand for them.
_TABLE = (
%s)


def _plain(char: str) -> str:
    if "\\u0300" <= char <= "\\u036f":  # an accent typed apart from its letter
        return ""
    at = _TABLE.find(char) if char > "\\x7f" else -1
    return char if at < 0 else _TABLE[_TABLE.rfind(" ", 0, at) + 1 : _TABLE.rfind(":", 0, at)]


def unaccented(text: str) -> str:
    return "".join(_plain(char) for char in text)
'''
_LINE = 80
# Letters that Unicode does not decompose.
_SPELLED_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)


def unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).casefold().translate(_SPELLED_OUT)
    return "".join(char for char in parts if not unicodedata.combining(char))


def table() -> str:
    groups = defaultdict(list)
    for char in map(chr, chain(*BLOCKS)):
        if (letters := unaccented(char)).isascii() and letters.isalpha():
            groups[letters].append(char)
    text = " ".join(f"{letters}:{''.join(chars)}" for letters, chars in sorted(groups.items()))
    lines = (text[at : at + _LINE] for at in range(0, len(text), _LINE))
    return _SOURCE % "".join(f'    "{line}"\n' for line in lines)


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8", newline="\n")
