"""The `handheld` fixture, which pytest finds by its entry point.

It imports no firmware until a test asks for it, so that pytest's `pythonpath` can name a fork's.
"""

import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

from picomind_tools.commands.firmware_choice import firmware_in_use

if TYPE_CHECKING:
    from picomind_sim import Simulator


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
