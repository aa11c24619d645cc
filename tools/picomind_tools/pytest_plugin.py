"""The `handheld` fixture and the option `--picomind-firmware`, which pytest finds by itself.

It imports no firmware until a test asks for it, so that the option can name a fork's.
"""

import sys
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

from picomind_tools.commands.firmware_choice import firmware_at, firmware_in_use

if TYPE_CHECKING:
    from picomind_sim import Simulator


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--picomind-firmware", metavar="DIR", help="Test a fork's firmware folder.")


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Before any `conftest.py`, which may import the firmware."""
    if (asked := early_config.known_args_namespace.picomind_firmware) is not None:
        if (firmware := firmware_at(asked)) is None:
            raise pytest.UsageError(
                f"{asked} holds no firmware; name the folder with main.py in it"
            )
        sys.path.insert(0, str(firmware))


def pytest_report_header() -> str:
    return f"picomind firmware: {firmware_in_use()}"


@pytest.fixture
def handheld() -> Iterator["Simulator"]:
    """A fresh simulated picomind, at the start of a classic game with seed 0."""
    from picomind_sim import Simulator

    simulator = Simulator()
    simulator.settle()
    yield simulator
    simulator.close()
    for text in simulator.warnings:
        warnings.warn(text, stacklevel=1)
