"""Puts messages into words, from a plain file that stays in flash. This allocates.

The file has lines of `name = words`; docs/formats.md describes them.
"""

from picomind.text.message import Message, term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

_FORMAT = "1"
_DIGITS = "0123456789"


def open_shipped(language: str) -> "Any":
    folder = __file__.replace("\\", "/").rsplit("/", 1)[0]
    return open("%s/catalogues/%s.txt" % (folder, language), "rb")


class Catalogue:
    """It never raises for the state of its file. What a language lacks is said in English, and
    what that lacks goes by its name and arguments.
    """

    def __init__(self, language: str = "en") -> None:
        self.fault = ""
        """What was first found wrong with the file, in English."""
        self._language = language
        self._file: Any = None
        self._sums = self._starts = b""
        self._singular = ["1"]
        self._english: Catalogue | None = None
        try:
            self._file = open_shipped(language)
            from picomind.text.catalogue_index import index_of

            self._sums, self._starts = index_of(self._file)
            if self._line("format") != _FORMAT:
                raise ValueError
            self._singular = self.template("singular").split()
        except (OSError, ValueError, KeyError):
            self._complain("is damaged" if self._file else "is missing")
            self.close()

    def close(self) -> None:
        self._sums = b""
        if self._file:
            self._file.close()
            self._file = None  # its buffer is a gap in which a Pico can open another
        if self._english:
            self._english.close()

    def _complain(self, fault: str) -> None:
        if not self.fault:
            self.fault = "catalogues/%s.txt %s; mend it, or flash the game again." % (
                self._language,
                fault,
            )

    def template(self, name: str) -> str:
        """A message's words, with its signs. Raises KeyError."""
        try:
            return self._line(name)
        except KeyError:
            if self._language == "en":
                raise
        if not self._english:
            self._english = Catalogue()
        return self._english.template(name)

    def _line(self, name: str) -> str:
        """Its words, with those of any indented lines that follow. Raises KeyError."""
        wanted = name.encode()
        mark = bytes((sum(wanted) & 255,))
        starts = self._starts
        place = self._sums.find(mark)
        while place >= 0:
            start = starts[2 * place] << 8 | starts[2 * place + 1]
            end = starts[2 * place + 2] << 8 | starts[2 * place + 3]
            self._file.seek(start)
            found, words = self._file.read(end - start).split(b"=", 1)
            if found.strip() == wanted:
                lines = words.split(b"\n")
                count = 1
                while count < len(lines) and lines[count][:1] in (b" ", b"\t"):
                    count += 1
                return b"\n".join([line.strip() for line in lines[:count]]).strip().decode()
            place = self._sums.find(mark, place + 1)
        raise KeyError(name)

    def initials(self) -> str:
        """A letter for each colour; or if the file has none, its digit."""
        letters = "".join(self.text(term("page", "labels")).split())
        return letters if len(letters) == len(_DIGITS) else _DIGITS

    def text(self, saying: "Saying", brief: bool = False) -> str:
        """With `brief`, without what a display shows anyway: title, rows, choices and keys.

        A name has no space, so any other string is taken for words already.
        """
        if isinstance(saying, str):
            if " " in saying or not saying:
                return saying
            saying = Message(saying)
        if not isinstance(saying, Message):
            return " ".join(filter(None, [self.text(sentence, brief) for sentence in saying]))
        try:
            return self._fill(self.template(saying.name), saying.arguments, brief)
        except (OSError, ValueError, KeyError):
            if saying.fallback:
                return saying.fallback
        self._complain("has no line in UTF-8 that suits " + saying.name)
        arguments = [self._spell(value, "") for _, value in sorted(saying.arguments.items())]
        return " ".join([saying.name] + arguments)

    def _fill(self, template: str, arguments: "dict[str, Any]", brief: bool) -> str:
        while "<" in template:
            before, rest = template.split("<", 1)
            optional, after = rest.split(">", 1)
            template = before + after if brief else before + optional + after
        pieces = template.split("{")
        for index in range(1, len(pieces)):
            field, words = pieces[index].split("}", 1)
            name, _, style = field.partition(":")
            pieces[index] = self._spell(arguments[name], style) + words
        return "".join(pieces)

    def _spell(self, value: "Any", style: str) -> str:
        if isinstance(value, Message):
            return self.text(value)
        if isinstance(value, (list, tuple)):
            gap = "\n" if style == "lines" else style or " "
            return gap.join([self._spell(each, "") for each in value])
        if hasattr(value, "spell"):
            return str(value.spell(self, style))
        if "|" in style:
            return style.split("|")[0 if str(value) in self._singular else 1]
        return str(value)


def english(saying: "Saying") -> str:
    """For a program, or for the command line."""
    catalogue = Catalogue()
    try:
        return catalogue.text(saying)
    finally:
        catalogue.close()
