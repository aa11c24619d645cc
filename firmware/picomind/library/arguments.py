"""Checks the library's keywords, and makes rules of them. Each error names its argument."""

from picomind.core.plain_values import code_text
from picomind.core.rules import ALPHABET, MAX_COLOURS, MAX_LISTED, POSITIONAL, Rules
from picomind.core.symbols import Symbols
from picomind.library.naming import as_keyword
from picomind.text.errors import InputError, input_error
from picomind.text.parsing import parse_choice
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.library.naming import Naming
    from picomind.library.word_lists import WordList

_KEYWORDS = "pegs colours repeats letters preset symbols dictionary guess_list column accents clues"
_KEYWORDS += " clue_style hard"
_CLUES = ("counts", POSITIONAL)
_REMEMBERED = 2
_lists: "dict[object, WordList]" = {}  # a lesson names the same ones in every call


def _is_whole(number: "Any") -> bool:
    try:
        return not isinstance(number, bool) and bool(int(number) == number)
    except (TypeError, ValueError, OverflowError):
        return False


def _number(given: "dict[str, Any]", name: str, usual: "int | None") -> "Any":
    value = given.get(name)
    if value is not None and not _is_whole(value):
        raise InputError("%s is a whole number, not %r" % (name, value))
    return usual if value is None else int(value)


def _switch(given: "dict[str, Any]", name: str, usual: bool) -> bool:
    value = given.get(name, usual)
    if value not in (True, False):
        raise InputError("%s is True or False, not %r" % (name, value))
    return bool(value)


def _word_file() -> "Any":
    """The commands' reader, which needs a computer's Python."""
    try:
        return __import__("picomind_tools.io.word_file", None, None, ("read_words",))
    except ImportError:
        raise InputError("a path needs a computer's Python; give a list of words, or an open file")


def _word_list(given: "dict[str, Any]", name: str, letters: "int | None") -> "WordList":
    from picomind.library.word_lists import ACCENTS, WordList

    source, accents, column = given[name], given.get("accents"), given.get("column")
    keeps = accents is not None and parse_choice(str(accents), "accents", ACCENTS) == "keep"
    is_path = isinstance(source, str) or hasattr(source, "__fspath__")
    try:
        content = _word_file().version_of(source) if is_path else tuple(map(str.strip, source))
    except TypeError:
        raise InputError("%s is a list of words, or the path of a file" % name)
    key = content, letters, accents, column
    if key not in _lists:
        words = WordList("the " + name, letters, keeps, as_keyword)
        if is_path:
            _word_file().read_words(words, source, column)
        for entry in () if is_path else content:
            words.add(entry)
        words.finish(accents is None)
        if len(_lists) >= _REMEMBERED:
            _lists.clear()
        _lists[key] = words
    return _lists[key]


def _with_preset(given: "dict[str, Any]") -> Rules:
    from picomind.game.options import PRESETS, take_preset
    from picomind.game.setup import Setup

    if any(given.get(name) is not None for name in ("pegs", "colours", "letters")):
        raise InputError("preset sets the size; leave out pegs, colours and letters")
    setup = Setup()
    take_preset(setup, parse_choice(str(given["preset"]), "preset", PRESETS))
    given = dict(given, preset=None, repeats=_switch(given, "repeats", True) and setup.repeats)
    if setup.colours == ALPHABET:
        return _codes(dict(given, letters=setup.pegs))
    rules = _codes(dict(given, pegs=setup.pegs, colours=setup.colours))
    rules.digits = setup.digits
    return rules


def _codes(given: "dict[str, Any]") -> Rules:
    if given.get("preset") is not None:
        return _with_preset(given)
    repeats, symbols = _switch(given, "repeats", True), given.get("symbols")
    letters = _number(given, "letters", None)
    if letters is not None or given.get("dictionary") is not None:
        if symbols is not None or given.get("colours") is not None:
            raise InputError("words have no colours or symbols; leave those out")
        rules = Rules(5 if letters is None else letters, ALPHABET, repeats)
        if given.get("dictionary") is None:
            return rules
        return _word_list(given, "dictionary", letters).rules(repeats)
    pegs, colours = _number(given, "pegs", 4), _number(given, "colours", None)
    if colours is not None and colours > MAX_COLOURS:
        raise input_error("bad.colour-count", most=MAX_COLOURS, colours=colours)
    if symbols is None:
        return Rules(pegs, 6 if colours is None else colours, repeats)
    if not (isinstance(symbols, (str, list, tuple)) or hasattr(symbols, "__iter__")):
        raise InputError("symbols is a string such as '123456', or a list, not %r" % (symbols,))
    named = Symbols(symbols)
    if colours not in (None, len(named.names)):
        raise InputError("there are %d symbols but %d colours" % (len(named.names), colours))
    return named.attach(Rules(pegs, len(named.names), repeats))


def make_positional(rules: Rules, others: "WordList | None") -> None:
    rules.positional, rules.win = True, 3**rules.pegs - 1
    if others:
        rules.others = set(others.codes(rules.symbols))


def check_listable(rules: Rules, naming: "Naming") -> None:
    if rules.positional and not rules.listable:
        remedy = (
            "add a word list, with " + naming("dictionary")
            if rules.words
            else "choose a smaller game"
        )
        raise InputError("positional clues need at most %d codes; %s" % (MAX_LISTED, remedy))


def read_rules(given: "dict[str, Any]") -> Rules:
    if "colors" in given:
        given.setdefault("colours", given.pop("colors"))
    for name in given:
        if name not in _KEYWORDS.split():
            raise InputError("%s is no keyword; use %s" % (name, ", ".join(_KEYWORDS.split())))
    for name in ("guess_list", "column", "accents"):
        if given.get(name) is not None and given.get("dictionary") is None:
            raise InputError("%s is for a dictionary; give that too" % name)
    clues = given.get("clues") or _CLUES[0]
    if clues not in _CLUES:
        raise InputError("clues is %r or %r, not %r" % (_CLUES[0], _CLUES[1], clues))
    has_others = given.get("guess_list") is not None
    if has_others and clues != POSITIONAL:
        raise InputError("guess_list is for clues=%r" % POSITIONAL)
    rules = _codes(given)
    rules.hard = _switch(given, "hard", False)
    if clues == POSITIONAL:
        make_positional(rules, _word_list(given, "guess_list", rules.pegs) if has_others else None)
    return rules


def _clue_text(clue: "Any", rules: Rules) -> str:
    if isinstance(clue, str):
        return clue
    parts = list(clue) if isinstance(clue, (tuple, list)) or hasattr(clue, "__iter__") else []
    if rules.positional and parts:
        return " ".join(map(str, parts))
    if len(parts) == 2 and all(map(_is_whole, parts)):
        return "%d %d" % (parts[0], parts[1])
    form = "marks, such as 'gy---'" if rules.positional else "two whole numbers, such as (1, 2)"
    raise InputError("a clue is %s, not %s" % (form, quoted(repr(clue))[1:-1]))


def typed_rows(history: "Any", rules: Rules) -> "list[tuple[str, str]]":
    """As they would be typed."""
    try:
        given = [(guess, clue) for guess, clue in history]
    except (TypeError, ValueError):
        shown = quoted(repr(history))[1:-1]
        raise InputError("in the list history, a row is like ('0011', (1, 2)), not " + shown)
    return [(code_text(guess), _clue_text(clue, rules)) for guess, clue in given]
