"""The library's word lists: some words, or the path of a plain file of them."""

import io

from picomind.core.codes import PEG_BITS
from picomind.core.dictionary import MAX_WORDS, Dictionary, pack_dictionary
from picomind.core.notation import parse_pegs
from picomind.text.errors import InputError
from picomind.text.words import split_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_BYTES = 32 << 20
_REMEMBERED = 2
_read: "dict[tuple[str, int], list[int]]" = {}  # a lesson names the same lists in every call


def _text_of(source: "Any", name: str) -> str:
    if not (isinstance(source, str) or hasattr(source, "__fspath__")):
        try:
            return "\n".join(source)
        except TypeError:
            raise InputError("%s is a list of words, or the path of a file" % name)
    try:
        with open(source, "rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise InputError("the %s %s is over 32 MB; shorten it" % (name, source))
        if b"\0" not in data:
            return str(data, "utf-8").replace("\ufeff", "")
    except OSError:
        raise InputError("the %s %s cannot be read; check its path" % (name, source))
    except UnicodeError:
        pass
    raise InputError("the %s %s is not text in UTF-8; save it as that" % (name, source))


def _code_of(word: str, letters: int) -> "int | None":
    """A word with anything but letters, such as an apostrophe, has none."""
    if len(word) > 2 * letters or "-" in word or split_words(word) != [word.lower()]:
        return None
    try:
        pegs = parse_pegs(word, True)
    except InputError:
        return None
    code = 0
    for peg in pegs:
        code = code << PEG_BITS | peg
    return code if len(pegs) == letters else None


def words_in(source: "Any", letters: "int | None", name: str) -> "tuple[int, list[int]]":
    """The length, and the codes of the words of that length. It is 5, unless all have 6."""
    text = _text_of(source, name)
    words = [word.strip("\"'[]") for word in text.replace(",", " ").replace(";", " ").split()]
    length = letters or (6 if {len(word) for word in words} == {6} else 5)
    if (text, length) not in _read:
        if len(_read) >= _REMEMBERED:
            _read.clear()
        codes = {_code_of(word, length) for word in words}
        _read[text, length] = [code for code in codes if code is not None]
    count = len(_read[text, length])
    if not 0 < count <= MAX_WORDS:
        raise InputError(
            "the %s has %d words of %d letters; give 1 to %d" % (name, count, length, MAX_WORDS)
        )
    return length, _read[text, length]


def packed(codes: "list[int]", letters: int) -> Dictionary:
    return Dictionary(io.BytesIO(pack_dictionary(codes, letters)))
