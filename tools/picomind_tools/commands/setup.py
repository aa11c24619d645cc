"""`setup`: finds the wiring by asking, and writes the settings."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from picomind.board.files import SETTINGS
from picomind.board.settings import MAX_BYTES, Settings, parse_settings
from picomind_tools.commands.board import Port
from picomind_tools.commands.options import KIT_HELP
from picomind_tools.io.errors import Failure
from picomind_tools.io.outputs import Kind, check_output, write_output
from picomind_tools.io.settings_file import read_settings

app = typer.Typer()

_LONGEST_ANSWER = 200


def _ask(question: str) -> str:
    print(question, end=" ", flush=True)
    answer = sys.stdin.readline(_LONGEST_ANSWER)
    if not sys.stdin.isatty():
        print()
    if not answer:
        raise Failure("the answers ran out, so nothing was changed; run setup again")
    return answer.replace("\ufeff", "").strip()


def _with(settings: Settings, told: dict[str, str | None]) -> Settings:
    for key, value in told.items():
        if value is not None:
            settings.set(key, value)
    return settings


def _rehearse(wiring: Path, told: dict[str, str | None]) -> Settings:
    from picomind_tools.install.interview import Interview
    from picomind_tools.install.probes import SimulatedProbe

    probe = SimulatedProbe(parse_settings(read_settings(wiring, "board"), "board"))

    def ask(question: str) -> str:
        return _ask(f"{probe.picture()}\n{question}")

    return Interview(probe, ask, print).run(_with(Settings(), told))


def _set_up_board(port: str | None, told: dict[str, str | None]) -> Settings:
    from picomind_tools.install.connection import connect
    from picomind_tools.install.install import backup_name
    from picomind_tools.install.interview import Interview
    from picomind_tools.install.probes import BoardProbe

    with connect(port) as board:
        old = board.read(SETTINGS)
        try:
            current = parse_settings((old or b"")[: MAX_BYTES + 1])
            found = Interview(BoardProbe(board), _ask, print).run(_with(current, told))
            if old and old != found.text().encode():
                backup = backup_name(board, SETTINGS)
                board.write(backup, old)
                print(f"The earlier {SETTINGS} is kept as {backup}.")
            board.write(SETTINGS, found.text().encode())
        finally:
            board.restart()
    print(f"Wrote {SETTINGS} to the board, and restarted it.")
    return found


@app.command()
def setup(
    port: Port = None,
    simulate: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Use a virtual board, wired as this settings file says."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the settings to this file.")
    ] = None,
    kit: Annotated[str | None, typer.Option(metavar="NAME", help=KIT_HELP)] = None,
    buttons: Annotated[
        str | None, typer.Option(metavar="NAME", help="six, four, three or colours.")
    ] = None,
    led_type: Annotated[str | None, typer.Option(metavar="NAME", help="ws2812 or apa102.")] = None,
    buzzer_pin: Annotated[str | None, typer.Option(metavar="N", help="Try a buzzer there.")] = None,
) -> None:
    """Find how the LEDs, the buttons and any display are wired, by asking you."""
    if out is not None:
        check_output(out, Kind.SETTINGS, simulate)
    told = {"kit": kit, "buttons": buttons, "led_type": led_type, "buzzer_pin": buzzer_pin}
    _with(Settings(), told)  # refuse a wrong one before the board is stopped
    found = _set_up_board(port, told) if simulate is None else _rehearse(simulate, told)
    if out is not None:
        write_output(out, found.text().encode())
    elif simulate is not None:
        print(found.text(), end="")
