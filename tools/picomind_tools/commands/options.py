"""The options that several commands share."""

import dataclasses
import datetime
import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

from typer import Option

from picomind.board.kits import KITS
from picomind.core.rng import MAX_SEED
from picomind.core.rules import ALPHABET, MAX_COLOURS, Rules
from picomind.core.symbols import Symbols
from picomind.game.option_kinds import Number, Switch
from picomind.game.option_kinds import Option as TableOption
from picomind.game.options import PRESETS, option_named, take_preset
from picomind.game.setup import Setup
from picomind.text.errors import InputError
from picomind.text.languages import LANGUAGES
from picomind.text.parsing import parse_choice

if TYPE_CHECKING:
    from picomind.library.word_lists import WordList
    from picomind_sim.daily import Day

LAYOUT_HELP = "stick, panel, board, ROWSxCOLUMNS, strip-N or ring-N."
COLUMN_HELP = "If the word list is a table: its column's heading or number, or all."
LANGUAGE_HELP = f"What the player reads: {', '.join(LANGUAGES)}. Default: en."
KIT_HELP = f"A ready-made board: {', '.join(name for name in KITS if name != 'none')}."

Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Strategy = Annotated[
    str | None, Option(metavar="NAME", help="A name, or a file such as mine.py. Default: the best.")
]
Opening = Annotated[str | None, Option(metavar="CODE", help="The strategy's first guess.")]
Seed = Annotated[
    int | None, Option(min=0, max=MAX_SEED, metavar="N", help="Fix every random choice.")
]


DAILY_ALONE = "the daily puzzle has rules of its own; drop the other options of the game"
Daily = Annotated[bool, Option("--daily", help="Today's puzzle, the same for everyone.")]
Date = Annotated[str | None, Option(metavar="YYYY-MM-DD", help="The daily puzzle of that date.")]


def chosen_day(daily: bool, date: str | None) -> "Day | None":
    """That of `--daily` and `--date`, of which either will do."""
    if date is None and not daily:
        return None
    from picomind_sim.daily import Day

    return Day(str(datetime.date.today()) if date is None else date)


def option_help(option: TableOption) -> str:
    """The help of a flag, from its row in the table of options."""
    if isinstance(option, Number) and option.default >= option.low:
        return f"{option.label}, {option.low} to {option.high}."
    if type(option) is TableOption:
        return f"{option.label}: {', '.join(option.values)}."
    return option.label + "."


def flag_of(option: TableOption, panel: str) -> tuple[str, Any, None]:
    """A field of a dataclass, which is None where the flag was not given."""
    flag = "preset" if option.name == "game" else option.name
    names = [f"--{name}" for name in dict.fromkeys((flag, flag.replace("colour", "color")))]
    field, text = option.name.replace("-", "_"), option_help(option)
    if isinstance(option, Switch):
        pairs = (f"{name}/--no-{name[2:]}" for name in names)
        return field, Annotated[bool | None, Option(*pairs, help=text, rich_help_panel=panel)], None
    metavar = "N" if isinstance(option, Number) else "NAME" if option.values else "CODE"
    value = Option(*names, help=text, metavar=metavar, rich_help_panel=panel)
    return field, Annotated[str | None, value], None


def _help(name: str, default: object = None) -> str:
    option = option_named(name)
    return f"{option_help(option)} Default: {default or option.default}."


def _rule(*names: str, text: str, metavar: str | None = "N") -> Any:
    return Option(*names, help=text, metavar=metavar, rich_help_panel="Rules")


