"""Codes and clues as people type and read them. These functions allocate."""

from picomind.core.codes import PEG_BITS, exact_of, make_clue, misplaced_of
from picomind.core.rules import Rules
from picomind.core.spelling import COLOUR_NAMES, DIGITS, LETTERS
from picomind.core.spelling import format_code as format_code
from picomind.text.errors import input_error
from picomind.text.message import term
from picomind.text.words import quoted, split_words

_INITIALS = "rgbymcwopl"


def format_clue(clue: int) -> str:
    return "%d exact, %d misplaced" % (exact_of(clue), misplaced_of(clue))


def parse_pegs(text: str, words: bool) -> "list[int]":
    """The pegs that `text` spells, however many there are."""
    pegs = []
    if words and max(text + " ") > "\x7f":  # typed words lose their accents, as those of a list do
        from picomind.text.accents import unaccented

        text = unaccented(text)
    for word in split_words(text.replace("-", " ") if text.strip()[:1] != "-" else text):
        if not words and word in COLOUR_NAMES:
            pegs.append(COLOUR_NAMES.index(word))
            continue
        for char in word:
            peg = LETTERS.find(char) if words else max(DIGITS.find(char), _INITIALS.find(char))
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
            colour = term("colour", COLOUR_NAMES[peg])
            raise input_error("bad.beyond", number=peg, colour=colour, last=rules.colours - 1)
        code = code << PEG_BITS | peg
    if rules.allows(code):
        return code
    if rules.dictionary:
        raise input_error("bad.word", text=quoted(text))
    raise input_error("bad.letter-twice" if rules.words else "bad.colour-twice", text=quoted(text))


def parse_clue(text: str, rules: Rules) -> int:
    """One by itself. `ClueReader` reads those of a game together."""
    from picomind.text.clues import ClueReader

    return checked_clue(ClueReader(rules.pegs).read(text, rules.words)[0], rules)


def checked_clue(counts: "tuple[int, int]", rules: Rules) -> int:
    """From exact and misplaced, if they can happen."""
    exact, misplaced = counts
    if exact + misplaced > rules.pegs:
        raise input_error("bad.sum", exact=exact, misplaced=misplaced, pegs=rules.pegs)
    clue = make_clue(exact, misplaced)
    if not rules.allows_clue(clue):
        raise input_error("bad.lone", exact=exact)
    return clue
