"""The one reader of clues that count, as people write them. Allocates.

A word such as `B` means different things in different notations. The other words of its row, and
then those of the rest of the game, show which is meant. If they do not, nothing is guessed.
"""

from picomind.text.clue_words import FILLERS, JOINING, NOTATIONS, NUMBERS
from picomind.text.errors import InputError, input_error
from picomind.text.message import Message
from picomind.text.words import quoted, split_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    Counts = tuple[int, int]
    Pairs = list[tuple[str, int]]
    Senses = dict[str, tuple[int, bool]]

_LONGEST = 200
_DASHES = "\u2013\u2014\u2212"
_WORDLE_SIGNS = "bwx\u2b1b\u2b1c"  # for a letter that is wrong


def _has(words: str, word: str) -> bool:
    return " " + word + " " in " " + words.replace("\n", " ") + " "


def _senses(word: str, counted: bool = True, lights: bool = False) -> "Senses":
    """By notation: 0 for exact, 1 for misplaced or 2 for neither; and whether it is unmarked."""
    senses = {}
    for line in NOTATIONS.split("\n"):
        if word + " " in line + " ":
            name, *sides = line.split("|")
            for side, words in enumerate(sides):
                for mark in ("", "?", "!", "#")[: 3 + counted]:
                    if _has(words, mark + word):
                        senses[name.strip()] = side, mark != "?" and (mark != "!" or lights)
    return senses


def _is_number(token: str) -> bool:
    return "0" <= token[0] <= "9"


def _runs(text: str) -> "list[str]":
    """Of digits, of letters, and each other sign by itself."""
    if len(text) != len(text.encode()):
        from picomind.text.accents import unaccented

        text = unaccented(text)
    runs: list[str] = []
    for word in split_words(text):
        before = 0
        for char in word:
            kind = 1 if _is_number(char) else 2 if "a" <= char <= "z" else 0
            if kind and kind == before:
                runs[-1] += char
            else:
                runs.append("-" if char in _DASHES else char)
            before = kind
    return runs


def _known(run: str) -> str:
    """A name, a filler, or the digit for a number; or "" if it is none of those."""
    for word in (run, run[:-1] if len(run) > 3 and run[-1] == "s" else run):
        for number, words in enumerate(NUMBERS.split("\n")):
            if _has(words, word):
                return str(number)
        if _is_number(word) or _has(FILLERS, word) or _senses(word):
            return word
    return ""


def _tokens(text: str) -> "list[str]":
    """A run of letters that is no word is a letter for each peg."""
    runs = [run for run in _runs(text[:_LONGEST]) if not _has(JOINING, run)]
    tokens: list[str] = []
    while runs:
        run = runs.pop(0)
        phrase = runs and not _is_number(run) and _known(run.rstrip("s") + "_" + runs[0])
        if phrase:
            runs.pop(0)
        word = phrase or _known(run)
        tokens += [word] if word else list(run)
    return tokens


def _counted(tokens: "list[str]") -> "Pairs":
    signs = [token for token in tokens if not _is_number(token)]
    if set(signs) - {"+", "-"} and tokens[0] != "-":
        tokens = [token for token in tokens if token not in "+-"]
    first = int(not _is_number(tokens[0]))
    numbers, names = tokens[first::2], tokens[1 - first :: 2]
    sound = len(numbers) == len(names) == len(set(names)) and tokens[1:] != ["-"]
    if sound and all(_is_number(number) and len(number) < 4 for number in numbers):
        return list(zip(names, map(int, numbers)))
    return []


class _Row:
    """Either `plain` counts, or `pairs` of a name and its count. Neither, if it is no clue."""

    def __init__(self, text: str, pegs: int) -> None:
        self.text = text
        self.plain: Counts | None = None
        self.pairs: Pairs = []
        whole = _tokens(text)
        tokens = [token for token in whole if not _has(FILLERS, token)]
        numbers = [token for token in tokens if _is_number(token) and len(token) < 4]
        self.counted = bool(numbers)
        if tokens == ["0"]:
            self.plain = 0, 0
        elif whole == numbers and len(numbers) == 1 and len(numbers[0]) == 2:
            self.plain = int(numbers[0][0]), int(numbers[0][1])
        elif len(numbers) == 2 and whole in (numbers, [numbers[0], "-", numbers[1]]):
            negative = " -" + numbers[1] in text
            self.plain = None if negative else (int(numbers[0]), int(numbers[1]))
        elif "all" in whole and ("but" in whole or len(tokens) - len(numbers) != 1):
            pass  # it is not of one kind of peg
        elif numbers:
            self.pairs = _counted(tokens)
        elif "all" in whole:
            self.pairs = [(tokens[0], pegs)]
        elif set(tokens) == {"-"} and len(tokens) in (1, pegs):
            raise input_error("bad.dashes", text=quoted(text))
        else:
            if set(tokens) - {"+", "-"}:  # beside letters, a dash is an empty hole
                tokens = [token for token in tokens if token != "-"]
            self.pairs = [(name, tokens.count(name)) for name in sorted(set(tokens))]
        self.names = [name for name, _ in self.pairs]

    def counts(self, sides: "list[int]") -> "Counts | None":
        """If each name stands for that side. No side has two."""
        if len(set(sides)) < len(sides):
            return None
        found = [0, 0, 0]
        for side, (_, count) in zip(sides, self.pairs):
            found[side] = count
        return found[0], found[1]


