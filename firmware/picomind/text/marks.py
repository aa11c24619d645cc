"""Positional clues as people write them. As numbers they are those of `core/marks.py`."""

from picomind.text.errors import InputError
from picomind.text.words import quoted, split_words

_SIGNS = (
    "-_.0bwx\u2013\u2014\u2212\u2b1b\u2b1c",  # also black and white squares
    "y?1\U0001f7e8\U0001f7e6",  # yellow; and blue, in high contrast
    "g2\U0001f7e9\U0001f7e7",  # green; and orange
)
_NAMES = ("wrong absent grey gray black white", "misplaced present yellow", "exact correct green")
_SHOWN = "-yg"
_EMOJI_STYLE = "\ufe0f"


def _mark(word: str) -> int:
    for mark in range(len(_SHOWN)):
        if word in _NAMES[mark].split() or (len(word) == 1 and word in _SIGNS[mark]):
            return mark
    return -1


def parse_marks(text: str, pegs: int, of_words: bool = True) -> int:
    """From `gy---`, `bbygb`, `01002`, coloured squares, or a name for each place."""
    signs: list[str] = []
    for word in split_words(text[:200].replace(_EMOJI_STYLE, "")):
        signs += [word] if _mark(word) >= 0 else list(word)
    marks = [_mark(sign) for sign in signs]
    # Nothing but different signs for "wrong", as in BBWW, is a clue that counts its pegs.
    counts_pegs = not any(marks) and len(set(signs)) > 1
    if -1 in marks or len(marks) != pegs or counts_pegs:
        raise InputError(
            "%s is not %d marks; give g for exact, y for misplaced and - for wrong, such as %s"
            % (quoted(text), pegs, "gy----"[:pegs])
        )
    if not of_words and ("w" in signs or "white" in signs):
        raise InputError(
            "%s has white, which boards use for all three marks; give g for exact, y for misplaced"
            " and - for wrong" % quoted(text)
        )
    number = 0
    for mark in marks:
        number = 3 * number + mark
    return number


def format_marks(marks: int, pegs: int) -> str:
    return "".join(_SHOWN[marks // 3 ** (pegs - 1 - place) % 3] for place in range(pegs))
