"""Checks the library's keywords, and makes rules of them. Each error names its argument."""

from picomind.core.rules import ALPHABET, POSITIONAL, Rules
from picomind.core.symbols import Symbols
from picomind.library.word_lists import packed, words_in
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYWORDS = "pegs colours repeats letters symbols dictionary guess_list clues"
_CLUES = ("counts", POSITIONAL)


def is_whole(number: "Any") -> bool:
    try:
        return not isinstance(number, bool) and bool(int(number) == number)
    except (TypeError, ValueError, OverflowError):
        return False


def _number(given: "dict[str, Any]", name: str, usual: "int | None") -> "Any":
    value = given.get(name)
    if value is not None and not is_whole(value):
        raise InputError("%s is a whole number, not %r" % (name, value))
    return usual if value is None else int(value)


def _word_rules(given: "dict[str, Any]", repeats: bool) -> Rules:
    if given.get("symbols") is not None or given.get("colours") is not None:
        raise InputError("words have no colours or symbols; leave those out")
    letters = _number(given, "letters", None)
    if given.get("dictionary") is None:
        return Rules(letters, ALPHABET, repeats)
    letters, codes = words_in(given["dictionary"], letters, "dictionary")
    return Rules(letters, ALPHABET, repeats, None, packed(codes, letters))


def read_rules(given: "dict[str, Any]") -> Rules:
    if "colors" in given:
        given.setdefault("colours", given.pop("colors"))
    for name in given:
        if name not in _KEYWORDS.split():
            raise InputError("%s is no keyword; use %s" % (name, ", ".join(_KEYWORDS.split())))
    repeats = given.get("repeats", True)
    if repeats not in (True, False):
        raise InputError("repeats is True or False, not %r" % (repeats,))
    if given.get("letters") is not None or given.get("dictionary") is not None:
        return _word_rules(given, bool(repeats))
    pegs, symbols = _number(given, "pegs", 4), given.get("symbols")
    if symbols is None:
        return Rules(pegs, _number(given, "colours", 6), bool(repeats))
    if not (isinstance(symbols, (str, list, tuple)) or hasattr(symbols, "__iter__")):
        raise InputError("symbols is a string such as '123456', or a list, not %r" % (symbols,))
    named = Symbols(symbols)
    colours = _number(given, "colours", len(named.names))
    if colours != len(named.names):
        raise InputError("there are %d symbols but %d colours" % (len(named.names), colours))
    return named.attach(Rules(pegs, colours, bool(repeats)))


def is_positional(given: "dict[str, Any]") -> bool:
    clues = given.get("clues") or _CLUES[0]
    if clues not in _CLUES:
        raise InputError("clues is %r or %r, not %r" % (_CLUES[0], _CLUES[1], clues))
    if clues != POSITIONAL and given.get("guess_list") is not None:
        raise InputError("guess_list is for clues=%r" % POSITIONAL)
    return clues == POSITIONAL


def other_guesses(given: "dict[str, Any]", rules: Rules) -> "list[int]":
    if given.get("guess_list") is None:
        return []
    if not rules.dictionary:
        raise InputError("guess_list adds to a dictionary; give that too")
    return words_in(given["guess_list"], rules.pegs, "guess_list")[1]
