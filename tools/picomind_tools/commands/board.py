"""The commands that put the game on a board: flash, uf2 and doctor."""

import contextlib
import dataclasses
import importlib.util
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import picomind
from picomind.board.files import SETTINGS
from picomind.board.settings import parse_settings
from picomind.text.errors import InputError
from picomind.text.languages import parse_language
from picomind_sim.new_board import problems_of
from picomind_tools.commands.gift import GiftOptions
from picomind_tools.commands.options import (
    COLUMN_HELP,
    KIT_HELP,
    LANGUAGE_HELP,
    LAYOUT_HELP,
    Json,
    with_option_groups,
)
from picomind_tools.io.errors import Failure, printable
from picomind_tools.io.outputs import Kind, check_output, write_output

if TYPE_CHECKING:
    from picomind_tools.install.connection import Connection
    from picomind_tools.install.doctor import Diagnosis
    from picomind_tools.install.personal import Personal

app = typer.Typer()

Port = Annotated[
    str | None,
    Option("--port", metavar="PORT", help="Such as /dev/ttyACM0 or COM3. Default: the only Pico."),
]


@dataclasses.dataclass(frozen=True)
class _PersonalOptions:
    settings: Annotated[
        Path | None, Option(metavar="FILE", help="Install this file as picomind.ini.")
    ] = None
    layout: Annotated[
        str | None,
        Option(metavar="NAME", help=LAYOUT_HELP),
    ] = None
    kit: Annotated[str | None, Option(metavar="NAME", help=KIT_HELP)] = None
    language: Annotated[str | None, Option(metavar="NAME", help=LANGUAGE_HELP)] = None
    dictionary: Annotated[
        Path | None, Option(metavar="FILE", help="Pack this word list for the word games.")
    ] = None
    column: Annotated[str | None, Option(metavar="NAME", help=COLUMN_HELP)] = None
    letters: Annotated[
        int | None, Option(metavar="N", help="The length of its words, 5 or 6. Default: 5.")
    ] = None
    firmware: Annotated[  # `cli.main` acts on it
        Path | None, Option(metavar="DIR", help="Install a fork's firmware folder.")
    ] = None

    def read(self, gift: GiftOptions) -> "Personal":
        from picomind_tools.install.personal import read_personal

        personal = read_personal(
            self.settings, self.layout, self.dictionary, self.letters, self.kit, self.column
        )
        language = None if self.language is None else parse_language(self.language, "--language")
        first_game = gift.settings(bool(self.dictionary))
        personal = dataclasses.replace(personal, gift=first_game, language=language)
        personal.files(None)  # a fault is named before a board is touched
        return personal


@app.command()
@with_option_groups
def flash(options: _PersonalOptions, gift: GiftOptions, port: Port = None) -> None:
    """Install or update the game on a Pico that runs MicroPython. Settings and saves are kept."""
    from picomind_tools.install.install import carry_out, identify, make_plan
    from picomind_tools.install.payload import firmware_files

    personal = options.read(gift)
    with _stopped_board(port, reset=True) as board:
        found = identify(board)
        _say(f"{found.machine} on {board.port}, MicroPython {found.micropython}")
        files = firmware_files(found.target) | personal.files(board.read(SETTINGS))
        for problem in problems_of(parse_settings(files[SETTINGS])):
            _say(f"The board's {SETTINGS}, {problem}")
        plan = make_plan(board, files)
        with _progress(sum(map(len, plan.copy.values()))) as advance:
            carry_out(board, plan, advance, _say)
    _say(
        f"Installed picomind {picomind.__version__} and restarted it: {len(plan.copy)} files "
        f"copied and verified, {len(files) - len(plan.copy)} unchanged, {len(plan.remove)} removed"
    )


