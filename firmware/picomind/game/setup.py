"""What the player has chosen. The fields and their defaults come from the table of options."""

from picomind.core.codes import NO_CODE
from picomind.core.rules import ALPHABET, MAX_COLOURS
from picomind.game.fields import changed, fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_SETUP: "dict[str, object]" = {}
_PREFERENCES: "dict[str, object]" = {}
FROM_SETTINGS = ("brightness", "colour_blind", "forgive")
"""The preferences that a board's settings have a line for, in the order of `defaults`."""


def _read_table() -> None:
    """When first needed, and not on import, so that the rest of the table is not resident."""
    if not _PREFERENCES:
        from picomind.game.options import defaults

        _SETUP.update(defaults(False))
        _PREFERENCES.update(defaults(True))


class Setup:
    """The choices that start a new game when they change. Unchecked until a session takes them."""

    if TYPE_CHECKING:  # there is an attribute for each option

        def __getattr__(self, field: str) -> Any: ...

        def __setattr__(self, field: str, value: Any) -> None: ...

    def __init__(self, changes: "dict[str, Any] | None" = None) -> None:
        _read_table()
        fill(self, _SETUP, changes or {})

    def changes(self) -> "dict[str, Any]":
        """The fields that differ from their defaults."""
        return changed(self, _SETUP)

    def copy(self) -> "Setup":
        return Setup(self.changes())

    def copy_from(self, other: "Setup") -> None:
        """This does not allocate."""
        for field in _SETUP:
            setattr(self, field, getattr(other, field))

    def reshape(self, pegs: int, colours: int, repeats: bool) -> None:
        """Change the codes, and drop the choices that were made for the old ones."""
        if pegs != self.pegs or colours != self.colours or repeats != self.repeats:
            self.strategy = ""
            self.opening = NO_CODE
        self.pegs: int = pegs
        self.colours: int = colours
        self.repeats: bool = repeats
        self.dictionary: bool = self.dictionary and colours == ALPHABET and repeats
        self.digits: bool = self.digits and colours == MAX_COLOURS


class Preferences:
    """The choices that apply at once, to the game in progress."""

    if TYPE_CHECKING:

        def __getattr__(self, field: str) -> Any: ...

        def __setattr__(self, field: str, value: Any) -> None: ...

    def __init__(self, brightness: int, colour_blind: bool, forgive: bool = True) -> None:
        self.defaults = [brightness, colour_blind, forgive]
        """What the settings file said. If it says something else later, the file wins."""
        fill(self, self.usual(), {})

    def usual(self) -> "dict[str, Any]":
        """As they are until the player changes them."""
        _read_table()
        usual = dict(_PREFERENCES)
        usual.update(zip(FROM_SETTINGS, self.defaults))
        return usual
