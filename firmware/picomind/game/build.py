"""What the handheld that a session runs on can offer through its buttons."""

from picomind.text.catalogue import DEFAULT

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
        self._guide(False)
        self.gives_reasons = False
        """Whether the wording is one for players, in which a hint says what makes it good."""
        self.first_game = ""
        """The owner's choice, as lines of `option=value`."""

    def _guide(self, guided: bool) -> None:
        """Every way in which guided play differs from plain play, but for the layout of lights."""
        self.guided = guided
        self.gives_lesson = guided
        self.has_home = guided
        """Holding `back` leads there instead of to the menu, and so does pressing it often."""
        self.lists_every_option = guided
        self.lists_only_what_works = guided
        """Where there are no hints, their key is not listed."""
        self.asks_before_leaving = guided
        self.introduces_games = guided
        """With the ladder, the game's colours, and what is new in a chapter."""
        self.parades_puzzles = guided
        """Where the given rows do not all fit, they are shown one by one."""
        self.dims_old_clues = guided
        """Where one row is seen, the last clue fades once the pegs differ."""
        self.keys_choose = guided
        """A keypad's upper keys take a choice, and its colours stay lit over an objection."""
        self.asks_for_the_secret = guided
        """When no code fits, that way of mending comes first."""
        self.compares_clues = guided
        """A wrong clue, in red, takes turns with the right one."""
        self.shows_signs = guided
        """Icons and scrolling words, in the menu and for the first clue."""
        self.shows_guesses_left = guided
        self.keeps_green_for_the_player = guided
        """When the device wins, its row is magenta."""
        self.refuses_repeats = guided
        self.bars_hints_in_a_match = guided
        self.explains_puzzles = guided
        """Holding `ok` asks why, and giving up shows the way to the answer."""
        self.awards_crowns = guided
        """The device then plays a level's code too, and that takes time."""

    def take(self, settings: "Any") -> None:
        """From the board's settings."""
        self._guide(settings.guided is not False)
        self.gives_reasons = settings.language != DEFAULT
        self.awards_crowns = self.guided or self.gives_reasons
        self.sound = settings.buzzer_pin >= 0
        self.locked, self.first_game = settings.locked, settings.first_game
        self.colour_keys = settings.buttons in ("keypad", "colours")
        self.letters = not (self.colour_keys or (self.guided and settings.display == "none"))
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
