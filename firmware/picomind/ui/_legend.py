"""The screen in eight short lines, for a display: a title, the caption, and the keys. Allocates."""

from picomind.core._native import const
from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import format_code
from picomind.ui._actions import BACK, LESS, MORE, NEXT, PLAIN, PREVIOUS
from picomind.ui._scene import A_CLUE, A_CODE
from picomind.ui._stage import Stage
from picomind.ui._words import mark_names, turn_text

_WIDTH = const(21)
_BODY = const(7)
_PAGE_MS = const(4000)
_WORD_ROWS = const(4)
_SIGNS = {"e": "=", "m": "?", "w": "-"}
# The font has arrows in the place of these characters.
_ARROWS = {"left": "{", "right": "}", "up": "|", "down": "~"}
_ON_A_KEYPAD = {PREVIOUS: "{", NEXT: "}", MORE: "|", LESS: "~", BACK: "back"}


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
        self, stage: Stage, names: "tuple[str, ...]", keymap: "tuple[tuple[int, int], ...]"
    ) -> None:
        self._stage = stage
        self._direct = keymap[0][0] > PLAIN
        self._labels: dict[int, str] = {}
        for name, (press, hold) in zip(names + ("}+|",), keymap):  # a row more is for a chord
            label = _ARROWS.get(name, name)
            self._labels[press & PLAIN] = label
            self._labels[hold] = "hold " + label
        self._keypad = names[0] == "peg1"
        if self._keypad:
            self._labels.update(_ON_A_KEYPAD)
        self._page = self._pages = 0

    def _turn(self) -> int:
        return self._stage.scene.age_ms // _PAGE_MS % self._pages if self._pages else 0

    def outdated(self) -> bool:
        """Whether a long caption is due to show its next page. This alone does not allocate."""
        return self._turn() != self._page

    def _keys(self) -> "list[str]":
        stage = self._stage
        typed = self._direct and stage.scene.entry == A_CODE
        keys = ["Press the colours."] if typed else []
        if self._direct and stage.scene.entry == A_CLUE:
            return self._clue_keys()
        for actions, text in stage.screen.keys:
            labels = [self._labels[action] for action in actions]
            if len(labels) > 1:
                labels = [label for label in labels if not label.startswith("hold")]
            if text == "colour" and stage.screen.rules().words:
                text = "letter"
            if actions == (BACK,) and typed and stage.draft.cursor and not self._keypad:
                text = "last peg"
            if len(actions) == 1 or not typed:
                keys.append("%s %s" % (("" if len(labels[0]) == 1 else "/").join(labels), text))
        return wrap(keys, "  ")

    def _clue_keys(self) -> "list[str]":
        if self._keypad:
            return ["white key: +exact", "amber key: +misplaced", "green: ok  back undo"]
        return ["exact: +blue -yellow", "amber: +green -red", "ok confirm  back undo"]

    def _word_rows(self) -> "list[str]":
        """The lights cannot show letters, so the latest rows are here, above the guess."""
        stage = self._stage
        game = stage.session.game
        lines = []
        for row in range(max(0, game.history.turns - _WORD_ROWS), game.history.turns):
            clue = game.history.clues[row]
            marks = "".join(_SIGNS[name[0]] for name in mark_names(game, row))
            marks = marks or "=" * exact_of(clue) + "?" * misplaced_of(clue) or "-"
            lines.append("%s %s" % (format_code(game.history.guesses[row], game.rules), marks))
        return lines + [stage.draft.code_text(game.rules)]

    def lines(self, caption: str) -> "list[str]":
        stage = self._stage
        game = stage.session.game
        title = stage.screen.title or ("Game over" if game.over() else "Guess " + turn_text(game))
        for said in (" %s?" % title, title + ": ", title + ", "):
            caption = caption.replace(said, "")
        body = wrap(caption.split("; or type")[0].split())
        if stage.name == "guess" and game.rules.words and not (stage.refusal or game.hinting()):
            body = self._word_rows()
        keys = self._keys()
        room = _BODY - min(len(keys), max(2, _BODY - max(2, len(body))))
        self._pages = -(-len(body) // room)
        self._page = self._turn()
        body = body[self._page * room :][:room]
        return [title] + body + [""] * (room - len(body)) + keys
