"""Word lists as people find or save them, packed for the game."""

import contextlib
import dataclasses
import json
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from picomind.core.codes import PEG_BITS
from picomind.core.dictionary import MAX_WORDS, pack_dictionary
from picomind.text.errors import InputError
from picomind.text.words import quoted
from picomind_tools.io.errors import read_input
from picomind_tools.io.progress import working
from picomind_tools.io.text import decode

MAX_BYTES = 32 * 1024 * 1024

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_COMMENT = re.compile(r"(?<!\S)#.*")
_HUNSPELL_TAIL = re.compile(r"(?:/|\s\w\w:\S).*")  # affix flags, or fields such as po:noun
_COLUMN_BREAK = re.compile(r"[\t,;|]")
_NUMBER = re.compile(r"[-+(]?\.?\d[\d.]*(?:[eE][-+]?\d+)?[%):]?")
_LIST_IN_PROGRAM = re.compile(r"""(?m)(?:^|[=:(]|default)[ \t]*[\[({]\s{0,200}["']""")
_QUOTED = re.compile(r"""(["'])(.{0,200}?)\1(\s*:\s*\[)?""")
_WORD_KEYS = ("word", "words", "lemma", "text", "name")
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
    heading: str = ""

    def reasons(self) -> str:
        counts = [f"{count} {reason}" for reason, count in self.dropped.most_common()]
        return ", ".join([f"the heading {quoted(self.heading)}"] * bool(self.heading) + counts)

    def add(self, entry: str, letters: int) -> None:
        word = unaccented(entry)
        if not (word.isascii() and word.isalpha()):
            self.dropped["not made of a to z"] += 1
        elif len(word) != letters:
            self.dropped["of another length"] += 1
        elif word in self.words:
            self.dropped["repeated"] += 1
        else:
            self.words.add(word)


def unaccented(word: str) -> str:
    """Lower case, without accents, and with ligatures spelled out."""
    if word.isascii():
        return word.lower()
    parts = unicodedata.normalize("NFKD", word).casefold().translate(_SPELLED_OUT)
    return "".join(char for char in parts if not unicodedata.combining(char))


def _has_number(line: str) -> bool:
    return any(_NUMBER.fullmatch(part) for part in re.split(r"[\s,;|\"]+", line))


def _lines(text: str, kept: WordList) -> list[str]:
    """Without comments, blank lines or a table's heading. A single line is a list of its own."""
    whole = [line for line in map(str.strip, text.splitlines()) if line]
    lines = [line for line in (_COMMENT.sub("", line).strip() for line in whole) if line]
    kept.dropped["with only a comment"] += len(whole) - len(lines)
    if len(lines) == 1:
        return [part for part in re.split(r"[\s,;|]+", lines[0]) if part]
    if lines and len(_columns(lines[0])) > 1 and _has_number(lines[1]) > _has_number(lines[0]):
        heading = lines.pop(0)
        kept.heading = " ".join(heading.split())
        names = [name.strip(_WRAPPING).lower() for name in _COLUMN_BREAK.split(heading)]
        if "word" in names[1:]:  # that column goes first
            at = names.index("word")
            rows = map(_COLUMN_BREAK.split, lines)
            lines = ["\t".join([*row[at : at + 1], *row[:at], *row[at + 1 :]]) for row in rows]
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


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)


def _entries(value: object, letters: int, is_record: bool = False) -> list[str]:
    """The words in JSON: a record has one, and a mapping has them as its keys or as its values."""
    if isinstance(value, list):
        return [entry for member in value for entry in _entries(member, letters, True)]
    if not isinstance(value, dict):
        return list(_strings(value))
    named = [member for key, member in value.items() if key.lower() in _WORD_KEYS]
    if named and (is_record or isinstance(named[0], list)) and any(_strings(named[0])):
        return _entries(named[0], letters)
    if is_record and (texts := [member for member in value.values() if isinstance(member, str)]):
        return texts[:1]
    inside = [entry for member in value.values() for entry in _entries(member, letters)]
    return max(
        inside, list(value), key=lambda entries: sum(len(each) == letters for each in set(entries))
    )


def _from_json(text: str) -> object:
    """Also a value on each line. None if it is something else."""
    if text.lstrip()[:1] in ("[", "{"):
        for source in (text, f"[{','.join(filter(str.strip, text.splitlines()))}]"):
            with contextlib.suppress(ValueError, RecursionError):
                return json.loads(source)
    return None


def select(text: str, letters: int) -> WordList:
    """The distinct words of that many letters. Case never matters, so names are words too."""
    kept = WordList()
    text = _INVISIBLE.sub("", text)
    if (data := _from_json(text)) is not None:
        entries = _entries(data, letters)
        kept.dropped["other strings"] += (Counter(_strings(data)) - Counter(entries)).total()
    elif _LIST_IN_PROGRAM.search(_COMMENT.sub("", text)):
        entries = [string for _, string, names_list in _QUOTED.findall(text) if not names_list]
        unquoted = (line for line in text.splitlines() if line.strip() and not _QUOTED.search(line))
        kept.dropped["with no quoted word"] += sum(1 for _ in unquoted)
    else:
        entries = []
        for columns in map(_columns, _lines(text, kept)):
            entries += columns[:1]
            kept.dropped["after the first on a line"] += len(columns[1:])
            kept.dropped["without a word"] += not columns
    for entry in entries:
        kept.add(entry.strip(), letters)
    kept.dropped = +kept.dropped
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
    with working("Reading the word list"):
        kept = read_word_list(path, letters)
    dropped = f" (left out: {kept.reasons()})" if kept.reasons() else ""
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