@app.command()
@with_option_groups
def uf2(
    stocks: Annotated[
        list[Path],
        Argument(metavar="STOCK.uf2...", help="MicroPython for the Pico, the Pico 2, or both."),
    ],
    options: _PersonalOptions,
    gift: GiftOptions,
    out: Annotated[Path, Option(metavar="FILE", help="The file to write.")] = Path("picomind.uf2"),
) -> None:
    """Make one file that installs everything when it is dropped on any Pico."""
    if importlib.util.find_spec("littlefs") is None:
        raise Failure(
            "uf2 needs littlefs-python, which this Python must compile; "
            'in a clone, run: pip install -e ".[uf2]"'
        )
    from picomind_tools.install.filesystem import build_filesystem
    from picomind_tools.install.payload import Target, firmware_files
    from picomind_tools.install.stock import read_images
    from picomind_tools.install.uf2 import MPY_FORMAT, boards_left_out, boards_of, joined

    images = read_images(stocks)
    check_output(out, Kind.UF2, *stocks, options.settings, options.dictionary)
    own = options.read(gift).files(None)
    disks = {}
    for chip, stock in images.items():
        files = firmware_files(Target(MPY_FORMAT, stock.architecture)) | own
        disks[chip] = build_filesystem(files, stock.disk_bytes)
    write_output(out, b"".join(joined(images, disks)))
    _say(f"Wrote {out}: picomind {picomind.__version__} for the {', '.join(boards_of(images))}.")
    if others := boards_left_out(images):
        _say(
            f"It does nothing on a {' or '.join(others)}. Give both plain images to serve them all."
        )
    settings = parse_settings(own[SETTINGS])
    build = f"--layout {settings.layout}" if settings.kit == "none" else f"--kit {settings.kit}"
    _say(f"It is made as with {build} --language {settings.language}.")
    _say("Hold BOOTSEL while you plug the board in, and copy the file to its drive.")
    _say("The copy may take a minute. Leave the board plugged in until the drive goes away.")
    print(
        "It replaces every file on the board. Stars, crowns, record and options stay if the board "
        "got the game by a dragged file, and its settings offer to erase progress. On any other, "
        "picomind flash keeps them.",
        file=sys.stderr,
    )


@app.command()
def doctor(port: Port = None, as_json: Json = False) -> None:
    """Check a Pico that misbehaves: its versions, memory, settings and last crash."""
    from picomind_tools.install.doctor import examine

    with _stopped_board(port, reset=False) as board:
        report = examine(board)
    if as_json:
        print(json.dumps(dataclasses.asdict(report)))
        return
    for heading, lines in _describe(report).items():
        for number, line in enumerate(lines):
            _say(f"{'' if number else heading:13}{line}")


@contextlib.contextmanager
def _stopped_board(port: str | None, *, reset: bool) -> Iterator["Connection"]:
    """Its program runs again afterwards, also after a refusal."""
    from picomind_tools.install.connection import connect

    with connect(port, reset=reset) as board:
        try:
            yield board
        except (InputError, Failure):
            with contextlib.suppress(Failure):
                board.restart()
            raise
        board.restart()


def _describe(report: "Diagnosis") -> dict[str, list[str]]:
    same = "the same files as" if report.up_to_date else "other files than"
    game = f"{report.installed}, {same} picomind flash would install"
    return {
        "Board": [f"{report.board} on {report.port}"],
        "MicroPython": [report.micropython],
        "picomind": ([game] if report.installed else []) + report.problems,
        "Memory": [f"{report.free_memory // 1024} KB free of {report.total_memory // 1024} KB"],
        "Storage": [f"{report.free_storage // 1024} KB free"],
        "Word lists": [", ".join(f"{count} letters" for count in report.dictionaries) or "none"],
        "Settings": report.settings_problems or ["no problems"],
        "Last crash": (report.last_crash or "none").splitlines(),
    }


def _say(line: str) -> None:
    """Text from a board must not be able to drive the terminal."""
    print(printable(line), flush=True)


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[str, int], None]]:
    """A bar on a terminal's standard error; the function takes a file's name and bytes sent."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn

    console = Console(stderr=True)
    columns = (BarColumn(), DownloadColumn(), TextColumn("{task.description}", markup=False))
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda name, length: bar.update(task, description=name, advance=length)
