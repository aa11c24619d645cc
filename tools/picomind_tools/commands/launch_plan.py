"""From the options of `play`, `console` and `run` to the plan that the simulator launches."""

import dataclasses
import random
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from picomind.board.files import WORDS
from picomind.board.settings import Settings, parse_settings
from picomind.core.codes import NO_CODE
from picomind.core.notation import parse_code
from picomind.core.rng import MAX_SEED
from picomind.core.rules import ALPHABET, Rules, usual_limit
from picomind.game.levels import level_of
from picomind.game.mode_list import mode_class
from picomind.game.option_kinds import Option as TableOption
from picomind.game.options import OPTIONS
from picomind.game.setup import Setup
from picomind.text.errors import InputError
from picomind.text.languages import parse_language
from picomind.text.words import key_name
from picomind_tools.commands.options import (
    DAILY_ALONE,
    KIT_HELP,
    LANGUAGE_HELP,
    LAYOUT_HELP,
    Daily,
    Date,
    RuleOptions,
    chosen_day,
    flag_of,
)
from picomind_tools.io.settings_file import read_settings


def _game(*names: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(*names, help=text, metavar=metavar, rich_help_panel="Game", **more)


def _device(*names: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(*names, help=text, metavar=metavar, rich_help_panel="Device", **more)


_SIZES = {field.name for field in dataclasses.fields(RuleOptions)} | {"repeats", "digits"}
_CHOICES = [each for each in OPTIONS if each.field and each.name not in _SIZES]
"""The options that get a flag here. Those that size the codes are shared with the desk."""


if TYPE_CHECKING:
    Choices = Any
else:
    Choices = dataclasses.make_dataclass(
        "Choices",
        [flag_of(each, "Device" if each.preference else "Game") for each in _CHOICES],
        frozen=True,
    )
"""A field for each flag that comes from the table of options; None where it was not given."""


@dataclasses.dataclass(frozen=True)
class GameOptions:
    secret: Annotated[str | None, _game(text="The first code to find.", metavar="CODE")] = None
    seed: Annotated[
        int | None, _game(text="Fix every random choice.", metavar="N", min=0, max=MAX_SEED)
    ] = None
    puzzle: Annotated[str | None, _game("--id", text="Replay a game's ID.", metavar="ID")] = None
    daily: Daily = False
    date: Date = None


@dataclasses.dataclass(frozen=True)
class DeviceOptions:
    layout: Annotated[str | None, _device(text=LAYOUT_HELP, metavar="NAME")] = None
    kit: Annotated[str | None, _device(text=KIT_HELP, metavar="NAME")] = None
    guided: Annotated[
        bool | None,
        _device(
            "--guided/--no-guided",
            text="A new device begins with the lesson. Default: only in play.",
        ),
    ] = None
    language: Annotated[str | None, _device(text=LANGUAGE_HELP, metavar="NAME")] = None
    settings: Annotated[Path | None, _device(text="A picomind.ini to use.", metavar="FILE")] = None
    state: Annotated[Path | None, _device(text="The device's files.", metavar="DIR")] = None
    firmware: Annotated[  # `cli.main` acts on it
        Path | None, _device(text="Run a fork's firmware folder.", metavar="DIR")
    ] = None
    erase_ms: Annotated[
        int, _device(text="Stall each save as a flash erase does.", metavar="MS", min=0, max=1000)
    ] = 0


def _settings_text(device: DeviceOptions) -> str | None:
    if device.settings is None:
        return None
    layout = device.layout or "board"
    return parse_settings(
        read_settings(device.settings, layout, device.kit), layout, device.kit
    ).text()


def _chosen(choices: Choices, rules: Rules) -> dict[TableOption, Any]:
    given = {option: getattr(choices, option.name.replace("-", "_")) for option in _CHOICES}
    return {
        option: option.parse(value, f"--{option.name}", rules) if isinstance(value, str) else value
        for option, value in given.items()
        if value is not None
    }


def _level_setup(
    setup: Setup, rule_options: RuleOptions, choices: Choices, game: GameOptions
) -> Setup:
    if choices.mode is not None and key_name(choices.mode) != "levels":
        raise InputError("--level is for the mode levels; drop --mode")
    others = [
        each for each in _CHOICES if not each.preference and each.name not in ("mode", "level")
    ]
    if rule_options.given() or any(
        getattr(choices, each.name.replace("-", "_")) is not None for each in others
    ):
        raise InputError("each level has rules of its own; drop the other options of the game")
    if game.secret is not None and not setup.level:
        raise InputError("--secret must fit the level's rules; add --level N")
    return level_of(setup.level or 1)[0]


def launch_plan(
    rule_options: RuleOptions,
    choices: Choices,
    game: GameOptions,
    device: DeviceOptions,
    *,
    interactive: bool,
    lit: bool = True,
) -> dict[str, Any]:
    """Any rule or game option starts from the defaults, not from what was saved.

    An `interactive` device is random unless told otherwise; one that is `lit` must be able to show
    every colour. The plan has no state folder yet.
    """
    day = chosen_day(game.daily, game.date)
    game = dataclasses.replace(game, daily=False, date=None)
    if game.puzzle is not None and (game.secret, game.seed, choices.mode) != (None, None, None):
        raise InputError("--id fixes the whole game; drop --secret, --seed and --mode")
    if game.puzzle is not None and (choices.level, choices.clues, choices.grade) != (None,) * 3:
        raise InputError("--id fixes the whole game; drop --level, --clues and --grade")
    if device.layout is not None:
        Settings().set("layout", device.layout)
    if device.kit is not None:
        Settings().set("kit", device.kit)
    if choices.strategy is not None and choices.strategy.lower().endswith(".py"):
        from picomind_tools.stats.own_strategy import load_strategy

        load_strategy(choices.strategy, goes_on=interactive and lit)
    rules = rule_options.rules()
    if rules.words and (rules.pegs < 5 or rules.colours != ALPHABET):
        raise InputError(
            "the handheld's words have 5 or 6 letters from a to z; for others, use hint or solve"
        )
    setup = Setup()
    setup.reshape(rules.pegs, rules.colours, rules.repeats)
    setup.dictionary, setup.digits = rules.dictionary is not None, rules.digits
    if rules.limit != usual_limit(rules.pegs, rules.colours):
        setup.limit = rules.limit
    new_game = rule_options.given() or game != GameOptions()
    preferences = {}
    for option, value in _chosen(choices, rules).items():
        if option.preference:
            preferences[option.field] = value
        else:
            option.put(setup, value)
            new_game = True
    if day and new_game:
        raise InputError(DAILY_ALONE)
    played = setup
    if setup.mode == "levels" or choices.level is not None:
        played = _level_setup(setup, rule_options, choices, game)
        rules = Rules(played.pegs, played.colours, played.repeats)
    elif choices.grade is not None and setup.mode != "puzzle":
        raise InputError("--grade is for a puzzle; add --mode puzzle")
    if game.secret is not None and played.mode == "puzzle":
        raise InputError("a puzzle's code follows from its rows; use --seed instead of --secret")
    if game.secret is not None and not mode_class(played.mode).takes_secret:
        raise InputError(
            f"in {setup.mode} you hold the secret; to watch a game, use picomind solve"
        )
    files = {}
    if rules.dictionary:
        files[WORDS % rules.pegs] = rules.dictionary.file.getvalue()
    entropy = random.randrange(MAX_SEED) if interactive else 0
    return {
        "setup": setup.changes() if new_game else None,
        "secret": NO_CODE if game.secret is None else parse_code(game.secret, rules),
        "seed": game.seed,
        "entropy": entropy if game.seed is None else game.seed,
        "puzzle": game.puzzle,
        "daily": day and day.date,
        "preferences": preferences,
        "erase_ms": device.erase_ms,
        "layout": device.layout,
        "kit": device.kit,
        "guided": device.guided,
        "language": None
        if device.language is None
        else parse_language(device.language, "--language"),
        "settings": _settings_text(device),
        "files": files,
        "symbols": getattr(rule_options, "symbols", None),
        "live": interactive,
        "lit": lit,
        "state": None,
    }
