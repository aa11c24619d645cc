"""Words and pegs, as all parts of the picture draw them."""

from picomind.core.rules import Rules
from picomind.native import const
from picomind.text.catalogue import Catalogue
from picomind.ui.scene import EXACT, FAINT, GREY, INK_MASK, MISPLACED, OFF, SLATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

LINE = const(16)
"""The height of a line of words."""
_MOST_REMEMBERED = const(32)
_LARGE_PEG = const(20)
_DARK_COLOURS = const(1 | 1 << 2)  # red and blue, on which a letter is white


class Pen:
    def __init__(self, canvas: "Any", catalogue: Catalogue) -> None:
        self.canvas = canvas
        self._catalogue = catalogue
        self._remembered: dict[str, bytes] = {}
        self._initials = canvas.glyphs(catalogue.initials())
        self.colour_blind = False

    def glyphs(self, saying: "Any") -> bytes:
        """In brief. The latest plain messages are remembered, as flash is slow. Allocates."""
        plain = isinstance(saying, str) or getattr(saying, "arguments", None) == {}
        name = getattr(saying, "name", saying) if plain else ""
        glyphs = self._remembered.get(name) or self.canvas.glyphs(
            self._catalogue.text(saying, True)
        )
        if name and len(glyphs) < _MOST_REMEMBERED:
            if len(self._remembered) == _MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[name] = glyphs
        return glyphs

    def write(self, x: int, y: int, width: int, saying: "Saying", ink: int = EXACT) -> bytes:
        """One line, in narrow letters if need be. Return its glyphs. Allocates."""
        glyphs = self.glyphs(saying)
        self.canvas.write(x, y, glyphs, ink, self.canvas.length(glyphs, True) <= width)
        return glyphs

    def wrapped(self, glyphs: bytes, width: int, most: int) -> "tuple[list[bytes], bool]":
        """Its lines, and whether they are in wide letters, as they are if that many will do."""
        canvas = self.canvas
        if canvas.length(glyphs, True) <= width * most:
            lines = canvas.lines(glyphs, width, True)
            if (
                len(lines) <= most
                and max([0] + [canvas.length(each, True) for each in lines]) <= width
            ):
                return lines, True
        return canvas.lines(glyphs, width, False), False

    def peg(self, x: int, y: int, size: int, peg: int, rules: Rules) -> None:
        canvas = self.canvas
        if rules.words or rules.digits:
            canvas.letter(
                x + size // 2, y + size // 2, peg + (65 if rules.words else 48), EXACT, True
            )
            return
        canvas.disc(x, y, size, peg)
        if self.colour_blind:
            ink = EXACT if _DARK_COLOURS >> peg & 1 else OFF
            canvas.letter(
                x + size // 2, y + size // 2, self._initials[peg], ink, size >= _LARGE_PEG
            )

    def light(self, x: int, y: int, size: int, ink: int) -> None:
        """Of a clue. Each kind has a shape of its own: a disc, a ring or a dot."""
        if ink == EXACT or ink == MISPLACED:
            self.canvas.disc(x, y, size, ink, 0 if ink == EXACT else size // 4 + 1)
        else:
            self.canvas.disc(x + size // 2 - 1, y + size // 2 - 1, 3, ink)

    def cell(self, x: int, y: int, size: int, cell: int, rules: Rules) -> None:
        """One of the scene's."""
        ink = cell & INK_MASK
        if ink < len(self._initials) and not (rules.words or rules.digits):
            self.peg(x, y, size, ink, rules)
        elif cell == EXACT | FAINT:
            self.canvas.disc(x, y, size, SLATE)
            self.canvas.letter(x + size // 2, y + size // 2, 63, GREY, True)
        elif ink == EXACT or ink == MISPLACED or cell & ~INK_MASK == FAINT:
            shape = ink if ink == EXACT or ink == MISPLACED else GREY
            self.light(x + size // 4, y + size // 4, size // 2, shape)
        elif ink != OFF:
            self.canvas.disc(x, y, size, ink)
