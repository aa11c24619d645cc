"""Finds the words in lines of text: a plain list, a spelling dictionary, or a table's column."""

import csv
import itertools
import re
from collections.abc import Iterable, Iterator

from picomind.library.word_lists import WordList
from picomind.text.accents import unaccented
from picomind.text.errors import InputError
from picomind.text.words import quoted

HEADINGS: tuple[str, ...] = ("word", "words", "answer", "answers", "solution", "solutions", "lemma")
HEADINGS += ("mot", "mots", "reponse", "reponses", "kata", "jawaban", "solusi")
"""Those that name the column of the words, in English, French and Indonesian."""

_DELIMITERS = ",;\t|"
_SAMPLE_LINES = 2000
_TITLE_ROWS = 6  # and the heading
_ALL = "all"
_NO_NUMBER = ("n/a", "na", "nan", "null", "-", "?")  # where one is missing
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")  # a spreadsheet's, such as `#REF!`
_COMMENT = re.compile(rf"(?<!\S)(?!{_ERROR.pattern})#(?![,;\t|]).*")  # nor is `Puzzle #` one
_HUNSPELL_TAIL = re.compile(r"(?:/|(?:^|\s)\w\w:\S).*")  # affix flags, or fields such as po:noun
_NUMBER = re.compile(r"[-+(]?\.?\d[\d.,]*(?:[eE][-+]?\d+)?[%):]?")
_WRAPPING = "\"'\u2018\u2019\u201c\u201d[] \u00a0\t"

Row = list[str]


def _entry(cell: str) -> str:
    """Without quotation marks, Hunspell's flags, or numbers such as a rank."""
    if cell.isalpha():
        return cell
    parts = re.split(r"[\s,;|]+", _HUNSPELL_TAIL.sub("", cell).strip(_WRAPPING))
    return " ".join(part for part in parts if not _NUMBER.fullmatch(part)).strip(_WRAPPING)


def _without_comments(lines: Iterable[str], words: WordList) -> Iterator[str]:
    for number, line in enumerate(lines):
        names_the_first_column = number < _TITLE_ROWS and re.match(r"#[,;\t|]", line)
        text = line if names_the_first_column or "#" not in line else _COMMENT.sub("", line)
        if text.strip():
            yield text
        else:
            words.drop("with only a comment", bool(line.strip()))


def _rows(lines: Iterator[str]) -> Iterator[Row]:
    first = list(itertools.islice(lines, _SAMPLE_LINES))
    if named := first and re.fullmatch(r'"?sep=(.)"?\s*', first[0]):
        delimiter, first = named[1], first[1:]
    else:
        unquoted = [re.sub(r'"[^"]*"', "", line) for line in first]
        uses = {sign: sum(sign in line.strip() for line in unquoted) for sign in _DELIMITERS}
        delimiter = max(_DELIMITERS[::-1], key=uses.__getitem__)
        if 2 * uses[delimiter] <= len(first) - (len(first) > _TITLE_ROWS) * _TITLE_ROWS:
            delimiter = "\0"  # it has one column
    rows = csv.reader(itertools.chain(first, lines), delimiter=delimiter, skipinitialspace=True)
    if len(first) == 1 and not re.search(r'"', first[0]):
        return iter([re.split(r"[\s,;|]+", first[0].strip())])
    return (row for row in rows if any(map(str.strip, row)))


def _key(cell: str) -> str:
    return " ".join(unaccented(cell.strip(_WRAPPING)).lower().split())


def _names_words(cell: str) -> bool:
    """Such as `Word`, `Wordle answer` or `word_list`."""
    parts = re.split(r"[\s_]+", _key(cell).rstrip(":"))
    return parts[-1] in HEADINGS or parts in (["word", "list"], ["wordlist"])


def _is_number(cell: str) -> bool:
    return (
        _key(cell) in _NO_NUMBER
        or bool(_ERROR.match(cell))
        or (not _entry(cell) and cell.strip() != "")
    )


