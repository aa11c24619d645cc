"""The view in eight short lines, for a display: its title, message and keys. Allocates."""

from picomind.core.codes import exact_of, misplaced_of
from picomind.native import const
from picomind.text.message import Message, term
from picomind.ui.actions import AMOUNT, BACK, LESS, MORE, NEXT, PLAIN, PREVIOUS
from picomind.ui.scene import A_CLUE, A_CODE
from picomind.ui.stage import Stage
from picomind.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_WIDTH = const(21)
_BODY = const(7)
_PAGE_MS = const(4000)
_WORD_ROWS = const(4)
_SIGNS = {"exact": "=", "misplaced": "?", "wrong": "-"}
# The font has arrows in the place of these characters.
_ARROWS = {"left": "{", "right": "}", "up": "|", "down": "~", "right+up": "}+|"}
_ON_A_KEYPAD = {PREVIOUS: "left", NEXT: "right", MORE: "up", LESS: "down", BACK: "back"}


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


class Legend:
    def __init__(
        self,
        stage: Stage,
        view: View,
        names: "tuple[str, ...]",
        keymap: "tuple[tuple[int, int], ...]",
    ) -> None:
        self._stage = stage
        self._view = view
        self._text = stage.catalogue.text
        self._direct = keymap[0][0] > PLAIN
        self._buttons: dict[int, tuple[str, bool]] = {}
        """For each action, its button and whether that is held."""
        for name, (press, hold) in zip(names + ("right+up",), keymap):  # a row more is for a chord
            self._buttons[press & PLAIN] = (name, False)
            self._buttons[hold] = (name, True)
        self._keypad = names[0] == "peg1"
        if self._keypad:
            for action, name in _ON_A_KEYPAD.items():
                self._buttons[action] = (name, False)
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

    def _label(self, actions: "tuple[int, ...]") -> str:
        """The buttons for a group of actions. Of several, those that are held are left out."""
        labels = []
        arrows = True
        for action in actions:
            name, held = self._buttons[action]
            label = _ARROWS.get(name) or self._text(term("button", name))
            if not held:
                labels.append(label)
                arrows = arrows and name in _ARROWS
            elif len(actions) == 1:
                labels.append(self._text(Message("button.held", button=label)))
        return ("" if arrows else "/").join(labels)

    def _keys(self) -> "list[str]":
        """They seldom change, and to read them from flash takes longer than all the rest."""
        asks = self._view.asks()
        typed = self._direct and asks == A_CODE
        goes_back = typed and self._stage.draft.cursor > 0 and not self._keypad
        letters = asks == A_CODE and self._stage.screen.rules().words
        shown = (self._view.buttons(), asks, goes_back, letters)
        if shown != self._keys_shown:
            if self._direct and asks == A_CLUE:
                legend = "legend.keypad" if self._keypad else "legend.colour-keys"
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
                uses.append(self._label(actions) + " " + self._text(use))
        return uses

    def _word_rows(self) -> "list[str]":
        """The lights cannot show letters, so the latest rows are here, above the guess."""
        stage = self._stage
        lines = []
        for row in stage.screen.rows(_WORD_ROWS):
            signs = "".join([_SIGNS[mark] for mark in row.marks])
            signs = signs or "=" * exact_of(row.clue) + "?" * misplaced_of(row.clue) or "-"
            lines.append(row.guess.typed() + " " + signs)
        return lines + [stage.draft.entered(stage.screen.rules()).spell(stage.catalogue, "names")]

    def lines(self) -> "list[str]":
        stage = self._stage
        game = stage.session.game
        title = self._text(self._view.title())
        if self._view.message is not self._message:
            self._message, self._title_then = self._view.message, title
        # A screen that is closing may still hold the draft of a game with other rules.
        guessing = stage.name == "guess" and not stage.screen.leads_to
        if guessing and game.rules.words and not (stage.refusal or game.hinting()):
            body = self._word_rows()
        else:  # a message that outlasts its title must say it all
            body = wrap(words_of(self._text(self._message, title == self._title_then)))
        keys = self._keys()
        room = _BODY - min(len(keys), max(2, _BODY - max(2, len(body))))
        self._pages = -(-len(body) // room)
        self._page = self._turn()
        body = body[self._page * room :][:room]
        return [title] + body + [""] * (room - len(body)) + keys
