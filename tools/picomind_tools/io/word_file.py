"""The one reader of a file of words, for the commands and the library."""

import contextlib
import io
import itertools
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from picomind.library.naming import as_option
from picomind.library.word_lists import ACCENTS, WordList
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice
from picomind_tools.io.errors import printable, read_input
from picomind_tools.io.progress import working
from picomind_tools.io.text import encoding_of
from picomind_tools.io.word_table import HEADINGS, words_of_table

MAX_BYTES = 32 * 1024 * 1024

_SAMPLE_BYTES = 1 << 20
_NOT_ASCII = bytes(range(128, 256))
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_NOT_WESTERN = re.compile(rb"[\xc0-\xff]{4}|[a-z][\x80-\x84\x86-\x8f\xa1-\xac\xb1\xb3\xb9][a-z]")
"""Four accents in a row, or a sign within a word: what other code pages look like in that one."""
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_COMMENT = re.compile(r"(?<!\S)#.*")
_JSON = re.compile(r'\s*(?:\[\s*[\[{"]|\{\s*")')
_LIST_IN_PROGRAM = re.compile(r"""(?m)(?:^|[=:(]|default)[ \t]*[\[({]\s{0,200}["']""")
_QUOTED = re.compile(r"""(["'])(.{0,200}?)\1(\s*:\s*\[)?""")
_WORD_KEYS = (*HEADINGS, "text", "name")


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)


def _entries(value: object, words: WordList, column: str | None, is_record: bool) -> list[str]:
    """The words in JSON: a record has one, and a mapping has them as its keys or as its values."""
    if isinstance(value, list):
        return [entry for member in value for entry in _entries(member, words, column, True)]
    if not isinstance(value, dict):
        return list(_strings(value))
    members = {key.lower(): member for key, member in value.items()}
    named = [members[key] for key in ([column.lower()] if column else _WORD_KEYS) if key in members]
    if named and (is_record or isinstance(named[0], list)) and any(_strings(named[0])):
        return _entries(named[0], words, None, False)
    if is_record and (keys := [key for key, each in value.items() if isinstance(each, str)]):
        likely = [key for key in keys if words.could_be_word(value[key])]
        if len(likely) > 1:
            raise InputError(
                f"in {words.name}, the words could be {' or '.join(map(repr, likely))}; "
                f"add {words.naming('column', likely[0])}, or the other"
            )
        return [value[(likely or keys)[0]]]
    inside = [entry for each in value.values() for entry in _entries(each, words, column, False)]
    return max(inside, list(value), key=lambda entries: sum(map(words.could_be_word, set(entries))))


def _words_of_json(text: str, words: WordList, column: str | None) -> list[str] | None:
    """It may also have a value on each line. None if it is something else."""
    for source in (text, f"[{','.join(filter(str.strip, text.splitlines()))}]"):
        with contextlib.suppress(json.JSONDecodeError, RecursionError):
            data = json.loads(source)
            entries = _entries(data, words, column, False)
            words.drop("other strings", (Counter(_strings(data)) - Counter(entries)).total())
            return entries
    return None


def _words_of_program(lines: Iterable[str], words: WordList) -> Iterator[str]:
    for line in lines:
        found = _QUOTED.findall(line)
        words.drop("with no quoted word", bool(line.strip() and not found))
        yield from (string for _, string, names_a_list in found if not names_a_list)


def _lines(file: BinaryIO, words: WordList) -> Iterator[str]:
    sample = file.read(_SAMPLE_BYTES)
    file.seek(0)
    whole_characters = sample.rstrip(_NOT_ASCII) if len(sample) == _SAMPLE_BYTES else sample
    encoding = encoding_of(whole_characters)
    if encoding == "cp1252" and _NOT_WESTERN.search(sample):
        raise InputError(f"{words.name} is in neither UTF-8 nor Windows-1252; save it as UTF-8")
    try:
        for line in io.TextIOWrapper(file, encoding):
            if _CONTROL.search(line):
                raise UnicodeError
            yield line if line.isascii() and "\x1a" not in line else _INVISIBLE.sub("", line)
    except UnicodeError:
        raise InputError(
            f"{words.name} is not a text file; unpack it, or save it as text in UTF-8"
        ) from None


def version_of(path: str | Path) -> object:
    """Something that changes whenever the file does."""
    try:
        status = os.stat(path)
    except OSError as error:
        raise InputError(
            f"the word list {path} cannot be read: {error.strerror}; check the path"
        ) from None
    return os.path.abspath(path), status.st_mtime_ns, status.st_size


def _opened(path: Path) -> BinaryIO:
    """A pipe is read whole, and so is what will be refused."""
    if os.access(path, os.R_OK) and path.is_file() and path.stat().st_size <= MAX_BYTES:
        return path.open("rb")
    return io.BytesIO(read_input(path, "word list", MAX_BYTES))


def read_words(words: WordList, path: str | Path, column: object = None) -> None:
    """Give `words` the file's entries. Of JSON all is held in memory; of the rest, a line."""
    column = None if column is None else str(column).strip()
    with _opened(Path(path)) as file:
        rest = _lines(file, words)
        first = list(itertools.islice(rest, 200))
        start, lines = "".join(first), itertools.chain(first, rest)
        entries: Iterable[str] | None = None
        if _JSON.match(start):
            text = "".join(lines)
            entries, lines = _words_of_json(text, words, column), itertools.chain(text.splitlines())
        if entries is None and _LIST_IN_PROGRAM.search(_COMMENT.sub("", start)):
            entries = _words_of_program(lines, words)
        for entry in words_of_table(lines, words, column) if entries is None else entries:
            words.add(entry.strip())


def word_list(
    path: Path,
    letters: int | None,
    column: str | None = None,
    accents: str | None = None,
    must_choose: bool = False,
) -> WordList:
    """For a command. One line on standard error says what was kept."""
    keeps = accents is not None and parse_choice(accents, "--accents", ACCENTS) == "keep"
    words = WordList(f"the word list {path}", letters, keeps, as_option)
    with working("Reading the word list"):
        read_words(words, path, column)
    words.finish(must_choose and accents is None)
    count = f"{len(words.words)} word{'s' * (len(words.words) > 1)}"
    print(printable(f"Kept {count} of {words.letters} letters{words.reasons()}."), file=sys.stderr)
    return words


def pack_word_list(path: Path, letters: int, column: str | None = None) -> bytes:
    """As a handheld stores it."""
    file: io.BytesIO = word_list(path, letters, column).rules().dictionary.file  # type: ignore[union-attr]
    return file.getvalue()
