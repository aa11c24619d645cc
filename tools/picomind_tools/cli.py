"""The `picomind` command."""

import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer
from typer.core import TyperGroup

import picomind
from picomind.text.errors import InputError
from picomind_tools.commands.firmware_choice import (
    FIRMWARE_COMMANDS,
    asked_firmware,
    firmware_at,
    firmware_in_use,
    run_with,
)
from picomind_tools.io.errors import Failure, StrategyFault, load_simulator

_TOP_LEVEL_OPTIONS = ("--help", "-h", "--version")
_OBJECTS_BETWEEN_COLLECTIONS = 100_000

_MODULES = {
    "games": ("play", "console", "run"),
    "web": ("web",),
    "puzzle": ("puzzle",),
    "desk": ("score", "solve", "partition"),
    "hint": ("hint",),
    "stats": ("stats",),
    "board": ("flash", "uf2", "doctor"),
    "setup": ("setup",),
    "bench": ("bench",),
    "book": ("book",),
}
"""The modules of `commands`, each with its commands."""

_PURPOSES = {
    "Play": ("play", "web", "console", "puzzle"),
    "Get help with a game that you play elsewhere": ("hint", "score"),
    "Put the game on a Pico": ("flash", "uf2", "setup", "doctor"),
    "Study strategies": ("solve", "stats", "partition", "book"),
    "Test the firmware": ("run", "bench"),
}
"""How `--help` groups and orders the commands."""


class _ByPurpose(TyperGroup):
    def list_commands(self, ctx: object) -> list[str]:
        for purpose, names in _PURPOSES.items():
            for name in self.commands.keys() & names:
                self.commands[name].rich_help_panel = purpose  # type: ignore[attr-defined]
        return [name for names in _PURPOSES.values() for name in names if name in self.commands]


def _print_version(asked: bool) -> None:
    if asked:
        print(f"picomind {picomind.__version__}")
        raise typer.Exit


def _picomind(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Mastermind as a handheld: find a hidden row of colours from the clues that your guesses get.

    Without a command, this starts `picomind play`. For a command's options, add --help after it.
    """


def _app(command: str = "") -> typer.Typer:
    """With that command alone, if there is such a one: the others would take time to load."""
    if command in FIRMWARE_COMMANDS:
        load_simulator()  # first, so that a fork's modules are imported on a virtual Pico
    app = typer.Typer(
        cls=_ByPurpose,
        callback=_picomind,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    for name in [name for name, commands in _MODULES.items() if command in commands] or _MODULES:
        app.add_typer(importlib.import_module("picomind_tools.commands." + name).app)
    return app


def _complain(message: str, status: int) -> int:
    line = "".join(char if char.isprintable() else " " for char in " ".join(message.split()))
    print(f"picomind: {line}", file=sys.stderr)
    return status


def _tune_process() -> None:
    """Most commands are over in a moment, much of which would go on these."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy starts them, and we never use them
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status: 0 done, 1 failed, 2 bad input."""
    if arguments is None:
        _tune_process()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows is not UTF-8
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in _TOP_LEVEL_OPTIONS):
        words.insert(0, "play")
    try:
        if (asked := asked_firmware(words)) is not None:
            firmware = firmware_at(asked)
            if firmware is None:
                raise InputError(f"{asked} holds no firmware; name the folder with main.py in it")
            if firmware != firmware_in_use():
                return run_with(firmware, words)
        status = _app(words[0])(words, prog_name="picomind", standalone_mode=False)
        sys.stdout.flush()
    except (InputError, StrategyFault) as error:
        return _complain(str(error), 2)
    except Failure as error:
        return _complain(str(error), 1)
    except (KeyboardInterrupt, typer.Abort):
        return _complain("interrupted", 130)
    except typer.TyperException as error:
        return _complain(f"{error.format_message().rstrip('.')} (see --help)", 2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _complain(f"{error.filename or 'a file'}: {error.strerror}; check the path", 1)
    finally:
        if breakers := sys.modules.get("picomind.breakers"):
            breakers._OWN.clear()  # a later call must read a person's file again
    return status if isinstance(status, int) else 0
