"""Word lists as people find or save them, packed for the game."""

import dataclasses
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path

from picomind.core.codes import PEG_BITS
from picomind.core.dictionary import MAX_WORDS, pack_dictionary
from picomind.core.errors import InputError
from picomind_tools._errors import read_input
from picomind_tools._text import decode

MAX_BYTES = 32 * 1024 * 1024

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_COMMENT = re.compile(r"(?<!\S)#.*")
_HUNSPELL_TAIL = re.compile(r"(?:/|\s\w\w:\S).*")  # affix flags, or fields such as po:noun
_COLUMN_BREAK = re.compile(r"[\t,;|]")
_NUMBER = re.compile(r"[-+(]?\.?\d[\d.]*(?:[eE][-+]?\d+)?[%):]?")
_WRAPPING = "\"'\u2018\u2019\u201c\u201d[] "
# Letters that Unicode does not decompose.
_SPELLED_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)


@dataclasses.dataclass
class WordList:
    """The words that were kept, and how many entries were dropped for each reason."""

    words: set[str] = dataclasses.field(default_factory=set)
    dropped: Counter[str] = dataclasses.field(default_factory=Counter)

    def reasons(self) -> str:
        return ", ".join(f"{count} {reason}" for reason, count in self.dropped.most_common())


def fold(word: str) -> str:
    """Lower case, without accents, and with ligatures spelled out."""
    if word.isascii():
        return word.lower()
    parts = unicodedata.normalize("NFKD", word).casefold().translate(_SPELLED_OUT)
    return "".join(char for char in parts if not unicodedata.combining(char))


def _lines(text: str) -> list[str]:
    """Without comments, blank lines or a table's heading. A single line is a list of its own."""
    lines = _COMMENT.sub("", _INVISIBLE.sub("", "\n".join(text.splitlines()))).split("\n")
    lines = [line for line in map(str.strip, lines) if line]
    if len(lines) == 1:
        return re.split(r"[\s,;|]+", lines[0])
    if lines and len(_columns(lines[0])) > 1 and len(_columns(lines[1])) == 1:
        has_number = any(_NUMBER.fullmatch(part) for part in re.split(r"[\s,;|\"]+", lines[1]))
        return lines[has_number:]
    return lines


def _columns(line: str) -> list[str]:
    """The columns that hold more than numbers, without the numbers."""
    if line.isalpha():
        return [line]
    columns = (
        " ".join(part for part in column.strip(_WRAPPING).split() if not _NUMBER.fullmatch(part))
        for column in _COLUMN_BREAK.split(_HUNSPELL_TAIL.sub("", line))
    )
    return [column for column in columns if column]


def select(text: str, letters: int) -> WordList:
    """The distinct words of that many letters. Case never matters, so names are words too."""
    kept = WordList()
    for columns in filter(None, map(_columns, _lines(text))):
        word = fold(columns[0])
        if len(columns) > 1:
            kept.dropped["after the first on a line"] += len(columns) - 1
        if not (word.isascii() and word.isalpha()):
            kept.dropped["not made of a to z"] += 1
        elif len(word) != letters:
            kept.dropped["of another length"] += 1
        elif word in kept.words:
            kept.dropped["repeated"] += 1
        else:
            kept.words.add(word)
    return kept


def read_word_list(path: Path, letters: int) -> WordList:
    """What the file holds of words of that many letters, which may be none."""
    text = decode(read_input(path, "word list", MAX_BYTES))
    if _CONTROL.search(text):
        raise InputError(
            f"the word list {path} is not a text file; unpack it, or save it as plain text"
        )
    return select(text, letters)


def pack_word_list(path: Path, letters: int) -> bytes:
    """The packed dictionary. One line on standard error says what was kept."""
    kept = read_word_list(path, letters)
    dropped = f" (left out: {kept.reasons()})" if kept.dropped else ""
    count = len(kept.words)
    if not count:
        raise InputError(
            f"the word list {path} has no words of {letters} letters{dropped};"
            " give a text file with one word a line, or change --letters"
        )
    if count > MAX_WORDS:
        raise InputError(
            f"the word list {path} has {count} words of {letters} letters;"
            f" shorten it to {MAX_WORDS} or fewer"
        )
    plural = "" if count == 1 else "s"
    print(f"Kept {count} word{plural} of {letters} letters{dropped}.", file=sys.stderr)
    return pack_dictionary([_pack(word) for word in kept.words], letters)


def _pack(word: str) -> int:
    code = 0
    for letter in word:
        code = code << PEG_BITS | ord(letter) - ord("a")
    return code
