"""Clues as people write them on paper: as pegs, or as counts with names. Black is exact."""

from picomind.text.errors import input_error
from picomind.text.message import Message
from picomind.text.words import quoted, split_words

_EXACT = ("exact", "b", "black", "red", "x", "+", "bull", "a", "\u25cf")
_MISPLACED = ("misplaced", "w", "white", "amber", "o", "-", "cow", "c", "\u25cb")
_DASHES = "-\u2013\u2014\u2212"
_NOISE = ("and", "peg", "pegs", "&", ".", "_")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_LONGEST = 60


def tokens_of(text: str) -> "list[str]":
    """Numbers, names, and single signs. A run of letters that is no name is a run of pegs."""
    tokens: list[str] = []
    for word in split_words(text):
        runs = [""]
        for char in str(_NUMBERS.index(word)) if word in _NUMBERS else word:
            last = runs[-1][-1:]
            if (char.isdigit() and last.isdigit()) or (char.isalpha() and last.isalpha()):
                runs[-1] += char
            else:
                runs.append("-" if char in _DASHES else char)
        for run in runs:
            name = run[:-1] if len(run) > 3 and run[-1] == "s" else run
            whole = run.isdigit() or name in _EXACT + _MISPLACED + _NOISE
            tokens += [name] if whole else list(run)
    return [token for token in tokens if token not in _NOISE]


def _side(name: str, tokens: "list[str]") -> int:
    """In `2A1B`, B is the other one; and so is white beside amber, as on the lights."""
    if name == "white" and "amber" in tokens:
        return 0
    if name in _MISPLACED or (name == "b" and "a" in tokens):
        return 1
    return 0 if name in _EXACT else -1


def _counted(tokens: "list[str]") -> "list[int] | None":
    tokens = [token for token in tokens if token not in ("-", "+", "=")]
    first = int(not tokens[0].isdigit())
    found = [-1, -1]
    if len(tokens) & 1:
        return None
    for at in range(0, len(tokens), 2):
        number, side = tokens[at + first], _side(tokens[at + 1 - first], tokens)
        if side < 0 or found[side] >= 0 or not number.isdigit() or len(number) > 3:
            return None
        found[side] = int(number)
    return [max(0, count) for count in found]


def _read(text: str, pegs: int) -> "list[int] | None":
    tokens = tokens_of(text)
    if tokens == ["0"] or text.strip().lower() in ("none", "nothing"):
        return [0, 0]
    numbers = [token for token in tokens if token.isdigit()]
    if len(numbers) == 2 and tokens == [numbers[0], "-", numbers[1]]:
        negative = " -" + numbers[1] in text
        return None if negative else [int(numbers[0]), int(numbers[1])]
    if numbers:
        return None if tokens[0] == "-" else _counted(tokens)
    if set(tokens) == {"-"} and len(tokens) in (1, pegs):
        raise input_error("bad.dashes", text=quoted(text))
    if set(tokens) - {"+", "-"}:  # beside letters, a dash is an empty hole
        tokens = [token for token in tokens if token != "-"]
    sides = [_side(token, tokens) for token in tokens]
    sound = sides and -1 not in sides and not set(tokens) & {"a", "c", "red"}
    return [sides.count(0), sides.count(1)] if sound else None


def counts(text: str, pegs: int) -> "list[int]":
    """Exact and misplaced."""
    found = _read(text, pegs) if len(text) <= _LONGEST else None
    if found is None:
        raise input_error("bad.clue", text=quoted(text))
    return found


def understood(text: str, clue: "Message | str") -> "Message | None":
    """How it was read, unless that is plain. Sources differ on which peg is the black one."""
    tokens = tokens_of(text)
    if all(token.isdigit() or token in ("exact", "misplaced") for token in tokens):
        return None
    coloured = not set(tokens) & {"a", "amber"} and set(tokens) & {"b", "w", "black", "white"}
    return Message("read.black" if coloured else "read.clue", text=quoted(text), clue=clue)
