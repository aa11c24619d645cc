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
from picomind_tools._junit import junit_xml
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


def _draw(report: dict[str, Any], png: Path | None, gif: Path | None) -> None:
    if png or gif:
        from picomind_sim import _pictures

        if png:
            write_output(png, _pictures.png(report["shape"], report["frames"][-1]))
        if gif:
            write_output(gif, _pictures.gif(report["shape"], report["frames"]))


def _print_one_of_several(name: str, report: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps({"script": name, "error": report["error"], **report.get("result", {})}))
    else:
        print(f"{name}: {report['error'] or 'passed'}")


def _print_result(result: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(result))
        return
    for turn, row in enumerate(result["history"], 1):
        print(f"{turn:2}  {row['guess']}  {row['exact']} exact, {row['misplaced']} misplaced")
    print(f"{result['outcome']}: {result['caption']}")


@app.command()
@with_option_groups
def run(
    scripts: Annotated[list[Path], typer.Argument(help="One step a line; - is standard input.")],
    rules: RuleOptions,
    choices: Choices,
    game: GameOptions,
    device: DeviceOptions,
    runtime: Annotated[
        str, typer.Option(metavar="NAME", help="cpython or micropython.")
    ] = "cpython",
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the last frame.")] = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Film the whole run.")] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report.")] = None,
    as_json: Json = False,
) -> None:
    """Play scripts without a screen, on a virtual clock, and check their expect lines."""
    several = len(scripts) > 1
    if several and (png or gif or device.state):
        raise InputError("--png, --gif and --state are for one script; run each on its own")
    outputs = [path for path in (png, gif, junit) if path is not None]
    for index, path in enumerate(outputs):
        check_output(path, *outputs[:index], *scripts, device.settings, rules.dictionary)
    texts = [decode(read_input(script, "script", _MAX_SCRIPT_BYTES)) for script in scripts]
    plan = launch_plan(rules, choices, game, device, interactive=False)
    results = []
    with state_folder(device.state, keeps_state=False) as folder:
        for script, text in zip(scripts, texts, strict=True):
            job = {"launch": plan | {"state": folder}, "script": text, "film": gif is not None}
            report = _run_job(job, runtime)
            if report["status"] == 2 and not several:
                raise InputError(report["error"])
            results.append((str(script), report["status"], report["error"]))
            if several:
                _print_one_of_several(str(script), report, as_json)
            elif "result" in report:
                _draw(report, png, gif)
                _print_result(report["result"], as_json)
            for warning in [] if report["status"] else report["warnings"]:
                print(f"picomind: {f'{script}: ' * several}{warning}", file=sys.stderr)
    if junit:
        write_output(junit, junit_xml(results))
    if failed := [result for result in results if result[1]]:
        name, status, error = max(failed, key=lambda result: result[1])
        summary = f"{len(failed)} of {len(results)} scripts failed; {name}, " * several
        raise (InputError if status == 2 else Failure)(summary + error)
