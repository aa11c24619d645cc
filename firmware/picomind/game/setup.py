"""What the player has chosen. The fields and their defaults come from the table of options."""

from picomind.core.codes import NO_CODE
from picomind.core.rules import ALPHABET, MAX_COLOURS
from picomind.memory import Borrowing


def _from_table() -> "tuple[int, tuple[str, ...], dict[str, object], dict[str, object]]":
    """Only the menu and the console need the rest of it."""
    with Borrowing():
        from picomind.game import options as table
    return table.USUAL, table.PRESETS, table.defaults(False), table.defaults(True)


USUAL, PRESETS, _SETUP, _PREFERENCES = _from_table()
_PRESET_SHAPES = ((4, 6), (5, 8), (5, ALPHABET), (6, ALPHABET), (4, MAX_COLOURS), (3, MAX_COLOURS))
_BULLS_AND_COWS = 4


class Setup:
    """The choices that start a new game when they change. Unchecked until a session takes them."""

    pegs: int
    colours: int
    repeats: bool
    limit: int
    dictionary: bool
    mode: str
    strategy: str
    """Empty for the best one for the rules."""
    opening: int
    cheat: bool
    clues: str
    grade: int
    digits: bool
    level: int
    """With the mode `levels`. A session replaces 0 with the first that has not been passed."""

    def __init__(self) -> None:
        for field, default in _SETUP.items():
            setattr(self, field, default)

    def copy_from(self, other: "Setup") -> None:
        for field in _SETUP:
            setattr(self, field, getattr(other, field))

    def same_as(self, other: "Setup") -> bool:
        return all(getattr(self, field) == getattr(other, field) for field in _SETUP)

    def reshape(self, pegs: int, colours: int, repeats: bool) -> None:
        """Change the codes, and drop the choices that were made for the old ones."""
        if pegs != self.pegs or colours != self.colours or repeats != self.repeats:
            self.strategy = ""
            self.opening = NO_CODE
        self.pegs = pegs
        self.colours = colours
        self.repeats = repeats
        self.dictionary = self.dictionary and colours == ALPHABET and repeats
        self.digits = self.digits and colours == MAX_COLOURS

    def preset(self) -> int:
        """The index in `PRESETS` of this size of game, or -1."""
        for index in range(len(PRESETS)):
            pegs, colours = _PRESET_SHAPES[index]
            if pegs == self.pegs and colours == self.colours:
                return index if self.digits or colours != MAX_COLOURS else -1
        return -1

    def take_preset(self, index: int) -> None:
        pegs, colours = _PRESET_SHAPES[index]
        self.reshape(pegs, colours, index != _BULLS_AND_COWS)
        self.digits = colours == MAX_COLOURS
        self.limit = USUAL


class Preferences:
    """The choices that apply at once, to the game in progress."""

    coach: bool
    sound: bool

    def __init__(self, brightness: int, colour_blind: bool, forgive: bool = True) -> None:
        for field, default in _PREFERENCES.items():
            setattr(self, field, default)
        self.brightness = brightness
        self.colour_blind = colour_blind
        self.forgive = self.usually_forgives = forgive
        self.defaults = [brightness, colour_blind]
        """What the settings file said. If it says something else later, the file wins."""
