"""The words and signs in which people write a clue's counts. Only the desk knows them all.

A clue is put into the signs that the firmware reads, `x` for exact and `o` for misplaced.
"""

import re

from picomind_tools.io.wordlist import unaccented

# Without accents, and in the singular. `b` and `white` are here as they are usually meant.
_BLACK = "black, noir, noire, hitam, schwarz, schwarze, schwarzer, \u26ab, \u25cf, \u2b1b, b, n, h"
_WHITE = "white, blanc, blanche, putih, weiss, weisse, weisser, \u26aa, \u25cb, \u2b1c, w, p"
_EXACT = (
    f"{_BLACK}, exact, bull, strike, fermi, well placed, correctly placed, right place, "
    "bien place, bien placee, taureau, tepat, richtig platziert, \U0001f534, s, f, bp"
)
_MISPLACED = (
    f"{_WHITE}, misplaced, cow, ball, pico, wrongly placed, wrong placed, wrong place, "
    "mal place, mal placee, vache, salah tempat, salah posisi, falsch platziert, c, mp"
)
_WRONG = "~"  # for a peg that is neither, which some games count too
_OTHERS = {
    _WRONG: "bagel, out, wrong, nothing, rien, nichts, tidak ada",
    "red": "rouge, rot, rote, merah",
    "0": "aucun, aucune, zero, kosong, nihil, nol, kein, keine",
    "1": "un, une, satu, ein, eins, eine, einer",
    "2": "deux, dua, zwei",
    "3": "trois, tiga, drei",
    "4": "quatre, empat, vier",
    "5": "cinq, lima, funf",
    "6": "enam, sech",
    "": "et, dan, und, pion, stift, stifte, "
    "all, number, digit, is, are, but, in, the, correct, right",
}
WORDS = {
    word: sign
    for sign, words in ({"x": _EXACT, "o": _MISPLACED} | _OTHERS).items()
    for word in words.split(", ")
}

STYLES: dict[str, dict[str, str]] = {
    "black-white": {"b": "x", "white": "o"},
    "white-black": dict.fromkeys(_WHITE.split(", "), "x") | dict.fromkeys(_BLACK.split(", "), "o"),
    "white-amber": {"white": "x", "w": "x"},
    "bulls-cows": {"b": "x"},
    "a-b": {"b": "o"},
    "strikes-balls": {"b": "o", "o": _WRONG},
    "noir-blanc": {"b": "o"},
    "fermi-pico": {"b": _WRONG},
}
"""How each reads the words that can go either way."""

_LETTER_PAIRS = ("bw", "sb", "nb", "sw", "hp", "fpb", "bc")
_PHRASES = "|".join(sorted((word for word in WORDS if " " in word), key=len, reverse=True))
_TOKEN = re.compile(rf"(?:{_PHRASES.replace(' ', 's? +')})s?\b|[a-z]+|.", re.DOTALL)
_SIGNED = re.compile(r"(?:\+ ?(\d))?[ ,;/]*(?:[-\u2212\u2013] ?(\d))?")
_MINUS_FIRST = re.compile(r"([-\u2212\u2013] ?\d)[ ,;/]*(\+ ?\d)")


def _singular(token: str) -> str:
    plain = " ".join(word.removesuffix("s") if len(word) > 3 else word for word in token.split())
    return plain if plain in WORDS else token


def tokens_of(text: str) -> list[str]:
    """The words of the table, single signs, and whatever else there is, with spaces among them."""
    tokens: list[str] = []
    for token in map(_singular, _TOKEN.findall(unaccented(text.strip()).replace("\ufe0f", ""))):
        pegs = token not in WORDS and any(not token.strip(pair) for pair in _LETTER_PAIRS)
        tokens += list(token) if pegs else [token]
    return tokens


def _without_wrong_pegs(signs: str) -> str:
    """Their count, if any, stands on the same side of its name as the first count does."""
    if _WRONG not in signs:
        return signs
    counted = rf"\d? *{_WRONG}" if signs.lstrip()[0].isdigit() else rf"{_WRONG} *\d?"
    return re.sub(counted, " ", signs).strip(" ,;.") or "0"


def in_signs(text: str, style: dict[str, str]) -> str:
    signed = _SIGNED.fullmatch(_MINUS_FIRST.sub(r"\2\1", text.strip()))
    if signed and any(signed.groups()):
        return " ".join(count or "0" for count in signed.groups())
    meanings = WORDS | style
    signs = (f" {meanings[each]} " if each in meanings else each for each in tokens_of(text))
    return _without_wrong_pegs("".join(signs))
