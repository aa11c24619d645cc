"""What each button does, at the edge where it is. Allocates.

Arrows are on the left. Down the right are ok and back, and then any buttons for a hint and Home.
Without those, the labels of ok and back take turns with what it does to hold them.
"""

from picomind.native import const
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, LESS, MENU, PREVIOUS
from picomind.ui.button_names import ButtonNames
from picomind.ui.painting.pen import LINE, Pen
from picomind.ui.scene import A_CLUE, A_CODE, OFF, WAITING
from picomind.ui.stage import Stage
from picomind.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Label = tuple[bytes, bytes]
    """The name of a button, and its use."""

_PADDING = const(2)
_GAP = const(4)
_NONE = (b"", b"")
_POINTER = b"}"  # the font's arrow, for a button that no message names


class Labels:
    def __init__(self, pen: Pen, stage: Stage, view: View, buttons: ButtonNames) -> None:
        self._pen = pen
        self._stage = stage
        self._view = view
        self._buttons = buttons
        canvas = pen.canvas
        self.four = "hint" in buttons.names and "home" in buttons.names
        self.four = self.four and canvas.height >= canvas.width
        self._names: dict[tuple[int, ...], bytes] = {}
        self._left = [_NONE, _NONE]
        self._right: list[Label] = []
        self.take_turns = False

    def _label(self, uses: "dict[Any, Any]", actions: "tuple[int, ...]") -> "Label":
        if actions not in uses:
            return _NONE
        if actions not in self._names:
            self._names[actions] = self._pen.canvas.glyphs(self._buttons.label(actions))
        return self._names[actions], self._pen.glyphs(uses[actions])

    def _either(self, uses: "dict[Any, Any]", pressed: "Any", held: "Any", late: bool) -> "Label":
        both = pressed in uses and held in uses
        self.take_turns = self.take_turns or both
        return self._label(uses, held if (late if both else held in uses) else pressed)

    def choose(self, late: bool) -> None:
        """With `late`, it is the turn of the holds."""
        screen, buttons = self._stage.screen, self._buttons
        uses: dict[Any, Any] = dict(self._view.buttons())
        if self._stage.name != "home":
            uses.setdefault((MENU,), "key.home")
        if screen.asks == A_CODE and screen.rules().words:
            uses[AMOUNT] = "key.letter"
        if screen.asks == A_CLUE and buttons.is_held(LESS):
            uses[(LESS,)] = uses[(PREVIOUS,)] = "key.fewer"
        self.take_turns = False
        upper = ACROSS + AMOUNT if ACROSS + AMOUNT in uses else AMOUNT
        self._left = [self._either(uses, upper, (LESS,), late)]
        self._left.append(self._either(uses, ACROSS, (PREVIOUS,), late))
        if buttons.direct:  # whose colours are no arrows
            self._left = [_NONE, _NONE]
        if self.four:
            self._right = [self._label(uses, (action,)) for action in (CONFIRM, BACK)]
            self._right += [(_POINTER, self._label(uses, (action,))[1]) for action in (HINT, MENU)]
        else:
            self._right = [self._either(uses, (CONFIRM,), (HINT,), late)]
            self._right.append(self._either(uses, (BACK,), (MENU,), late))

    def _y(self, place: int, count: int) -> int:
        height: int = self._pen.canvas.height
        return (height - LINE) * place // (count - 1)

    def bottom(self) -> int:
        """That of the lowest label between the top line and the bottom one."""
        count = len(self._right)
        used = [place for place in range(count - 1) if self._right[place][1]]
        return self._y(used[-1], count) + LINE + 2 if used else 0

    def _badge_width(self, name: bytes) -> int:
        """Only arrows are in wide letters."""
        length: int = self._pen.canvas.length(name, name >= b"{")
        return length + 2 * _PADDING - 1

    def _width(self, label: "Label", wide: bool) -> int:
        length: int = self._pen.canvas.length(label[1], wide)
        return length and length + self._badge_width(label[0]) + _GAP

    def _draw_badge(self, x: int, y: int, name: bytes) -> None:
        self._pen.canvas.box(x, y, self._badge_width(name), LINE, WAITING)
        self._pen.canvas.write(x + _PADDING, y + 1, name, OFF, name >= b"{")

    def _draw_right(self, label: "Label", y: int, lines: "list[bytes]", wide: bool) -> None:
        canvas = self._pen.canvas
        x = canvas.width - self._badge_width(label[0])
        self._draw_badge(x, y, label[0])
        y -= LINE * (len(lines) - 1)
        for line in lines:
            canvas.write(x - _GAP - canvas.length(line, wide), y + 1, line, WAITING, wide)
            y += LINE

    def _draw_line(self, left: "Label", right: "Label", y: int) -> None:
        """If there is no room for both, the arrows do without their words."""
        canvas = self._pen.canvas
        wide = self._width(left, True) + self._width(right, True) + 2 * _GAP <= canvas.width
        if left[1]:
            self._draw_badge(0, y, left[0])
            if self._width(left, wide) + self._width(right, wide) + _GAP <= canvas.width:
                canvas.write(self._badge_width(left[0]) + _GAP, y + 1, left[1], WAITING, wide)
        if right[1]:
            self._draw_right(right, y, [right[1]], wide)

    def draw(self, left: int) -> None:
        """Those between the two lines stay to the right of `left`."""
        count = len(self._right)
        self._draw_line(self._left[0], self._right[0], 0)
        self._draw_line(self._left[1], self._right[-1], self._y(1, 2))
        for place in range(1, count - 1):
            label = self._right[place]
            if label[1]:
                room = self._pen.canvas.width - left - self._badge_width(label[0]) - _GAP
                lines, wide = self._pen.wrapped(label[1], room, 2)
                self._draw_right(label, self._y(place, count), lines, wide)
