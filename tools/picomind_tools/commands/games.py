"""`play`, `console` and `run`: the handheld in the simulator."""

import contextlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import picomind
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice
from picomind_tools.commands.firmware_choice import firmware_in_use
from picomind_tools.commands.launch_plan import Choices, DeviceOptions, GameOptions, launch_plan
from picomind_tools.commands.options import DeskRules, Json, RuleOptions, with_option_groups
from picomind_tools.io.errors import Failure, printable, read_input
from picomind_tools.io.outputs import Kind, check_output, write_output
from picomind_tools.io.text import decode, typed_lines
from picomind_tools.scripts.junit import Case, junit_xml
from picomind_tools.scripts.runner import (
    PICO_HEAP_KB,
    TIMEOUT_SECONDS,
    Report,
    Runtime,
    run_script,
)
from picomind_tools.scripts.state_folder import state_folder

if TYPE_CHECKING:
    from picomind_sim import Simulator

app = typer.Typer()

_MAX_SCRIPT_BYTES = 1 << 20
_RUNTIMES = ("cpython", "micropython")


@contextlib.contextmanager
def _switched_on(plan: dict[str, Any], state: Path | None) -> Iterator["Simulator"]:
    """Piped input has a fresh device, unless `state` names another."""
    from picomind_sim.launch import launch

    at_a_terminal = sys.stdin.isatty()
    with state_folder(state, keeps_state=at_a_terminal) as folder:
        try:
            simulator, commit = launch(
                plan | {"state": folder}, typer.confirm if at_a_terminal else None
            )
        except RuntimeError as error:
            raise Failure(str(error)) from None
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
    """Play in this terminal, with arrow keys. Without options, the last game goes on."""
    plan = launch_plan(rules, choices, game, device, interactive=True)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("play needs a terminal; without one, use picomind console or run")
    from picomind_sim.terminal.window import Window

    with _switched_on(plan, device.state) as simulator:
        Window(simulator, labels, _firmware_line()).run()


@app.command()
@with_option_groups
def console(rules: DeskRules, choices: Choices, game: GameOptions, device: DeviceOptions) -> None:
    """Play by typing lines, as on the Pico's USB serial port."""
    from picomind_sim.terminal.console import run_console

    plan = launch_plan(rules, choices, game, device, interactive=True, lit=False)
    with _switched_on(plan, device.state) as simulator:
        if device.firmware:
            print(_firmware_line())
        run_console(simulator, typed_lines)


def _firmware_line() -> str:
    return f"Firmware {picomind.__version__} in {firmware_in_use()}"


def _draw(report: Report, png: Path | None, gif: Path | None) -> None:
    if png or gif:
        from picomind_sim.pictures import drawing

        shape = report.result["shape"]
        if png:
            write_output(png, drawing.png(shape, report.frames[-1]))
        if gif:
            write_output(gif, drawing.gif(shape, report.frames))


def _lights_text(report: Report) -> str:
    """After a failed `expect`, the rows down to the last that is lit."""
    rows = list(report.result["lights"]) if report.status and report.result else []
    while rows[1:] and set(rows[-1]) == {"off"}:
        rows.pop()
    lines = ("".join(f"{'.' if name == 'off' else name:7} " for name in row) for row in rows)
    return "".join(f"  {line.rstrip()}\n" for line in ["Lights:", *lines] if rows)


def _print_report(report: Report, name: str | None, as_json: bool) -> None:
    """A script has a `name` if it is one of several."""
    result = report.result
    if as_json:
        named = {} if name is None else {"script": name, "error": report.error}
        if named or result:
            print(json.dumps({**named, **result, "firmware": str(firmware_in_use())}))
        return
    if name is not None:
        print(printable(f"{name}: {report.error or 'passed'}"))
    elif result:
        for turn, row in enumerate(report.rows, 1):
            print(f"{turn:2}  {row['guess']}  {row['clue']}")
        print(f"{result['outcome']}: {result['caption']}")
    print(_lights_text(report), end="")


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
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.1, help="Fail a step that takes longer.")
    ] = TIMEOUT_SECONDS,
    heap: Annotated[
        int,
        typer.Option(metavar="KB", min=100, max=65536, help="The board's heap: 200 is a Pico W."),
    ] = PICO_HEAP_KB,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the last frame.")] = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Film the whole run.")] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report.")] = None,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write what the device printed.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play a script of button presses on a simulated Pico, and check what it expects."""
    several = len(scripts) > 1
    if several and (png or gif or log or device.state):
        raise InputError("--png, --gif, --log and --state are for one script; run each on its own")
    taken = [*scripts, device.settings, rules.dictionary]
    for path, kind in ((png, Kind.PNG), (gif, Kind.GIF), (junit, Kind.JUNIT), (log, Kind.LOG)):
        if path is not None:
            check_output(path, kind, *taken)
            taken.append(path)
    plan = launch_plan(rules, choices, game, device, interactive=False)
    on_micropython = parse_choice(runtime, "--runtime", _RUNTIMES) == "micropython"
    if on_micropython and (choices.strategy or "").lower().endswith(".py"):
        raise InputError("a strategy's file runs on CPython only; drop --runtime")
    limits = Runtime(on_micropython, timeout, heap)
    cases: list[Case] = []
    with state_folder(device.state, keeps_state=False) as folder:
        for script in scripts:
            try:
                text = decode(read_input(script, "script", _MAX_SCRIPT_BYTES))
                report = run_script(plan | {"state": folder}, text, gif is not None, limits)
            except InputError as error:
                report = Report(2, str(error))
            if report.status == 2 and not several:
                raise InputError(report.error)
            if not cases and not as_json:
                print(_firmware_line())
            cases.append(Case(str(script), report.status, report.error, _lights_text(report)))
            if log:
                write_output(log, report.output.encode())
            if report.result:
                _draw(report, png, gif)
            _print_report(report, str(script) if several else None, as_json)
            for warning in [] if report.status else report.warnings:
                print(printable(f"picomind: {f'{script}: ' * several}{warning}"), file=sys.stderr)
    if junit:
        write_output(junit, junit_xml(cases, _firmware_line()))
    if failed := [case for case in cases if case.status]:
        worst = max(failed, key=lambda case: case.status)
        summary = f"{len(failed)} of {len(cases)} scripts failed; {worst.name}, " * several
        raise (InputError if worst.status == 2 else Failure)(summary + worst.error)
