"""What a board is and what state its game is in. Nothing on it is changed."""

import dataclasses

from picomind.board.files import CRASH_LOG, SETTINGS, WORD_LENGTHS, WORDS
from picomind.board.settings import MAX_BYTES, parse_settings
from picomind_sim.new_board import problems_of
from picomind_tools.compiler.places import PLACES, explained
from picomind_tools.install.connection import BoardError, Connection
from picomind_tools.install.install import STAND_IN, identify, is_our_main, make_plan
from picomind_tools.install.payload import MAIN, PACKAGE, firmware_files

_LONGEST_CRASH_LOG = 16 * 1024


@dataclasses.dataclass(frozen=True)
class Diagnosis:
    """The keys of `picomind doctor --json`. Memory and storage are in bytes."""

    port: str
    board: str
    micropython: str
    installed: str | None
    up_to_date: bool
    free_memory: int
    total_memory: int
    free_storage: int
    dictionaries: list[int]
    problems: list[str]
    settings_problems: list[str]
    last_crash: str | None


def examine(board: Connection) -> Diagnosis:
    """`board` must not have been reset, so that its memory is as the game left it."""
    board.exec("import gc; gc.collect()")
    free_memory, used_memory = board.evaluate("(gc.mem_free(), gc.mem_alloc())")
    board.reset()
    found = identify(board)
    plan = make_plan(board, firmware_files(found.target))
    installed, problems = _installation(board)
    problems += [
        f"/{path} hides the game in /lib; run picomind flash"
        for path in plan.set_aside
        if path != MAIN
    ]
    block, free_blocks = board.storage()
    settings = board.read(SETTINGS, MAX_BYTES + 1)
    return Diagnosis(
        port=board.port,
        board=found.machine,
        micropython=found.micropython,
        installed=installed,
        up_to_date=not (plan.copy or plan.remove or plan.set_aside),
        free_memory=free_memory,
        total_memory=free_memory + used_memory,
        free_storage=block * free_blocks,
        dictionaries=[letters for letters in WORD_LENGTHS if board.exists(WORDS % letters)],
        problems=problems,
        settings_problems=problems_of(parse_settings(settings or b"")),
        last_crash=_last_crash(board),
    )


def _last_crash(board: Connection) -> str | None:
    log = (board.read(CRASH_LOG, _LONGEST_CRASH_LOG) or b"").decode(errors="replace").strip()
    if not log:
        return None
    return explained(log, board.read(f"{PACKAGE}/{PLACES}") or b"")


def _installation(board: Connection) -> tuple[str | None, list[str]]:
    """The installed version, and why it would not start."""
    main = board.read(MAIN, len(STAND_IN)) or b""
    if main == STAND_IN:
        return None, ["the last flash did not finish; run picomind flash"]
    if not board.exists(PACKAGE):
        return None, ["the game is not installed; run picomind flash"]
    try:
        version = board.exec("import picomind; print(picomind.__version__)").strip()
    except BoardError as error:
        return None, [f"the game does not load ({error.exception}); run picomind flash"]
    if not is_our_main(main):
        return version, ["main.py does not start the game; run picomind flash"]
    return version, []
