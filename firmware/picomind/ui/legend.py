"""The view in eight short lines, for an OLED: its title, rows, message and keys. Allocates."""

from picomind.core.codes import exact_of, misplaced_of, peg_at
from picomind.core.spelling import format_code
from picomind.native import const
from picomind.ui.actions import AMOUNT, BACK
from picomind.ui.button_names import ButtonNames
from picomind.ui.scene import A_CLUE, A_CODE
from picomind.ui.stage import Stage
from picomind.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_WIDTH = const(21)
_BODY = const(7)
_PAGE_MS = const(4000)
_LEAST_KEYS = const(2)
_LEAST_WORDS = const(3)
_SIGNS = {"exact": "\u25cf", "misplaced": "\u25cb", "wrong": "-"}


def words_of(text: str) -> "list[str]":
    """CPython's `split` would also part them at a no-break space."""
    return [word for word in text.replace("\n", " ").split(" ") if word]


def wrap(pieces: "list[str]", gap: str = " ") -> "list[str]":
    lines = [""]
    for piece in pieces:
        if len(lines[-1]) + len(gap) + len(piece) <= _WIDTH and lines[-1]:
            lines[-1] += gap + piece
        elif lines[-1]:
            lines.append(piece)
        else:
            lines[-1] = piece
    return lines


def _counted(clue: int) -> "list[str]":
    return ["exact"] * exact_of(clue) + ["misplaced"] * misplaced_of(clue)


class Legend:
    def __init__(self, stage: Stage, view: View, buttons: ButtonNames, alone: bool) -> None:
        """If it is `alone`, there are no LEDs to show the row being made, or a friend's secret."""
        self._stage = stage
        self._view = view
        self._text = stage.catalogue.text
        self._buttons = buttons
        self._alone = alone
        self._initials = stage.catalogue.initials()
        self._message: Saying = ""
        self._title_then = ""
        self._keys_shown: object = None
        self._key_lines: list[str] = []
        self._page = self._pages = 0

    def _turn(self) -> int:
        return self._stage.scene.age_ms // _PAGE_MS % self._pages if self._pages else 0

    def outdated(self) -> bool:
        """Whether a long message is due to show its next page. This alone does not allocate."""
        return self._turn() != self._page

    def _keys(self) -> "list[str]":
        """They seldom change, and to read them from flash takes longer than all the rest."""
        asks = self._view.asks()
        typed = self._buttons.direct and asks == A_CODE
        goes_back = typed and self._stage.draft.cursor > 0 and not self._buttons.keypad
        letters = asks == A_CODE and self._stage.screen.rules().words
        prices = [isinstance(use, str) for _, use in self._view.buttons()]
        shown = (self._stage.screen.keys, prices, asks, goes_back, letters)
        if shown != self._keys_shown:
            if self._buttons.direct and asks == A_CLUE:
                legend = "legend.keypad" if self._buttons.keypad else "legend.colour-keys"
                self._key_lines = self._text(legend).split("\n")
            else:
                self._key_lines = wrap(self._uses(typed, goes_back, letters), "  ")
            self._keys_shown = shown
        return self._key_lines

    def _uses(self, typed: bool, goes_back: bool, letters: bool) -> "list[str]":
        uses = [self._text("legend.colours")] if typed else []
        for actions, use in self._view.buttons():
            if letters and actions == AMOUNT:
                use = "key.letter"
            if goes_back and actions == (BACK,):
                use = "key.last-peg"
            if len(actions) == 1 or not typed:
                uses += wrap([self._buttons.label(actions)] + words_of(self._text(use)))
        return uses

    def _line(self, number: int, code: int, marks: "list[str]", cursor: int = -1) -> str:
        rules = self._stage.screen.rules()
        pegs = list(format_code(code, rules))
        if not (rules.words or rules.digits or rules.symbols):
            pegs = [self._initials[peg_at(code, place, rules.pegs)] for place in range(rules.pegs)]
        gaps = [" "] * (len(pegs) + 1)
        if cursor >= 0:
            gaps[cursor : cursor + 2] = "[", "]"
        spelt = "".join([gap + peg for gap, peg in zip(gaps, pegs + [""])])
        return "%2d%s%s" % (number + 1, spelt, "".join([_SIGNS[mark] for mark in marks]))

    def _row_line(self, number: int) -> str:
        screen, draft, view = self._stage.screen, self._stage.draft, self._view
        if number != view.draft_row():
            row = screen.row(number)
            line = self._line(number, row.guess.code, row.marks or _counted(row.clue) or ["wrong"])
            return (line + " {" * (number in view.marked()))[:_WIDTH]
        if screen.asks == A_CLUE:
            return self._line(number, view.code(), _counted(draft.clue))
        return self._line(number, view.code(), [], -1 if screen.pending else draft.cursor)

    def _rows_to_show(self) -> int:
        view = self._view
        if not view.shows_board() or (self._stage.hides_typing() and not self._alone):
            return 0
        return max(self._stage.screen.turns(), view.draft_row() + 1)

    def lines(self) -> "list[str]":
        """The keys give way to the rows, and those to a long message."""
        view = self._view
        title = self._text(view.title())
        if view.message is not self._message:
            self._message, self._title_then = view.message, title
        fresh = title == self._title_then  # a message that outlasts its title is of another turn
        said = words_of(self._text(self._message, True)) if fresh else []
        body, keys = wrap(said) if said else [], self._keys()
        # A screen that is closing may still hold the draft of a game with other rules.
        rows = 0 if self._stage.screen.leads_to else self._rows_to_show()
        room = _BODY - min(len(keys), max(_LEAST_KEYS, _BODY - rows - len(body)))
        shown = min(rows, max(room - len(body), room - _LEAST_WORDS if self._alone else 0))
        first = view.first_row(shown)
        lines = [self._row_line(number) for number in range(first, first + shown)]
        self._pages = -(-len(body) // max(1, room - shown))
        self._page = self._turn()
        lines += body[self._page * (room - shown) :][: room - shown]
        if len(lines) < room and shown > 1:
            lines.append(self._text("legend.marks"))
        return [title] + lines + [""] * (room - len(lines)) + keys