@dataclasses.dataclass(frozen=True)
class RuleOptions:
    """The rule options as given; None where one was not."""

    pegs: Annotated[int | None, _rule(text=_help("pegs"))] = None
    colours: Annotated[int | None, _rule("--colours", "--colors", text=_help("colours"))] = None
    no_repeats: Annotated[
        bool, _rule("--no-repeats", text="No colour twice in a code or guess.", metavar=None)
    ] = False
    guesses: Annotated[int | None, _rule(text=_help("guesses", Rules().limit))] = None
    letters: Annotated[int | None, _rule(text="Play words of this many letters, 4 to 6.")] = None
    dictionary: Annotated[
        Path | None, _rule(text="Allow only the words in this list.", metavar="FILE")
    ] = None
    column: Annotated[str | None, _rule(text=COLUMN_HELP, metavar="NAME")] = None
    accents: Annotated[
        str | None, _rule(text="Whether the list's é is an e: fold, or keep.", metavar="NAME")
    ] = None
    preset: Annotated[
        str | None,
        _rule(text=f"A size of game: {', '.join(PRESETS)}.", metavar="NAME"),
    ] = None

    def given(self) -> bool:
        return self != type(self)()

    def word_list(self, path: Path, letters: int | None, elsewhere: bool) -> "WordList":
        from picomind_tools.io.word_file import word_list

        return word_list(path, letters, self.column, self.accents, elsewhere)

    def rules(self, elsewhere: bool = False) -> Rules:
        """Reads the dictionary. A game that is played `elsewhere` may tell accents apart."""
        if self.dictionary is None and (self.column, self.accents) != (None, None):
            raise InputError("--column and --accents are for a word list; add --dictionary FILE")
        if self.preset is not None:
            setup = Setup()
            take_preset(setup, parse_choice(self.preset, "--preset", PRESETS))
            rules = self._spelt_out(setup).rules(elsewhere)
            rules.digits = setup.digits
            return rules
        if self.letters is None and self.dictionary is None:
            if (self.colours or 0) > MAX_COLOURS:
                raise InputError(
                    f"colours must be from 2 to 10, not {self.colours}; for words use --letters"
                )
            pegs = Setup().pegs if self.pegs is None else self.pegs
            colours = Setup().colours if self.colours is None else self.colours
            return Rules(pegs, colours, not self.no_repeats, self.guesses)
        if self.pegs is not None or self.colours is not None:
            raise InputError("words have no pegs or colours; drop --pegs and --colours")
        letters = 5 if self.letters is None else self.letters
        rules = Rules(letters, ALPHABET, not self.no_repeats, self.guesses)
        if self.dictionary is None:
            return rules
        words = self.word_list(self.dictionary, self.letters, elsewhere)
        return words.rules(rules.repeats, self.guesses)

    def _spelt_out(self, setup: Setup) -> Self:
        if (self.pegs, self.colours, self.letters) != (None, None, None):
            raise InputError("--preset sets the size; drop --pegs, --colours and --letters")
        plain = dataclasses.replace(
            self, preset=None, no_repeats=self.no_repeats or not setup.repeats
        )
        if setup.colours == ALPHABET:
            return dataclasses.replace(plain, letters=setup.pegs)
        return dataclasses.replace(plain, pegs=setup.pegs, colours=setup.colours)


SymbolNames = Annotated[
    str | None,
    _rule("--symbols", text="Your colours, in order: 123456, or red,blue,...", metavar="NAMES"),
]


def name_colours(rules: Rules, names: str) -> Rules:
    symbols = Symbols(names)
    if len(symbols.names) != rules.colours:
        raise InputError(f"--symbols names {len(symbols.names)} colours, but the game has {rules}")
    return symbols.attach(rules)


@dataclasses.dataclass(frozen=True)
class DeskRules(RuleOptions):
    """Where codes are only ever text, the colours can have other names."""

    symbols: SymbolNames = None

    def rules(self, elsewhere: bool = False) -> Rules:
        if self.symbols is None:
            return super().rules(elsewhere)
        if self.letters is not None or self.dictionary is not None:
            raise InputError("words have no colours to name; drop --symbols")
        implied = self.colours is None and self.preset is None
        colours = len(Symbols(self.symbols).names) if implied else self.colours
        plain = dataclasses.replace(self, colours=colours, symbols=None)
        return name_colours(plain.rules(), self.symbols)


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Turn each dataclass parameter of a command into one option for each of its fields."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, Any] = {}
    for parameter in inspect.signature(command).parameters.values():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[parameter.name] = parameter.annotation
            parameters += inspect.signature(groups[parameter.name]).parameters.values()
        else:
            parameters.append(parameter)

    @functools.wraps(command)
    def wrapper(**values: Any) -> None:
        for name, group in groups.items():
            fields = {field.name: values.pop(field.name) for field in dataclasses.fields(group)}
            values[name] = group(**fields)
        command(**values)

    keywords = [each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in parameters]
    wrapper.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {each.name: each.annotation for each in keywords}
    return wrapper
