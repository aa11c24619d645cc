"""Which of a build's buttons does what, for the words on a display. Allocates."""

from picomind.text.catalogue import Catalogue
from picomind.text.message import Message, term
from picomind.ui.actions import BACK, LESS, MORE, NEXT, PLAIN, PREVIOUS

# The font has arrows in the place of these characters.
_ARROWS = {"left": "{", "right": "}", "up": "|", "down": "~", "right+up": "}+|"}
_ON_A_KEYPAD = {PREVIOUS: "left", NEXT: "right", MORE: "up", LESS: "down", BACK: "back"}
_DOUBLES = ("press", "hint", "home")  # each does what ok or back does too


class ButtonNames:
    def __init__(
        self, catalogue: Catalogue, names: "tuple[str, ...]", keymap: "tuple[tuple[int, int], ...]"
    ) -> None:
        self._text = catalogue.text
        self.names = names
        self.direct = keymap[0][0] > PLAIN
        """Whether its keys are colours."""
        self.keypad = names[0] == "peg1"
        self._buttons: dict[int, tuple[str, bool]] = {}
        """For each action, its button and whether that is held."""
        for name, (press, hold) in zip(names + ("right+up",), keymap):  # a row more is for a chord
            if name not in _DOUBLES:
                self._buttons[press & PLAIN] = (name, False)
                self._buttons[hold] = (name, True)
        if self.keypad:
            for action, name in _ON_A_KEYPAD.items():
                self._buttons[action] = (name, False)

    def is_held(self, action: int) -> bool:
        return self._buttons[action][1]

    def label(self, actions: "tuple[int, ...]") -> str:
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
