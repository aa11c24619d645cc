"""From the options of `play`, `console` and `run` to the plan that the simulator launches."""

import dataclasses
import os
import secrets
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from picomind.board.files import WORDS
from picomind.board.settings import Settings, parse_settings
from picomind.breakers import strategy_name
from picomind.core.codes import NO_CODE
from picomind.core.errors import InputError
from picomind.core.notation import parse_choice, parse_code
from picomind.core.rng import MAX_SEED
from picomind.core.rules import usual_limit
from picomind.game.setup import MODES, PICO_GUESSES, Setup
from picomind.ui._menu import MAX_LED_COLOURS
from picomind_tools._commands.options import RuleOptions
from picomind_tools._settings_file import read_settings


def _game(*names: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(*names, help=text, metavar=metavar, rich_help_panel="Game", **more)


def _device(*names: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(*names, help=text, metavar=metavar, rich_help_panel="Device", **more)


@dataclasses.dataclass(frozen=True)
class GameOptions:
    mode: Annotated[str | None, _game(text=", ".join(MODES) + ".", metavar="NAME")] = None
    strategy: Annotated[str | None, _game(text="How the device guesses.", metavar="NAME")] = None
    opening: Annotated[str | None, _game(text="The device's first guess.", metavar="CODE")] = None
    cheat: Annotated[bool, _game("--cheat", text="The device keeps changing its code.")] = False
    secret: Annotated[str | None, _game(text="The first code to find.", metavar="CODE")] = None
    seed: Annotated[
        int | None, _game(text="Fix every random choice.", metavar="N", min=0, max=MAX_SEED)
    ] = None
    puzzle: Annotated[str | None, _game("--id", text="Replay a game's ID.", metavar="ID")] = None


@dataclasses.dataclass(frozen=True)
class DeviceOptions:
    layout: Annotated[
        str | None, _device(text="stick, panel, board or ROWSxCOLUMNS.", metavar="NAME")
    ] = None
    coach: Annotated[bool | None, _device(text="Count the codes left; warn of wasted guesses.")] = (
        None
    )
    colour_blind: Annotated[
        bool | None,
        _device(
            "--colour-blind/--no-colour-blind",
            "--color-blind/--no-color-blind",
            text="A safer palette, and a rhythm for each colour.",
        ),
    ] = None
    brightness: Annotated[int | None, _device(text="1 to 5.", metavar="N", min=1, max=5)] = None
    settings: Annotated[Path | None, _device(text="A picomind.ini to use.", metavar="FILE")] = None
    state: Annotated[Path | None, _device(text="The device's files.", metavar="DIR")] = None


def usual_state() -> Path:
    import platformdirs

    return Path(os.environ.get("PICOMIND_STATE") or platformdirs.user_state_dir("picomind", False))


def _settings_text(device: DeviceOptions) -> str | None:
    if device.settings is None:
        return None
    layout = device.layout or "board"
    return parse_settings(read_settings(device.settings, layout), layout).text()


def _state_folder(asked: Path | None, keeps_state: bool) -> str | None:
    folder = asked or (usual_state() if keeps_state else None)
    if folder is None:
        return None
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        if asked:
            raise InputError(f"cannot use {folder} for --state: {error.strerror}") from None
        return None  # play goes on unsaved
    return str(folder.resolve())


def launch_plan(
    rule_options: RuleOptions,
    game: GameOptions,
    device: DeviceOptions,
    *,
    interactive: bool,
    lit: bool = True,
) -> dict[str, Any]:
    """Any rule or game option starts from the defaults, not from what was saved.

    An `interactive` device is random and keeps its state unless told otherwise; one that is `lit`
    must be able to show every colour.
    """
    if game.puzzle is not None and (game.secret, game.seed, game.mode) != (None, None, None):
        raise InputError("--id fixes the whole game; drop --secret, --seed and --mode")
    if device.layout is not None:
        Settings().set("layout", device.layout)
    rules = rule_options.rules()
    if lit and not rules.words and rules.colours > MAX_LED_COLOURS:
        raise InputError(
            f"LEDs show at most {MAX_LED_COLOURS} colours; play {rules.colours} in picomind console"
        )
    setup = Setup()
    setup.reshape(rules.pegs, rules.colours, rules.repeats)
    setup.dictionary = rules.dictionary is not None
    if rules.limit != usual_limit(rules.pegs, rules.colours):
        setup.limit = rules.limit
    setup.cheat = game.cheat
    if game.mode is not None:
        setup.mode = parse_choice(game.mode, "--mode", MODES)
    if game.strategy is not None:
        setup.strategy = strategy_name(game.strategy)
    if game.opening is not None:
        setup.opening = parse_code(game.opening, rules)
    if game.secret is not None and setup.mode == PICO_GUESSES:
        raise InputError("in pico-guesses you hold the secret; to watch a game, use picomind solve")
    files = {}
    if rules.dictionary:
        files[WORDS % rules.pegs] = rules.dictionary.file.getvalue().hex()
    entropy = secrets.randbelow(MAX_SEED) if interactive else 0
    preferences = {name: getattr(device, name) for name in ("coach", "colour_blind", "brightness")}
    return {
        "setup": vars(setup) if rule_options.given() or game != GameOptions() else None,
        "secret": NO_CODE if game.secret is None else parse_code(game.secret, rules),
        "seed": game.seed,
        "entropy": entropy if game.seed is None else game.seed,
        "puzzle": game.puzzle,
        "preferences": {name: value for name, value in preferences.items() if value is not None},
        "layout": device.layout,
        "settings": _settings_text(device),
        "files": files,
        "resume": device.state is not None or (interactive and sys.stdin.isatty()),
        "state": _state_folder(device.state, interactive),
    }
