"""The options of `flash` and `uf2` that choose a board's first game."""

import dataclasses
from typing import Annotated, Any

from typer import Option

from picomind.game.options import option_named
from picomind.text.errors import InputError
from picomind.text.words import key_name
from picomind_tools.commands.options import option_help

_PANEL = "First game"


def _value(name: str, metavar: str, *flags: str) -> Any:
    text = option_help(option_named(name))
    return Option(*flags, help=text, metavar=metavar, rich_help_panel=_PANEL)


def _switch(name: str, text: str = "") -> Any:
    text = text or option_help(option_named(name))
    return Option(f"--{name}/--no-{name}", help=text, rich_help_panel=_PANEL)


@dataclasses.dataclass(frozen=True)
class GiftOptions:
    """Each field is a key of `picomind.ini`; None where it was not given."""

    mode: Annotated[str | None, _value("mode", "NAME")] = None
    game: Annotated[str | None, _value("game", "NAME", "--preset")] = None
    pegs: Annotated[str | None, _value("pegs", "N")] = None
    colours: Annotated[str | None, _value("colours", "N", "--colours", "--colors")] = None
    repeats: Annotated[bool | None, _switch("repeats")] = None
    guesses: Annotated[str | None, _value("guesses", "N")] = None
    clues: Annotated[str | None, _value("clues", "NAME")] = None
    level: Annotated[str | None, _value("level", "N")] = None
    grade: Annotated[str | None, _value("grade", "N")] = None
    strategy: Annotated[str | None, _value("strategy", "NAME")] = None
    cheat: Annotated[bool | None, _switch("cheat")] = None
    coach: Annotated[bool | None, _switch("coach")] = None
    locked: Annotated[bool | None, _switch("locked", "Hide the list of settings.")] = None

    def settings(self, with_word_list: bool) -> dict[str, str]:
        given = {key: value for key, value in vars(self).items() if value is not None}
        if self.level and set(given) - {"level", "mode", "coach", "locked"}:
            raise InputError("each level has rules of its own; drop the other options of the game")
        if self.grade and key_name(self.mode or "") != "puzzle":
            raise InputError("--grade is for a puzzle; add --mode puzzle")
        if with_word_list and key_name(self.game or "").startswith("words"):
            given["dictionary"] = True
        spelt = {True: "yes", False: "no"}
        return {key: spelt.get(value, value) for key, value in given.items()}
