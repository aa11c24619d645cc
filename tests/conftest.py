"""Fixtures for the command line and for the runtimes other than CPython."""

import dataclasses
import gc
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from picomind_sim.desktop.micropython import environment, find_micropython
from picomind_tools.cli import main
from picomind_tools.jit.kernels import interpret
from picomind_tools.jit.machine_code import COMPILING

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
gc.set_threshold(100_000)  # as the command does; the usual 700 makes syntax trees twice as slow


@dataclasses.dataclass
class Result:
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs `picomind ARGUMENTS` in this process."""

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return Result(status, out, err.replace(COMPILING + "\n", ""))  # whichever test comes first

    yield run
    interpret()  # compiled kernels check no index, so later tests go back to the plain ones


@pytest.fixture(autouse=True)
def private_state(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PICOMIND_STATE", str(tmp_path_factory.mktemp("state")))


@pytest.fixture(scope="session")
def micropython_path():
    path = find_micropython()
    reason = ""
    if path is None:
        reason = "no desktop MicroPython: put micropython or micromamba on PATH and run make test"
    elif subprocess.run(
        [path, "-c", "@micropython.viper\ndef f(): 0"], capture_output=True
    ).returncode:
        reason = f"{path} cannot compile viper code, as on 64-bit ARM"
    if reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return path


@pytest.fixture(scope="session")
def micropython(micropython_path):
    """Runs source text on desktop MicroPython, with tests/ importable, and returns its output."""

    def run(source, *options, first_on_path=None, timeout=500):
        variables = environment(Path(__file__).parent)
        if first_on_path:
            variables["MICROPYPATH"] = f"{first_on_path}{os.pathsep}{variables['MICROPYPATH']}"
        done = subprocess.run(
            [micropython_path, *options, "-c", source],
            env=variables,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def _image(variable, board):
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to a stock {board} image to emulate that board")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def stock_uf2():
    return _image("PICOMIND_UF2", "RPI_PICO")


@pytest.fixture(scope="session")
def pico_w_uf2():
    return _image("PICOMIND_W_UF2", "RPI_PICO_W")


@pytest.fixture(scope="session")
def pico_2_uf2():
    return _image("PICOMIND_2_UF2", "RPI_PICO2")


@pytest.fixture(scope="session")
def slow():
    """Whether to run the long versions of tests."""
    return bool(os.environ.get("PICOMIND_SLOW"))
