"""The options of `hint`, `solve` and `stats` that the handheld's rules do not have."""

import dataclasses
from pathlib import Path
from typing import Annotated

from typer import Option

from picomind.core.rules import POSITIONAL, Rules
from picomind.game.options import option_named
from picomind.text.errors import InputError
from picomind_tools.commands.options import RuleOptions, option_help

_CLUES = option_named("clues")


@dataclasses.dataclass(frozen=True)
class Variant:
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
    hard: Annotated[
        bool,
        Option("--hard", help="Every guess fits all the clues so far.", rich_help_panel="Rules"),
    ] = False

    def positional(self) -> bool:
        chosen = self.clues is not None and _CLUES.parse(self.clues, "--clues", None) == POSITIONAL
        if self.guess_list is not None and not chosen:
            raise InputError("--guess-list is for positional clues; add --clues positional")
        return chosen

    def applied(self, rules: Rules, given: RuleOptions, elsewhere: bool = False) -> Rules:
        """To rules that have just been made from `given`."""
        rules.hard = self.hard
        if self.positional():
            from picomind.library.arguments import check_listable, make_positional
            from picomind.library.naming import as_option

            if self.guess_list and not rules.dictionary:
                raise InputError("--guess-list adds to a list of secrets; add --dictionary FILE")
            path = self.guess_list
            make_positional(rules, given.word_list(path, rules.pegs, elsewhere) if path else None)
            check_listable(rules, as_option)
        return rules
