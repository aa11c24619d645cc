"""Bringing a board's files up to date.

The package's folder belongs to us and ends up holding exactly our files. In the root only main.py
is ours. While the package is part old and part new, main.py is a stand-in that starts nothing, so
an interrupted flash cannot touch a save, and the next flash goes on from where it stopped.
"""

import dataclasses
import functools
import itertools
import re
from collections.abc import Callable

from picomind.board.files import SETTINGS
from picomind_tools.install.connection import PARTIAL, Connection, digest
from picomind_tools.install.payload import (
    MAIN,
    PACKAGE,
    SPARE_BLOCKS,
    Files,
    Target,
    blocks_for,
)
from picomind_tools.install.ports import INSTALL_MICROPYTHON
from picomind_tools.install.uf2 import OLDEST_MICROPYTHON, dotted
from picomind_tools.io.errors import Failure

_OUR_MAIN = re.compile(rb'\A(\xef\xbb\xbf)?"""picomind:')
STAND_IN = b'''"""picomind: stands in for main.py until a flash is complete."""

print("picomind is only partly installed; run picomind flash again")
'''
# MicroPython looks in the root before lib, so these would run in place of the package.
_SHADOWS = ("picomind", "picomind.py", "picomind.mpy")


@dataclasses.dataclass(frozen=True)
class PluggedBoard:
    machine: str
    version: tuple[int, int, int]
    target: Target

    @property
    def micropython(self) -> str:
        return dotted(self.version)


def identify(board: Connection) -> PluggedBoard:
    """Refuses a board that cannot run the game."""
    board.exec("import sys")
    name, version, machine, mpy = board.evaluate(
        "[getattr(sys.implementation, name, 0) for name in ('name', 'version', '_machine', '_mpy')]"
    )
    found = PluggedBoard(machine, version[:3], Target.from_implementation(mpy))
    if name != "micropython" or found.version < OLDEST_MICROPYTHON:
        raise Failure(
            f"the board runs {name} {found.micropython}, and the game needs MicroPython "
            f"{dotted(OLDEST_MICROPYTHON)} or later; {INSTALL_MICROPYTHON}"
        )
    return found


def is_our_main(source: bytes) -> bool:
    return _OUR_MAIN.match(source) is not None


@dataclasses.dataclass(frozen=True)
class Plan:
    """What `carry_out` will do. `copy` is in order, with main.py last."""

    copy: Files
    remove: list[str]
    set_aside: list[str]
    """Renamed, because they are not ours and are in the way."""
    keep_copy: list[str]
    """Backed up before they are replaced."""
    replaced: list[str]
    """The package's files that go before any new one comes, as a Pico W has no room for both."""
    unreadable: list[str]
    """These go first of all: while one is there, littlefs cannot tell which blocks are free."""
    freed: list[int]
    """The sizes of the other files that will be removed or replaced."""


def make_plan(board: Connection, files: Files) -> Plan:
    """Compare the board with `files`, changing nothing."""
    found = board.survey(PACKAGE)
    unreadable = [path for path, entry in found.items() if entry and not entry[1]]
    found = {path: entry for path, entry in found.items() if path not in unreadable}
    stale = [
        path
        for path, entry in found.items()
        if not (path in files if entry else any(name.startswith(f"{path}/") for name in files))
    ]
    set_aside = [path for path in _SHADOWS if board.exists(path)]
    for path in files:
        if not path.startswith(f"{PACKAGE}/"):
            found |= board.survey(path)
    if MAIN in found and not is_our_main(board.read(MAIN, limit=32) or b""):
        set_aside.append(MAIN)
        del found[MAIN]
    copy = {
        path: data for path, data in files.items() if found.get(path) != (len(data), digest(data))
    }
    if stale or any(path.startswith(f"{PACKAGE}/") for path in copy) or MAIN in copy:
        copy.pop(MAIN, None)
        copy[MAIN] = files[MAIN]
    replaced = [path for path in copy if path.startswith(f"{PACKAGE}/") and found.get(path)]
    freed = [entry[0] for path in (*stale, *replaced) if (entry := found.get(path))]
    keep_copy = [SETTINGS] if SETTINGS in copy and SETTINGS in found else []
    return Plan(copy, stale, set_aside, keep_copy, replaced, unreadable, freed)


def carry_out(
    board: Connection, plan: Plan, sent: Callable[[str, int], None], tell: Callable[[str], None]
) -> None:
    """`sent` gets a file's path and the length of each piece, and `tell` a line for each backup."""
    if board.exists(PARTIAL):
        board.remove(PARTIAL)
    for path in plan.unreadable:
        board.remove(path)
    _check_room(board, plan)
    for path in (*plan.set_aside, *plan.keep_copy):
        backup = backup_name(board, path)
        if path in plan.set_aside:
            board.rename(path, backup)
        else:
            board.write(backup, board.read(path) or b"")
        tell(f"The earlier {path} is kept as {backup}")
    if MAIN in plan.copy:
        board.write(MAIN, STAND_IN)
    for path in (*plan.replaced, *plan.remove):
        board.remove(path)
    for path, data in plan.copy.items():
        board.write(path, data, functools.partial(sent, path))


def backup_name(board: Connection, path: str) -> str:
    """`path.bak`, or `path.bak2` and so on: an earlier backup is never overwritten."""
    names = (f"{path}.bak{number if number > 1 else ''}" for number in itertools.count(1))
    return next(name for name in names if not board.exists(name))


def _check_room(board: Connection, plan: Plan) -> None:
    """Refuse while the board still has a game that works."""
    if not plan.copy:
        return
    block, free = board.storage()
    written = blocks_for(map(len, plan.copy.values()), block)
    needed = written - blocks_for(plan.freed, block) + min(SPARE_BLOCKS, 4 + written)
    if needed > free:
        raise Failure(
            f"the board's storage is {(needed - free) * block // 1024} KB short; "
            "list its files with mpremote ls, remove some with mpremote rm, and try again"
        )
