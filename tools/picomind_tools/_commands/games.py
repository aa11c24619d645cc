"""`play`, `console` and `run`: the handheld in the simulator."""

import contextlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from picomind.core.errors import InputError
from picomind.core.notation import parse_choice
from picomind_tools._commands.launch_plan import Choices, DeviceOptions, GameOptions, launch_plan
from picomind_tools._commands.options import Json, RuleOptions, with_option_groups
from picomind_tools._errors import Failure, check_output, read_input, write_output
from picomind_tools._state_folder import state_folder
from picomind_tools._text import decode

if TYPE_CHECKING:
    from picomind_sim import Simulator

app = typer.Typer()

_MAX_SCRIPT_BYTES = 1 << 20


@contextlib.contextmanager
def _switched_on(plan: dict[str, Any], state: Path | None) -> Iterator["Simulator"]:
    from picomind_sim._portable.launch import launch

    with state_folder(state, keeps_state=True) as folder:
        simulator, commit = launch(plan | {"state": folder})
        commit()  # if that fails, so does the first save, and the device says so
        with contextlib.closing(simulator):
            yield simulator


@app.command()
@with_option_groups
def play(
    rules: RuleOptions,
    choices: Choices,
    game: GameOptions,
    device: DeviceOptions,
    labels: Annotated[bool, typer.Option("--labels", help="Put a letter on each peg.")] = False,
) -> None:
    """Play on the handheld, in this terminal. Without options, the last game goes on."""
    plan = launch_plan(rules, choices, game, device, interactive=True)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("play needs a terminal; without one, use picomind console or run")
    from picomind_sim._terminal.window import Window

    with _switched_on(plan, device.state) as simulator:
        Window(simulator, labels).run()


@app.command()
@with_option_groups
def console(rules: RuleOptions, choices: Choices, game: GameOptions, device: DeviceOptions) -> None:
    """Play by typing lines, as on the Pico's USB serial port."""
    from picomind_sim._console import run_console

    plan = launch_plan(rules, choices, game, device, interactive=True, lit=False)
    with _switched_on(plan, device.state) as simulator:
        run_console(simulator)


def _run_job(job: dict[str, Any], runtime: str) -> dict[str, Any]:
    if parse_choice(runtime, "--runtime", ("cpython", "micropython")) == "cpython":
        from picomind_sim._portable.job import run_job

        return run_job(job)
    from picomind_sim._micropython import find_micropython, run_job_on_micropython

    executable = find_micropython()
    if executable is None:
        raise Failure("there is no micropython on PATH; install conda-forge's, or run make test")
    return run_job_on_micropython(executable, job)


def _print_result(result: dict[str, Any]) -> None:
    for turn, row in enumerate(result["history"], 1):
        print(f"{turn:2}  {row['guess']}  {row['exact']} exact, {row['misplaced']} misplaced")
    print(f"{result['outcome']}: {result['caption']}")


@app.command()
@with_option_groups
def run(
    script: Annotated[Path, typer.Argument(help="One step a line; - is standard input.")],
    rules: RuleOptions,
    choices: Choices,
    game: GameOptions,
    device: DeviceOptions,
    runtime: Annotated[
        str, typer.Option(metavar="NAME", help="cpython or micropython.")
    ] = "cpython",
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the last frame.")] = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Film the whole run.")] = None,
    as_json: Json = False,
) -> None:
    """Play a script without a screen, on a virtual clock, and check its expect lines."""
    for path, other in ((png, gif), (gif, None)):
        if path is not None:
            check_output(path, other, script, device.settings, rules.dictionary)
    text = decode(read_input(script, "script", _MAX_SCRIPT_BYTES))
    plan = launch_plan(rules, choices, game, device, interactive=False)
    with state_folder(device.state, keeps_state=False) as folder:
        job = {"launch": plan | {"state": folder}, "script": text, "film": gif is not None}
        report = _run_job(job, runtime)
        if report["status"] == 2:
            raise InputError(report["error"])
    if "result" in report:
        if png or gif:
            from picomind_sim import _pictures

            if png:
                write_output(png, _pictures.png(report["shape"], report["frames"][-1]))
            if gif:
                write_output(gif, _pictures.gif(report["shape"], report["frames"]))
        if as_json:
            print(json.dumps(report["result"]))
        else:
            _print_result(report["result"])
    if report["status"]:
        raise Failure(report["error"])
    for warning in report["warnings"]:
        print(f"picomind: {warning}", file=sys.stderr)
