"""Which entries of a list are words of the game, for the library and for every command."""

import io

from picomind.core.codes import PEG_BITS
from picomind.core.dictionary import MAX_WORDS, Dictionary, pack_dictionary
from picomind.core.rules import ALPHABET, OWN_ALPHABET, Rules
from picomind.core.spelling import LETTERS
from picomind.library.alphabet import Alphabet, composed
from picomind.text.accents import unaccented
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.library.naming import Naming

ACCENTS = ("fold", "keep")
_LENGTHS = (5, 6, 4)
_MOST_ACCENTED = 0.02


class WordList:
    """Give it each entry with `add`, and then `finish`. Without `letters`, five come first."""

    def __init__(self, name: str, letters: "int | None", keeps: bool, naming: "Naming") -> None:
        self.name = name
        self.naming = naming
        self.letters = letters or _LENGTHS[0]
        self.keeps = keeps
        self.dropped: dict[str, int] = {}
        """How many entries were left out, for each reason."""
        self.heading = ""
        self._found: dict[int, set[str]] = {
            each: set() for each in ([letters] if letters else _LENGTHS)
        }
        self._accented = dict.fromkeys(self._found, 0)

    @property
    def words(self) -> "set[str]":
        return self._found[self.letters]

    def drop(self, reason: str, count: int = 1) -> None:
        if count:
            self.dropped[reason] = self.dropped.get(reason, 0) + count

    def _spelt(self, entry: str) -> str:
        if len(entry) == len(entry.encode()):
            return entry.lower()
        return composed(entry) if self.keeps else unaccented(entry).lower()

    def could_be_word(self, entry: str) -> bool:
        return entry.isalpha() and len(entry) in self._found

    def add(self, entry: str) -> None:
        word = self._spelt(entry[:100])
        words = self._found.get(len(word))
        if words is not None and word.isalpha() and len(entry) != len(entry.encode()):
            self._accented[len(word)] += 1
        if not word.isalpha() or not (self.keeps or len(word) == len(word.encode())):
            self.drop("not made of letters" if self.keeps else "not made of a to z")
        elif words is None:
            self.drop("of another length")
        elif word in words:
            self.drop("repeated")
        elif len(words) <= MAX_WORDS:
            words.add(word)

    def reasons(self) -> str:
        counts = sorted(self.dropped.items(), key=lambda each: -each[1])
        parts = ["the heading " + self.heading] if self.heading else []
        parts += ["%d %s" % (count, reason) for reason, count in counts]
        return " (left out: %s)" % ", ".join(parts) if parts else ""

    def finish(self, must_choose: bool) -> None:
        """With `must_choose`, many accents are refused: another's game may tell them apart."""
        naming, found = self.naming, self._found
        if not (self.words or self._accented[self.letters]):
            self.letters = max(found, key=lambda each: (len(found[each]), each == self.letters))
        self.drop("of another length", sum(map(len, found.values())) - len(self.words))
        accented = self._accented[self.letters]
        keep, fold = naming("accents", "keep"), naming("accents", "fold")
        if must_choose and accented > _MOST_ACCENTED * len(self.words):
            raise InputError(
                "%s has %d words with accents or other letters; add %s if your game tells those"
                " letters apart, or %s if it does not" % (self.name, accented, keep, fold)
            )
        if not self.words:
            remedy = (
                "add " + keep
                if accented
                else "give one word a line, or change " + naming("letters")
            )
            raise InputError(
                "%s has no words of %d letters%s; %s"
                % (self.name, self.letters, self.reasons(), remedy)
            )
        if len(self.words) > MAX_WORDS:
            raise InputError(
                "%s has over %d words of %d letters; shorten it"
                % (self.name, MAX_WORDS, self.letters)
            )

    def codes(self, alphabet: "Alphabet | None" = None) -> "list[int]":
        if alphabet:
            alphabet.add("".join(self.words), "with " + self.name + " there are")
        letters: Any = alphabet.names if alphabet else LETTERS
        codes = []
        for word in self.words:
            code = 0
            for letter in word:
                code = code << PEG_BITS | letters.index(letter)
            codes.append(code)
        return codes

    def rules(self, repeats: bool = True, limit: "int | None" = None) -> Rules:
        alphabet = Alphabet(self.words) if self.keeps else None
        packed = io.BytesIO(pack_dictionary(self.codes(alphabet), self.letters))
        colours = OWN_ALPHABET if alphabet else ALPHABET
        rules = Rules(self.letters, colours, repeats, limit, Dictionary(packed))
        rules.symbols = alphabet
        return rules
