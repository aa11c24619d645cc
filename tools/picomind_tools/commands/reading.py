"""What game the codes and clues on a command line are for, and how they are written."""

import dataclasses
import re
import sys
from collections.abc import Iterable, Sequence

from picomind.core.codes import MAX_PEGS
from picomind.core.notation import parse_code, parse_pegs
from picomind.core.plain_values import any_guess
from picomind.core.rules import MAX_COLOURS, MAX_TURNS, Rules
from picomind.core.spelling import COLOUR_NAMES
from picomind.core.symbols import Symbols
from picomind.text.errors import InputError
from picomind.text.words import quoted, split_words
from picomind_tools.commands.options import DeskRules
from picomind_tools.io.errors import printable

_FROM_ONE = "123456789"
_LETTERS = "ABCDEFGHIJ"
_NUMERIC_ROW = re.compile(
    r"\s*([^=:]+?)\s*[=:]\s*\(?\s*(\d+\s*[,/ ]\s*\d+|\d\d)\s*\)?(?:[\s,;]+|$)"
)
_PRESETS_OF_DIGITS = {3: "lock", 4: "bulls-and-cows"}
_LONGEST_ROWS = 100 * MAX_TURNS


def tell(text: str) -> None:
    print(f"picomind: {printable(text)}", file=sys.stderr)


def spelt(texts: Sequence[str], words: bool) -> list[list[int]] | None:
    try:
        return [parse_pegs(text, words) for text in texts]
    except InputError:
        return None


def are_words(given: DeskRules, texts: Sequence[str]) -> bool:
    """Unless options shape the code, five or six letters are a word, even `green` or `groom`."""
    if dataclasses.replace(given, no_repeats=False, guesses=None).given():
        return given.letters is not None or given.dictionary is not None
    letters = spelt(texts, True)
    return bool(letters) and all(
        len(each) in (5, 6) and (len(split_words(text)) == 1 or not spelt([text], False))
        for text, each in zip(texts, letters or [], strict=True)
    )


def _fault(texts: Sequence[str], rules: Rules, rows: int) -> tuple[int, str] | None:
    for index, text in enumerate(texts):
        try:
            parse_code(text, any_guess(rules) if index < rows or rules.dictionary else rules)
        except InputError as error:
            return index, str(error)
    return None


def _other_reading(texts: Sequence[str], rules: Rules, rows: int) -> Rules | None:
    for alphabet in (_FROM_ONE, _LETTERS):
        other = Rules(rules.pegs, rules.colours, rules.repeats, rules.limit)
        Symbols(alphabet[: rules.colours]).attach(other)
        if other.symbols and not _fault(texts, other, rows):
            return other
    return None


def _own_names(texts: Sequence[str], rules: Rules) -> str:
    """The option that names a board's colours. Usual ones make up their number."""
    names = list(dict.fromkeys(word for text in texts for word in split_words(text)))
    if all(len(split_words(text)) == 1 and len(text.strip()) == 4 for text in texts):
        return "; for words, give --letters 4, or name your own colours with --symbols"
    if len(names) > MAX_COLOURS or not all(name.isalpha() and name[1:] for name in names):
        return "; or name your own colours in order, with --symbols red,black,..."
    others = [name for name in COLOUR_NAMES if name not in names][
        : max(0, rules.colours - len(names))
    ]
    instead = f", with your board's other colours in place of {', '.join(others)}" * bool(others)
    return f"; or add --symbols {','.join(names + others)}{instead}"


