"""Starts a simulator as a command line asked, from plain data that can cross to MicroPython.

A launch has `seed` (or None), `entropy`, `layout`, `kit`, `guided`, `state` (a folder or None),
`settings` (a file's text or None), `files` (name to bytes), `setup` (changes to a Setup, or None),
`secret`, `puzzle`, `preferences`, `erase_ms`, `live` (a person plays) and `lit` (the LEDs
are looked at). It may have
`stored`: the files that are there at power-on, in hexadecimal; `amendments`: lines that change
the settings; `symbols`; `language`; `daily`, a date; and `heap_kb`.
"""

from binascii import unhexlify

from picomind.board.files import Files
from picomind.board.settings import Settings, amend_settings, load_settings, parse_settings
from picomind.core.codes import NO_CODE
from picomind.core.symbols import Symbols
from picomind.game import moves
from picomind.game.options import MAX_LED_COLOURS
from picomind.game.session import Session
from picomind.game.setup import Setup
from picomind.text.errors import InputError
from picomind_sim.handheld import set_layout
from picomind_sim.pico.storage import MemoryFiles, StagedFiles
from picomind_sim.simulator import Simulator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PIECE = 1024
_TOO_MANY_COLOURS = "LEDs show at most %d colours; play %d in picomind console"


def launch(
    plan: "dict[str, Any]", agrees: "Callable[[str], bool] | None" = None
) -> "tuple[Simulator, Callable[[], bool]]":
    """The simulator, before a tick of the game, and the function that lets it use its folder.

    Until that is called, no file changes. It returns whether the folder could be written.
    If there is a person to ask, `agrees` does so before a begun game is left.
    """
    staged = None if plan["state"] is None else StagedFiles(plan["state"])
    files = staged or MemoryFiles()
    for name, digits in plan.get("stored", {}).items():
        files.write(name, unhexlify(digits))
    simulator = Simulator(
        plan["entropy"],
        state=files,
        settings=_settings(plan, files),
        live=plan["live"],
        erase_ms=plan["erase_ms"],
        heap_kb=plan.get("heap_kb"),
    )
    session = simulator.session
    if plan.get("symbols"):
        symbols = session.symbols = Symbols(plan["symbols"])
        symbols.attach(session.game.rules)
    if plan["live"]:
        session.play(moves.COME_BACK)
    _choose_game(simulator, plan, files, agrees)
    if plan["live"] and not plan["lit"] and not session.progress.new:
        simulator.show_game()  # a console has no buttons to leave another screen by
    if plan["live"] and session.game.over() and session.refusal(moves.GO_ON):
        session.play(moves.NEXT_GAME)  # a person wants a game to play, not yesterday's result
    for name, value in plan["preferences"].items():
        setattr(session.preferences, name, value)
        session.play(moves.PREFER)
    if plan.get("daily"):
        simulator.daily(plan["daily"])
    return simulator, staged.commit if staged else lambda: True


def _choose_game(
    simulator: Simulator,
    plan: "dict[str, Any]",
    files: Files,
    agrees: "Callable[[str], bool] | None",
) -> None:
    session = simulator.session

    def may_leave(why: str) -> bool:
        cost = simulator.view()["costs"]["leave"]
        return not (agrees and cost) or agrees("%s Leave your saved game? %s" % (why, cost))

    new_files = [name for name, data in plan["files"].items() if not _holds(files, name, data)]
    setup = Setup(plan["setup"])
    asks_for_another = plan["setup"] is not None and (
        new_files
        or plan["puzzle"] is not None
        or not _matches(session, setup, plan["seed"], plan["secret"])
    )
    chosen = asks_for_another and may_leave("Those options start another game.")
    if chosen:
        for name in new_files:
            files.write(name, plan["files"][name])
        simulator.begin(setup, plan["entropy"], plan["secret"])
        if plan["puzzle"] is not None:
            session.play(moves.REPLAY, plan["puzzle"])
    rules = session.game.rules
    if not plan["lit"] or plan.get("daily"):
        return
    if not rules.words and rules.colours > MAX_LED_COLOURS:
        fault = _TOO_MANY_COLOURS % (MAX_LED_COLOURS, rules.colours)
        if chosen:
            raise InputError(fault)
        if not (agrees and may_leave(fault + ", or start a classic game here.")):
            raise InputError(fault + ", where the saved game goes on, or give --preset classic")
        session.play(moves.CHOOSE, Setup())
    elif chosen and (refusal := session.build.objection(rules)):
        raise InputError(refusal)


def _settings(plan: "dict[str, Any]", files: Files) -> Settings:
    if plan["settings"] is None:
        settings = load_settings(files, plan["layout"] or "board", plan["kit"])
    else:
        settings = parse_settings(plan["settings"].encode())
    if plan["layout"] is not None:
        set_layout(settings, plan["layout"])
    if plan.get("amendments"):
        known = len(settings.problems)
        if problems := amend_settings(settings, plan["amendments"].encode()).problems[known:]:
            raise InputError("among the script's settings, " + problems[0])
    settings.language = plan.get("language") or settings.language
    if plan["guided"] is not None:
        settings.guided = plan["guided"]
    elif settings.guided is None:
        settings.guided = plan["live"] and plan["lit"]
    return settings


def _holds(files: Files, name: str, data: bytes) -> bool:
    """A piece at a time, as a second copy of a word list would not fit a capped heap."""
    try:
        with files.open(name) as file:
            pieces = range(0, len(data) + 1, _PIECE)
            return all(file.read(_PIECE) == data[at : at + _PIECE] for at in pieces)
    except OSError:
        return False


def _matches(session: Session, setup: Setup, seed: "int | None", secret: int) -> bool:
    """Whether the saved game is one that those would start."""
    game, mode = session.game, session.mode
    if setup.mode == session.setup.mode and mode.level and setup.level in (0, mode.level):
        setup = session.setup
    if session.progress.new or setup.changes() != session.setup.changes():
        return False
    if game.over() or mode.round:
        return mode.begun()
    return seed in (None, game.seed) if secret == NO_CODE else secret == game.chosen
