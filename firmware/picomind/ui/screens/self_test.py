"""The check of every light and button, which a button held at power-on starts."""

from picomind.core.spelling import COLOUR_NAMES
from picomind.native import const
from picomind.text.message import Message, term
from picomind.ui import words
from picomind.ui.scene import (
    BAD,
    BLINK,
    EXACT,
    FAINT,
    GOOD,
    WAITING,
    Scene,
)
from picomind.ui.screen import Screen

_SCREEN_MS = const(6000)
_COLOUR_MS = const(1000)
_WALK_MS = const(200)
_PATIENCE_MS = const(20000)
_FAREWELL_MS = const(1000)


class SelfTestScreen(Screen):
    """Any colour screen; all LEDs red, green, then blue; white that spreads; then the buttons.

    It comes before there is a game, and it takes no actions: `note` tells it which keys are down.
    """

    title = "title.test"

    def __init__(
        self, scene: Scene, lights: int, coloured: bool, names: "tuple[str, ...]", down: int
    ) -> None:
        self._screen_ms = _SCREEN_MS if coloured else 0
        self.scene = scene
        self.leads_to = ""
        self._lights = lights
        self._names = names
        self._down = down
        self._unpressed = (1 << len(names)) - 1
        self._left_ms = _PATIENCE_MS

    def note(self, down: int) -> None:
        pressed, self._down = down & ~self._down, down
        if pressed and self._unpressed:
            self._unpressed &= ~pressed
            self._left_ms = _PATIENCE_MS if self._unpressed else _FAREWELL_MS

    def _age_ms(self) -> int:
        """Since the screen's part."""
        return self.scene.age_ms - self._screen_ms

    def _walked(self) -> int:
        """How many lights are white: below 1 before they start, and too many afterwards."""
        if not self._lights:
            return int(self._age_ms() >= 0)
        return (self._age_ms() - 3 * _COLOUR_MS) // min(_WALK_MS, 6000 // self._lights) + 1

    def pass_time(self, elapsed_ms: int) -> None:
        if self._walked() > self._lights:
            self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            self.close()

    def draw(self) -> None:
        if self._walked() < 1:
            self.scene.pattern(bytes((max(0, self._age_ms()) // _COLOUR_MS,)), self._lights)
        elif self._walked() <= self._lights:
            self.scene.pattern(bytes((EXACT,)), self._walked())
        else:
            keys = len(self._names)
            self.scene.pattern(bytes(self._cell(1 << key) for key in range(keys)), keys)

    def _cell(self, bit: int) -> int:
        if self._unpressed & bit:
            return BAD | BLINK if self._down & bit else WAITING | FAINT
        return EXACT if self._down & bit else GOOD

    def describe(self) -> Message:
        if self._age_ms() < 0:
            return Message("test.screen")
        if self._walked() < 1:
            return Message("test.colour", colour=words.colour(self._age_ms() // _COLOUR_MS))
        if self._walked() <= self._lights:
            return Message("test.order")
        names = [term("colour" if name in COLOUR_NAMES else "button", name) for name in self._names]
        waiting = [
            Message("test.stuck", button=name) if self._down >> key & 1 else name
            for key, name in enumerate(names)
            if self._unpressed >> key & 1
        ]
        return Message("test.press", buttons=waiting) if waiting else Message("test.passed")
