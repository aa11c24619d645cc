"""What the handheld that a session runs on can offer through its buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Build:
    """Any rules can still be typed."""

    def __init__(self) -> None:
        self.pegs = 6
        self.colours = 8
        self.letters = True
        self.sound = self.colour_keys = self.keypad = self.locked = False
        self.lists_run_down = False
        """Whether a screen shows them so, beside four arrows."""
        self.signs: dict[str, tuple[str, bytes, str]] = {}
        """Those of Home's choices that have been seen."""
        self.first_game = ""
        """The owner's choice, as lines of `option=value`."""

    def take(self, settings: "Any") -> None:
        """From the board's settings."""
        self.sound = settings.buzzer_pin >= 0
        self.locked, self.first_game = settings.locked, settings.first_game
        self.colour_keys = settings.buttons in ("keypad", "colours")
        self.letters = settings.display != "none" and not self.colour_keys
        self.lists_run_down = settings.display == "st7789" and settings.buttons == "six"
        self.keypad = settings.buttons == "keypad"
        if self.keypad:
            self.pegs, self.colours = 4, 6
        elif settings.buttons == "colours":
            self.colours = len(settings.colour_pins)

    def objection(self, rules: "Any") -> str:
        """Why keys that stand for colours cannot play these rules, if they cannot."""
        if self.colour_keys and (rules.pegs > self.pegs or rules.colours > self.colours):
            return (
                "this build's keys reach %d pegs and %d colours, and no letters; "
                "choose a smaller game" % (self.pegs, self.colours)
            )
        return ""
