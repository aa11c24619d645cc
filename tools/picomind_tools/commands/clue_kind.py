"""The options that choose positional clues at the desk."""

import dataclasses
import io
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from picomind.core.dictionary import Dictionary
from picomind.core.rules import MAX_LISTED, POSITIONAL, Rules
from picomind.game.options import option_named
from picomind.text.errors import InputError
from picomind_tools.commands.options import option_help

if TYPE_CHECKING:
    from picomind_tools.hints.marked import DeskGame

_CLUES = option_named("clues")


@dataclasses.dataclass(frozen=True)
class ClueKind:
    clues: Annotated[
        str | None, Option(metavar="NAME", help=option_help(_CLUES), rich_help_panel="Rules")
    ] = None
    guess_list: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="Words that may be guessed, but are never the secret.",
            rich_help_panel="Rules",
        ),
    ] = None

    def positional(self) -> bool:
        chosen = self.clues is not None and _CLUES.parse(self.clues, "--clues", None) == POSITIONAL
        if self.guess_list is not None and not chosen:
            raise InputError("--guess-list is for positional clues; add --clues positional")
        return chosen

    def game(self, rules: Rules) -> "DeskGame":
        """With positional clues."""
        from picomind_tools.hints.marked import DeskGame

        if not rules.listable:
            remedy = "add --dictionary FILE" if rules.words else "choose a smaller game"
            raise InputError(f"positional clues need at most {MAX_LISTED} codes; {remedy}")
        if self.guess_list is None:
            return DeskGame(rules, [])
        if not rules.dictionary:
            raise InputError("--guess-list adds to a list of secrets; add --dictionary FILE")
        from picomind_tools.io.wordlist import pack_word_list
        from picomind_tools.stats.secrets import all_codes

        words = Dictionary(io.BytesIO(pack_word_list(self.guess_list, rules.pegs)))
        return DeskGame(rules, all_codes(Rules(rules.pegs, rules.colours, dictionary=words)))
