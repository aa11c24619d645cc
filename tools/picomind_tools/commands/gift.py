"""The options of `flash` and `uf2` that choose a board's first game."""

import dataclasses
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from picomind.game.options import OPTIONS
from picomind.text.errors import InputError
from picomind.text.words import key_name
from picomind_tools.commands.options import flag_of

_PANEL = "First game"
_OFFERED = [each for each in OPTIONS if each.name not in ("dictionary", "letters")]
"""Those two are for a word list, which the commands have flags of their own for."""
_LOCKED = Option("--locked/--no-locked", help="Hide the list of settings.", rich_help_panel=_PANEL)
_OF_THE_RULES = {each.name.replace("-", "_") for each in _OFFERED if not each.preference}

if TYPE_CHECKING:
    _Flags = Any
else:
    _Flags = dataclasses.make_dataclass(
        "_Flags", [flag_of(each, _PANEL) for each in _OFFERED], frozen=True
    )


@dataclasses.dataclass(frozen=True)
class GiftOptions(_Flags):  # type: ignore[misc]
    """Each field is a key of `picomind.ini`; None where it was not given."""

    locked: Annotated[bool | None, _LOCKED] = None

    def settings(self, with_word_list: bool) -> dict[str, str]:
        given = {key: value for key, value in vars(self).items() if value is not None}
        if self.level and set(given) & _OF_THE_RULES - {"level", "mode"}:
            raise InputError("each level has rules of its own; drop the other options of the game")
        if self.grade and key_name(self.mode or "") != "puzzle":
            raise InputError("--grade is for a puzzle; add --mode puzzle")
        if with_word_list and key_name(self.game or "").startswith("words"):
            given["dictionary"] = True
        spelt = {True: "yes", False: "no"}
        return {key: spelt.get(value, value) for key, value in given.items()}
