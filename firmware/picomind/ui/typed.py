"""Reads a line that is typed in the catalogue's language. English is left as it is. Allocates."""

from picomind.core.rules import Rules
from picomind.core.spelling import COLOUR_NAMES
from picomind.text.catalogue import Catalogue
from picomind.text.errors import input_error
from picomind.text.message import Message, term
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.game.option_kinds import Option


def _words(text: str) -> "list[str]":
    """Without case or accents, as people leave those out."""
    for sign in ",-=:\u00a0":
        text = text.replace(sign, " " + sign + " " if sign == "-" else " ")
    if len(text) != len(text.encode()):
        from picomind.text.accents import unaccented  # which is large

        text = unaccented(text.replace("\u2019", "'"))
    return text.lower().split()


def _phrases(catalogue: Catalogue, typed: "list[str]") -> "list[tuple[list[str], str]]":
    """Each with its English, the longest first. A Pico has room only for those that may match."""
    lines = [(name, catalogue.text(term("colour", name))) for name in COLOUR_NAMES]
    for line in catalogue.text("typed").split("\n"):
        english, _, others = line.partition(":")
        lines.append((english, others))
    phrases = []
    for english, others in lines:
        for phrase in others.split(","):
            if (words := _words(phrase)) and words[0] in typed:
                phrases.append((words, english.strip()))
    return sorted(phrases, key=lambda each: -len(each[0]))


def in_english(line: str, catalogue: Catalogue) -> "tuple[str, str]":
    """The whole line; and the line with only its first word or phrase in English."""
    slash = "/" if line.startswith("/") else ""
    typed = line.lstrip("/")
    words = _words(typed)
    phrases = _phrases(catalogue, words)
    english: list[str] = []
    head = line
    at = 0
    while at < len(words):
        length, word = 1, words[at]
        for phrase, meaning in phrases:
            if words[at : at + len(phrase)] == phrase:
                length, word = len(phrase), meaning
                break
        if not at and [word] != words[:length]:
            head = " ".join([slash + word] + typed.split()[length:])
        english.append(word)
        at += length
    return line if english == words else slash + " ".join(english), head


def without_initials(text: str, catalogue: Catalogue, rules: Rules) -> str:
    """A code in the letters that label the colours, as digits. Anything else stays."""
    letters = "".join(_words(text))
    own = "".join(catalogue.text("page.labels").lower().split())[: rules.colours]
    if rules.words or rules.symbols or len(letters) != rules.pegs or letters.strip(own):
        return text
    digits = "".join([str(own.index(letter)) for letter in letters])
    english = "".join([name[0] for name in COLOUR_NAMES[: rules.colours]])
    if not letters.strip(english) and any(english.index(a) != own.index(a) for a in letters):
        raise input_error("bad.initials", text=quoted(text))
    return digits


def setting_in(
    text: str, options: "tuple[Option, ...]", catalogue: Catalogue, rules: Rules
) -> "tuple[Option | None, Any, str]":
    """By its name, or as the menu shows it: the option, its value or else None, and its text."""

    def said(message: Message) -> "list[str]":
        return _words(catalogue.text(message))

    words = _words(text)
    named = [
        (name, option)
        for option in options
        for name in (said(term("option", option.name)), _words(option.name))
        if name == words[: len(name)]
    ]
    for name, option in sorted(named, key=lambda each: -len(each[0])):
        if rest := words[len(name) :]:
            for value in option.values + (option.default,):
                if said(term("value", option.spelt(value, rules))) == rest:
                    return option, value, ""
            return option, None, in_english(" ".join(rest), catalogue)[0].replace(" - ", "-")
    return None, None, ""
