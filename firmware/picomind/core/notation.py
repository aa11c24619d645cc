"""Codes and clues as people type and read them. These functions allocate."""

from picomind.core._input_errors import input_error
from picomind.core._memory import Borrowing
from picomind.core._message import Message, term
from picomind.core._spelling import COLOUR_NAMES as COLOUR_NAMES
from picomind.core._spelling import DIGITS as _DIGITS
from picomind.core._spelling import LETTERS as _LETTERS
from picomind.core._spelling import format_code as format_code
from picomind.core._text import key_name as key_name
from picomind.core._text import quoted as quoted
from picomind.core._text import split_words as split_words
from picomind.core.codes import PEG_BITS, exact_of, make_clue, misplaced_of
from picomind.core.rules import Rules

_INITIALS = "rgbymcwopl"


def format_clue(clue: int) -> str:
    return "%d exact, %d misplaced" % (exact_of(clue), misplaced_of(clue))


def parse_pegs(text: str, words: bool) -> "list[int]":
    """The pegs that `text` spells, however many there are."""
    pegs = []
    if words and max(text + " ") > "\x7f":  # typed words lose their accents, as those of a list do
        with Borrowing():
            from picomind.core._accents import unaccented
        text = unaccented(text)
    for word in split_words(text.replace("-", " ") if text.strip()[:1] != "-" else text):
        if not words and word in COLOUR_NAMES:
            pegs.append(COLOUR_NAMES.index(word))
            continue
        for char in word:
            peg = _LETTERS.find(char) if words else max(_DIGITS.find(char), _INITIALS.find(char))
            if peg < 0 and words:
                raise input_error("bad.letter", text=quoted(char))
            if peg < 0:
                raise input_error("bad.colour", text=quoted(word))
            pegs.append(peg)
    return pegs


def parse_code(text: str, rules: Rules) -> int:
    """A code from `0011`, `0 0 1 1`, `0,0,1,1`, `rrgg`, `red red green green`, or a word."""
    pegs = rules.symbols.read(text) if rules.symbols else parse_pegs(text, rules.words)
    if len(pegs) != rules.pegs:
        raise input_error(
            "bad.letters" if rules.words else "bad.pegs",
            text=quoted(text),
            count=len(pegs),
            pegs=rules.pegs,
        )
    code = 0
    for peg in pegs:
        if peg >= rules.colours:
            raise input_error(
                "bad.beyond",
                number=peg,
                colour=term("colour", COLOUR_NAMES[peg]),
                last=rules.colours - 1,
                initials=_INITIALS[: rules.colours],
            )
        code = code << PEG_BITS | peg
    if rules.allows(code):
        return code
    if rules.dictionary:
        raise input_error("bad.word", text=quoted(text))
    raise input_error("bad.letter-twice" if rules.words else "bad.colour-twice", text=quoted(text))


def parse_clue(text: str, rules: Rules) -> int:
    """A clue from `1 2`, `1,2`, `12`, `2-1`, `2 black 1 white`, `2B1W`, `2A1B`, `BBW` or `++-`."""
    words = split_words(text)
    if len(words) == 1 and len(words[0]) == 2:
        words = list(words[0])
    if len(words) == 2 and all(len(word) < 4 and not word.strip(_DIGITS) for word in words):
        exact, misplaced = int(words[0]), int(words[1])
    else:
        with Borrowing():
            from picomind.core._clue_text import counts
        exact, misplaced = counts(text, rules.pegs)
    if exact + misplaced > rules.pegs:
        raise input_error("bad.sum", exact=exact, misplaced=misplaced, pegs=rules.pegs)
    clue = make_clue(exact, misplaced)
    if not rules.allows_clue(clue):
        raise input_error("bad.lone", exact=exact)
    return clue


def parse_choice(text: str, what: "str | Message", choices: "tuple[str, ...]") -> str:
    if key_name(text) not in choices:
        raise input_error("bad.choice", what=what, choices=choices, text=quoted(text))
    return key_name(text)


def parse_number(text: str, what: "str | Message", low: int, high: int) -> int:
    text = text.strip()
    if not text or len(text) > 10 or text.strip(_DIGITS) or not low <= int(text) <= high:
        raise input_error("bad.number", what=what, low=low, high=high, text=quoted(text))
    return int(text)


def parse_switch(text: str, what: "str | Message") -> bool:
    if key_name(text) not in ("yes", "on", "true", "1", "no", "off", "false", "0"):
        raise input_error("bad.switch", what=what, text=quoted(text))
    return key_name(text) in ("yes", "on", "true", "1")
