"""Codes and clues as people type and read them. These functions allocate."""

from picomind.core._memory import Borrowing
from picomind.core._text import quoted as quoted
from picomind.core._text import split_words as split_words
from picomind.core.codes import PEG_BITS, exact_of, make_clue, misplaced_of, peg_at
from picomind.core.errors import InputError
from picomind.core.rules import Rules

COLOUR_NAMES = (
    "red",
    "green",
    "blue",
    "yellow",
    "magenta",
    "cyan",
    "white",
    "orange",
    "pink",
    "lime",
)
_DIGITS = "0123456789"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_INITIALS = "rgbymcwopl"


def format_code(code: int, rules: Rules) -> str:
    if rules.symbols:
        return str(rules.symbols.spell(code, rules.pegs))
    symbols = _LETTERS if rules.words else _DIGITS
    return "".join(symbols[peg_at(code, index, rules.pegs)] for index in range(rules.pegs))


def format_clue(clue: int) -> str:
    return "%d exact, %d misplaced" % (exact_of(clue), misplaced_of(clue))


def parse_pegs(text: str, words: bool) -> "list[int]":
    """The pegs that `text` spells, however many there are."""
    pegs = []
    if words and max(text + " ") > "\x7f":  # typed words lose their accents, as those of a list do
        with Borrowing():
            from picomind.core._folding import folded
        text = folded(text)
    for word in split_words(text.replace("-", " ") if text.strip()[:1] != "-" else text):
        if not words and word in COLOUR_NAMES:
            pegs.append(COLOUR_NAMES.index(word))
            continue
        for char in word:
            peg = _LETTERS.find(char) if words else max(_DIGITS.find(char), _INITIALS.find(char))
            if peg < 0 and words:
                raise InputError("%s is not a letter; use a to z" % quoted(char))
            if peg < 0:
                raise InputError(
                    "%s is not a colour; use digits from 0, initials (rgby) or names (red green)"
                    % quoted(word)
                )
            pegs.append(peg)
    return pegs


def parse_code(text: str, rules: Rules) -> int:
    """A code from `0011`, `0 0 1 1`, `0,0,1,1`, `rrgg`, `red red green green`, or a word."""
    pegs = rules.symbols.read(text) if rules.symbols else parse_pegs(text, rules.words)
    unit = "letter" if rules.words else "peg"
    if len(pegs) != rules.pegs:
        raise InputError(
            "%s has %d %s%s; this game needs %d"
            % (quoted(text), len(pegs), unit, "" if len(pegs) == 1 else "s", rules.pegs)
        )
    code = 0
    for peg in pegs:
        if peg >= rules.colours:
            raise InputError(
                "colour %d (%s) is not in this game; use 0 to %d (%s)"
                % (peg, COLOUR_NAMES[peg], rules.colours - 1, _INITIALS[: rules.colours])
            )
        code = code << PEG_BITS | peg
    if rules.allows(code):
        return code
    if rules.dictionary:
        raise InputError("%s is not in the dictionary; try another word" % quoted(text))
    raise InputError(
        "%s repeats a %s; this game has no repeats"
        % (quoted(text), "letter" if rules.words else "colour")
    )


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
        raise InputError(
            "%d exact and %d misplaced make more than the %d pegs; count each peg once"
            % (exact, misplaced, rules.pegs)
        )
    clue = make_clue(exact, misplaced)
    if not rules.allows_clue(clue):
        raise InputError(
            "%d exact and 1 misplaced cannot happen: that peg has no other place; count again"
            % exact
        )
    return clue


def key_name(text: str) -> str:
    """A name in the project's spelling: lower case, hyphens between its words, "colour"."""
    return "-".join(text.lower().replace("_", " ").replace("-", " ").split()).replace(
        "color", "colour"
    )


def parse_choice(text: str, what: str, choices: "tuple[str, ...]") -> str:
    if key_name(text) not in choices:
        raise InputError("%s is one of %s, not %s" % (what, ", ".join(choices), quoted(text)))
    return key_name(text)


def parse_number(text: str, what: str, low: int, high: int) -> int:
    text = text.strip()
    if not text or len(text) > 10 or text.strip(_DIGITS) or not low <= int(text) <= high:
        raise InputError("%s is a number from %d to %d, not %s" % (what, low, high, quoted(text)))
    return int(text)


def parse_switch(text: str, what: str) -> bool:
    if key_name(text) not in ("yes", "on", "true", "1", "no", "off", "false", "0"):
        raise InputError("%s is yes or no, not %s" % (what, quoted(text)))
    return key_name(text) in ("yes", "on", "true", "1")