def _remedy(texts: Sequence[str], given: DeskRules, rules: Rules) -> str:
    """The options under which all the codes would fit."""
    if rules.words and not spelt(texts, False):
        letters = {len(each) for each in spelt(texts, True) or []} - {rules.pegs}
        return f"; or give --letters {letters.pop()}" if letters in ({4}, {5}, {6}) else ""
    try:
        symbols = rules.symbols
        codes = [symbols.read(text) if symbols else parse_pegs(text, False) for text in texts]
    except InputError:
        return "" if given.symbols else _own_names(texts, rules)
    lengths, highest = {len(code) for code in codes}, max(max(code, default=0) for code in codes)
    pegs = lengths.pop()
    if lengths or not 2 <= pegs <= MAX_PEGS or rules.words:
        return ""
    options = f" --pegs {pegs}" * (pegs != rules.pegs)
    if options and given.preset:
        options += f" --colours {max(rules.colours, highest + 1)}"
        options += "" if rules.repeats else " --no-repeats"
        return f"; for such codes, give{options} in place of --preset"
    if highest >= rules.colours and not any(map(str.isdigit, "".join(texts))):
        return f"{_own_names(texts, rules)}; or give{options} --colours {max(8, highest + 1)}"
    if highest >= rules.colours:
        options += f" --colours {MAX_COLOURS if highest > 7 else highest + 1}"
    if highest > 7 and pegs in _PRESETS_OF_DIGITS and not given.given():
        options += f", or --preset {_PRESETS_OF_DIGITS[pegs]}"
    return options and "; for such codes, give" + options


def counts_either_way(texts: Sequence[str], rules: Rules) -> bool:
    """Whether they are digits that make as much sense on a board whose colours count from 1."""
    usual = not (rules.symbols or rules.words or rules.digits)
    other = _other_reading(texts, rules, len(texts)) if texts and usual else None
    return other is not None and other.symbols.names[0] == _FROM_ONE[0]


def read_rules(
    given: DeskRules,
    codes: Iterable[str | None],
    counting: bool = True,
    rows: int = 0,
    elsewhere: bool = False,
) -> Rules:
    """Rules under which all the `codes` can be read, of which the first are those of `rows`.

    `counting` is whether the result depends on which colour is which.
    """
    texts = [text for text in codes if text is not None]
    guessed = given.letters is None and given.dictionary is None and are_words(given, texts[:1])
    if guessed:
        given = dataclasses.replace(given, letters=len(parse_pegs(texts[0], True)))
    rules = given.rules(elsewhere)
    usual = texts and given.symbols is None and not (rules.words or rules.digits)
    other = _other_reading(texts, rules, rows) if usual else None
    names = "".join(other.symbols.names) if other else ""
    if fault := _fault(texts, rules, rows):
        if other is None:
            row = f"row {fault[0] + 1}: " * (fault[0] < rows)
            raise InputError(row + fault[1] + _remedy(texts, given, rules))
        tell(f"reading the colours as {names[0]} to {names[-1]}, as with --symbols {names}")
        return other
    if other and counting:
        first, last = names[0], names[-1]
        read = "count from 0" if names.isdigit() else "are initials, such as b for blue"
        either = f"read 0 as {last}, or " * names.isdigit()
        tell(f"colours {read}; if yours are {first} to {last}, {either}add --symbols {names}")
    elif (
        guessed and counting and (colours := spelt(texts, False)) and len(colours[0]) == rules.pegs
    ):
        tell(f"reading {quoted(texts[0])} as a word; for colours, add --pegs {rules.pegs}")
    return rules


def split_rows(words: Sequence[str]) -> list[tuple[str, str]]:
    """Each guess and its clue. The shell splits `0011 = 1, 2` wherever it likes."""
    text = " ".join(" ".join(words).split())
    if len(re.findall("[=:]", text)) > MAX_TURNS or len(text) > _LONGEST_ROWS:
        raise InputError(f"that is over the limit of {MAX_TURNS} rows; leave some out")
    whole = [
        re.fullmatch(r"([^=:]*[^=:\s])\s*[=:]\s*([^=:]*[^=:\s,;])[\s,;]*", word) for word in words
    ]
    if not all(whole):  # a colon may belong to the clue, as in `black: 1`
        whole = [re.fullmatch(r"([^=:]+)=((?:[^=:\d]+: *\d+[ ,;]*)+)", word) for word in words]
    if all(whole):
        return [(row[1], row[2]) for row in whole if row]
    rows = []
    while row := _NUMERIC_ROW.match(text):
        rows.append((row[1], row[2]))
        text = text[row.end() :]
    # A clue in words ends where the one word before the next equals sign begins.
    while row := re.match(r"([^=:]+?) ?[=:] ?([^=:]+?)[ ,;]*(?:$| (?=[^ =:]+ ?[=:]))", text):
        rows.append((row[1], row[2]))
        text = text[row.end() :]
    if text:
        raise InputError(f"{quoted(text)} is not GUESS=E,M, such as 0011=1,2")
    return rows
