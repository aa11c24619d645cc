"""The letters of a word list that keeps its own, in the place of an owner's symbols."""

from picomind.core.codes import peg_at
from picomind.core.rules import OWN_ALPHABET
from picomind.text.errors import InputError
from picomind.text.words import quoted, split_words


def composed(word: str) -> str:
    """In lower case, with one code point for each letter. A Greek final sigma is a sigma."""
    try:
        unicodedata = __import__("unicodedata")
    except ImportError:
        raise InputError("keeping accents needs a computer's Python; fold them")
    return str(unicodedata.normalize("NFC", word.lower())).replace("\u03c2", "\u03c3")


class Alphabet:
    """A letter that only a guess has joins it, while there is room."""

    def __init__(self, words: "set[str]") -> None:
        self.names: list[str] = []
        self.add("".join(words), "the list has")

    def add(self, text: str, whose: str) -> None:
        new = sorted(set(text) - set(self.names))
        excess = len(self.names) + len(new) - OWN_ALPHABET
        if excess > 0:
            rarest = " ".join(sorted(new, key=text.count)[: min(excess, 8)])
            raise InputError(
                "%s %d different letters, and the limit is %d; leave out the words with %s"
                % (whose, OWN_ALPHABET + excess, OWN_ALPHABET, rarest)
            )
        self.names += new

    def read(self, text: str) -> "list[int]":
        word = composed("".join(split_words(text)))
        if not word.isalpha():
            raise InputError("%s is not made of letters" % quoted(text))
        self.add(word, "with " + quoted(text) + " there are")
        return [self.names.index(letter) for letter in word]

    def spell(self, code: int, pegs: int) -> str:
        return "".join([self.names[peg_at(code, place, pegs)] for place in range(pegs)])
