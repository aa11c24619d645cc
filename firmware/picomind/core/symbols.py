"""An owner's names for the colours, such as `123456` or `red,blue,black,white,green,yellow`."""

from picomind.core.codes import peg_at
from picomind.core.rules import MAX_COLOURS, Rules
from picomind.text.errors import InputError, input_error
from picomind.text.words import quoted, split_words

_LONGEST_NAME = 20


def _characters(text: str) -> "list[str]":
    """As a person sees them. A Pico has no library for that, and takes each code point."""
    if len(text) != len(text.encode()):
        try:
            composed = __import__("unicodedata").normalize("NFC", text)
            return list(__import__("regex").findall(r"\X", composed))
        except ImportError:
            pass
    return list(text)


def _key(text: str) -> str:
    """An emoji is the same whether or not it is marked as one."""
    return "".join(_characters(text)).lower().replace("\ufe0f", "").replace("\ufe0e", "")


def _words(text: str) -> "list[str]":
    return split_words(_key(text).replace("-", " "))


class Symbols:
    """Case makes no difference to input. Any start of a name will do that no other shares."""

    def __init__(self, given: "str | list[str] | tuple[str, ...]") -> None:
        text = given if isinstance(given, str) else ",".join(str(name) for name in given)
        names = [name.strip() for name in text.split("," if "," in text else None) if name.strip()]
        self.names = _characters(names[0]) if len(names) == 1 else names
        self._keys = [_key(name) for name in self.names]
        if not 2 <= len(self.names) <= MAX_COLOURS:
            raise InputError(
                "symbols name 2 to %d colours, such as 123456 or red,blue,black; %s names %d"
                % (MAX_COLOURS, quoted(text), len(self.names))
            )
        for key in self._keys:
            if _words(key) != [key] or "=" in key or min(key) < " " or len(key) > _LONGEST_NAME:
                raise InputError(
                    "%s cannot be a symbol; use one short word without punctuation" % quoted(key)
                )
            if self._keys.count(key) > 1:
                raise InputError(
                    "%s is among the symbols twice; name each colour once" % quoted(key)
                )
        self._gap = " " if any(len(_characters(name)) > 1 for name in self.names) else ""

    def attach(self, rules: Rules) -> Rules:
        """Before the rules are used. Rules with another number of colours keep the usual names."""
        if rules.colours == len(self.names):
            rules.symbols = self
        return rules

    def spell(self, code: int, pegs: int) -> str:
        return self._gap.join(self.names[peg_at(code, place, pegs)] for place in range(pegs))

    def _matches(self, word: str) -> "list[int]":
        if word in self._keys:
            return [self._keys.index(word)]
        return [colour for colour, key in enumerate(self._keys) if key.startswith(word)]

    def read(self, text: str) -> "list[int]":
        """The pegs that `text` spells, however many there are."""
        pegs = []
        for word in _words(text):
            for part in [word] if self._matches(word) else _characters(word):
                matches = self._matches(part)
                if len(matches) > 1 and all(self._matches(char) for char in _characters(word)):
                    names = [self.names[colour] for colour in matches]
                    raise input_error("bad.ambiguous", text=quoted(part), names=names)
                if len(matches) != 1:
                    raise input_error("bad.symbol", text=quoted(word), names=self.names)
                pegs.append(matches[0])
        return pegs