def _heading_at(rows: list[Row], column: str | None) -> int:
    """The place of the heading among the first rows, or -1. Any title lies above it."""
    width = max(map(len, rows[:_TITLE_ROWS]))
    for at, (row, below) in enumerate(itertools.pairwise([*rows[:_TITLE_ROWS], []])):
        cells = [cell for cell in row if cell.strip()]
        if column and _key(column) in map(_key, row) and not column.isdigit():
            return at
        if len(cells) > 1:
            above_numbers = any(map(_is_number, below)) and not any(map(_is_number, cells))
            return at if above_numbers or any(map(_names_words, cells)) else -1
        if _names_words(cells[0]) and not any(sum(map(bool, each)) > 1 for each in rows[at:][:3]):
            return at
        if width == 1 and _entry(cells[0]).isalpha():
            break
    return -1


def _named_column(column: str, heading: Row, width: int, words: WordList) -> list[int]:
    if _key(column) in map(_key, heading):
        return [[*map(_key, heading)].index(_key(column))]
    if column.lower() == _ALL or width == 1:
        return list(range(width))
    if column.isdecimal() and 1 <= int(column[:9]) <= width:
        return [int(column) - 1]
    choices = ", ".join([*map(quoted, heading[:12]), f"a number from 1 to {width}"])
    raise InputError(f"{words.name} has no column {quoted(column)}; name one of {choices}")


def _column_of(heading: Row, rows: list[Row], words: WordList) -> list[int]:
    """The one that its heading names; or else the only one that has such words."""
    width = max(map(len, [heading, *rows]))
    entries = [[_entry(row[at]) for row in rows if at < len(row)] for at in range(width)]
    named = [at for at, cell in enumerate(heading) if _names_words(cell)]
    wordy = [at for at in range(width) if 2 * sum(map(str.isalpha, entries[at])) > len(rows)]
    likely = [at for at in named or wordy if any(map(words.could_be_word, entries[at]))]
    if len(likely) > 1:
        top = heading or max(rows[:_TITLE_ROWS], key=len)
        names = " or ".join(f"{at + 1} ({quoted([*top, *[''] * width][at])})" for at in likely[:4])
        raise InputError(
            f"in {words.name}, the words could be in column {names}; "
            f"add {words.naming('column', likely[0] + 1)}, another, or {_ALL}"
        )
    return (likely or named or wordy or [0])[:1]


def _is_lone_heading(row: Row) -> bool:
    """And not a list in one line, which may well have the word `words`."""
    of_one_length = len(row) > 1 and len(set(map(len, row))) == 1 and "word" not in map(_key, row)
    return any(map(_names_words, row)) and len(row) <= 12 and not of_one_length


def _words_of_rows(rows: Iterator[Row], words: WordList, column: str | None) -> Iterator[str]:
    first = list(itertools.islice(rows, _SAMPLE_LINES))
    if len(first) < 2 and not any(map(_is_lone_heading, first)):
        yield from filter(None, (_entry(cell) for row in first for cell in row))
        return
    at = _heading_at(first, column)
    heading, body = first[at] if at >= 0 else [], first[at + 1 :]
    if heading:
        words.heading = quoted(", ".join(filter(str.strip, heading)))
        words.drop("above it", at)
    if column is None:
        columns = _column_of(heading, body, words)
    else:
        columns = _named_column(column, heading, max(map(len, first)), words)
    for row in itertools.chain(body, rows):
        entries = [_entry(row[at]) for at in columns if at < len(row)]
        if row == heading and len(row) > 1:  # as when two files were joined
            words.drop("repeated headings")
        elif any(entries):
            yield from filter(None, entries)
        else:
            words.drop("without a word")


def words_of_table(lines: Iterable[str], words: WordList, column: str | None) -> Iterator[str]:
    try:
        yield from _words_of_rows(_rows(_without_comments(lines, words)), words, column)
    except csv.Error as error:
        raise InputError(
            f"{words.name} is not a sound table ({error}); look for a lone quotation mark"
        ) from None