class ClueReader:
    """For one game.

    `known` has the words of its earlier rows, and any notation that the player has confirmed.
    `style` is a notation that decides all its words. With `lights`, white may be the exact one.
    An InputError that leaves a choice has the `readings`: for each pair of counts, a notation.
    """

    def __init__(
        self, pegs: int, known: "Iterable[str]" = (), style: str = "", lights: bool = False
    ) -> None:
        self.known = sorted(known)
        self._pegs = pegs
        self._style = style
        self._lights = lights

    def hear(self, texts: "Sequence[str]") -> None:
        """Add their words to those that are known."""
        for text in texts:
            try:
                names = _Row(text, self._pegs).names
            except InputError:
                continue  # `read` says why
            self.known = sorted(set(self.known + names))

    def read(self, text: str, of_words: bool = False) -> "tuple[Counts, str]":
        """Exact and misplaced; and the notation, which is "" for two numbers."""
        row = _Row(text, self._pegs)
        if row.plain:
            return row.plain, ""
        if row.names == ["-"] and not (row.counted or "+" in self.known):
            raise input_error("bad.dashes", text=quoted(text))
        readings = self._readings(row)
        if not readings:
            raise input_error("bad.clue", text=quoted(text))
        if of_words and self._may_be_marks(row):
            raise input_error("bad.marks", text=quoted(text))
        if len(readings) == 1:
            return readings.popitem()
        both = sorted(readings)[::-1][:2]
        first, second = [Message("clue", exact=each[0], misplaced=each[1]) for each in both]
        error = input_error("bad.two-readings", text=quoted(text), first=first, second=second)
        error.readings = {each: readings[each] for each in both}  # type: ignore[attr-defined]
        raise error

    def _may_be_marks(self, row: _Row) -> bool:
        """As five grey squares are in Wordle."""
        name, count = row.pairs[0]
        alone = not (self._style or row.counted or set(self.known) - {name})
        return alone and count == self._pegs and name in _WORDLE_SIGNS

    def _readings(self, row: _Row) -> "dict[Counts, str]":
        senses = [_senses(name, row.counted, self._lights) for name in row.names]
        if not senses or not all(senses):
            return {}
        by_notation = {}
        for notation in senses[0]:
            sides = [each[notation][0] for each in senses if notation in each]
            if len(sides) == len(senses) and (counts := row.counts(sides)):
                by_notation[notation] = counts
        if any(self._style in each for each in senses):
            return _mixed(row, senses, self._style)
        by_notation.pop("white-black", None)  # which is too rare to be anything but a style
        contested = [
            name
            for name, each in zip(row.names, senses)
            if len({each[notation][0] for notation in by_notation}) > 1
        ]
        witnesses = [word for word in self.known + row.names if word not in contested]
        for chosen in (
            [each for each in by_notation if each in self.known],
            [each for each in by_notation if any(self._shows(word, each) for word in witnesses)],
            [each for each in by_notation if all(sense[each][1] for sense in senses)],
        ):
            if chosen:
                return {by_notation[each]: each for each in _in_order(chosen)[::-1]}
        readings = {counts: each for each, counts in by_notation.items() if len(senses) > 1}
        readings.update(_mixed(row, senses, ""))
        return readings

    def _shows(self, word: str, notation: str) -> bool:
        """Whether it belongs to that notation, and means one thing wherever it belongs."""
        own = {
            name: side for name, (side, sure) in _senses(word, True, self._lights).items() if sure
        }
        return notation in own and len(set(own.values())) == 1


def _in_order(notations: "Iterable[str]") -> "list[str]":
    """As in the table, for MicroPython's dictionaries keep no order."""
    return sorted(notations, key=lambda name: ("\n" + NOTATIONS).find("\n" + name + " "))


def _mixed(row: _Row, senses: "list[Senses]", style: str) -> "dict[Counts, str]":
    """With each word as the style has it, or else in its usual meaning."""
    chosen = []
    for each in senses:
        usual = [name for name in _in_order(each) if each[name][1]]
        if style not in each and not usual:
            return {}
        chosen.append(style if style in each else usual[0])
    counts = row.counts([each[name][0] for each, name in zip(senses, chosen)])
    return {counts: style or _in_order(chosen)[0]} if counts else {}
