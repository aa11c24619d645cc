"""Reads the clues of one game together, as its rows share a notation."""

import contextlib
from collections.abc import Sequence

from picomind.core.notation import format_clue, parse_clue
from picomind.core.rules import Rules
from picomind.library.marks import parse_marks
from picomind.text.clues import understood
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice
from picomind.text.words import quoted
from picomind_tools.hints.clue_words import STYLES, in_signs, tokens_of

_LONGEST = 200
# A word that can go either way; what shows it to have its other meaning, and which style that is;
# and what shows it to have its usual one.
_BASEBALL = dict.fromkeys(("s", "strike", "ball"), "strikes-balls")
_FRENCH = dict.fromkeys(("n", "noir", "blanc"), "noir-blanc")
_BAGELS = dict.fromkeys(("f", "p", "fermi", "pico"), "fermi-pico")
_DOUBTFUL = {
    "b": ({"a": "a-b"} | _BASEBALL | _FRENCH | _BAGELS, {"w", "c", "bull", "cow"}),
    "o": (_BASEBALL, {"x"}),
    "white": ({"amber": "white-amber"}, {"black", "red", "b"}),
}
_OF_BULLS_AND_COWS = {"bull", "cow", "c", "a"}
_POSITIONAL = "if that is a mark for each place, add --clues positional"


def _style_for(word: str, tokens: set[str]) -> dict[str, str] | None:
    """That which those tokens show, if they agree."""
    others, usual = _DOUBTFUL[word]
    shown = [STYLES[others[token]] for token in sorted(tokens & others.keys())]
    if bool(shown) == bool(tokens & usual):
        return None
    return {word: shown[0][word]} if shown else {}


def _is_marks(text: str, rules: Rules) -> bool:
    with contextlib.suppress(InputError):
        return parse_marks(text, rules.pegs) >= 0
    return False


class CountReader:
    """A row settles a doubtful word by itself if it can, and otherwise the other rows do."""

    def __init__(self, style: str | None, suggests_preset: bool) -> None:
        self._style = style and STYLES[parse_choice(style, "--clue-style", tuple(STYLES))]
        self._suggests_preset = suggests_preset

    def read(self, texts: Sequence[str], rules: Rules) -> tuple[list[int], list[str]]:
        """The clues; and for the person, how they were read and what else they might mean."""
        rows = [set(tokens_of(text[:_LONGEST])) for text in texts]
        everywhere = set().union(*rows)
        clues, readings, doubts = [], [], []
        for number, (text, tokens) in enumerate(zip(texts, rows, strict=True), 1):
            style = dict(self._style or {})
            for word in [] if self._style else sorted(tokens & _DOUBTFUL.keys()):
                settled = [_style_for(word, each) for each in (tokens, everywhere)]
                style |= next((each for each in settled if each is not None), {})
                if settled == [None, None] and word == "b" and tokens & set("123456"):
                    doubts.append("if B is misplaced, as in 1A1B, add --clue-style a-b")
            clues.append(self._clue(text, style, rules, number))
            readings += self._reading(text, tokens, style, clues[-1])
            if rules.words and text.strip().isalpha() and _is_marks(text, rules):
                doubts.append(_POSITIONAL)
        if self._suggests_preset and everywhere & _OF_BULLS_AND_COWS:
            doubts.append("for four different digits of ten, add --preset bulls-and-cows")
        return clues, list(dict.fromkeys(readings + doubts))

    def _clue(self, text: str, style: dict[str, str], rules: Rules, number: int) -> int:
        try:
            return parse_clue(in_signs(text[:_LONGEST], style), rules)
        except InputError as error:
            message = error.message  # type: ignore[attr-defined]
            reason = str(error).replace(message.arguments.get("text", "\0"), quoted(text))
            remedy = f"; or {_POSITIONAL}" * _is_marks(text, rules)
            raise InputError(f"row {number}: {reason}{remedy}") from None

    def _reading(self, text: str, tokens: set[str], style: dict[str, str], clue: int) -> list[str]:
        plain = understood(text, "")
        if plain is None:
            return []
        black = not style and "c" not in tokens and bool(tokens & {"b", "w", "black", "white"})
        black &= plain.name == "read.black"
        return [f"{quoted(text)} is {format_clue(clue)}{' (black is exact)' * black}"]


class MarkReader:
    def read(self, texts: Sequence[str], rules: Rules) -> tuple[list[int], list[str]]:
        clues = []
        for number, text in enumerate(texts, 1):
            try:
                clues.append(parse_marks(text, rules.pegs))
            except InputError as error:
                raise InputError(f"row {number}: {error}") from None
        return clues, []


ClueReader = CountReader | MarkReader
