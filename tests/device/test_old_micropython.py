"""Source installs, as by mip, on MicroPython before 1.28."""

import os

import pytest

from dev.emulator import EmulatedPico
from picomind_tools.install.payload import Target, firmware_files


def from_source(version):
    variable = "PICOMIND_UF2_" + version.replace(".", "_")
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to a stock RPI_PICO image of MicroPython {version}")
    return EmulatedPico(os.environ[variable], firmware_files(Target(None, "armv6m")))


def test_where_source_would_play_wrongly_it_says_what_to_do():
    pico = from_source("1.27")
    for _ in range(2):
        assert "MicroPython 1.27 compiles" in pico.wait_for("1.28 or later", 30_000)
    assert {frame.pixels()[0] for frame in pico.frames} == {(24, 0, 0), (24, 20, 0)}
    assert pico.exec("print(6 * 7)") == "42\n"


def test_before_that_large_rules_are_declined_and_the_game_goes_on():
    pico = from_source("1.25")
    pico.skip_lesson()
    for line, reply in (
        ("0011", "Guess 2"),
        ("set game words-5", "put 1.28 or later on the board"),
        ("0123", "Guess 3"),
        ("set game super", "Guess 1 of 12"),
        ("01234", "Guess 2"),
    ):
        pico.command(line)
        assert "Crash" not in pico.wait_for(reply, 30_000)
