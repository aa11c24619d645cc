"""What holds for every screen."""

import importlib
import inspect
from pathlib import Path

import pytest

from lights import started
from picomind.board.outputs.output import Output
from picomind.core import cues
from picomind.ui.screen import Screen
from screens import SCREENS

ARCHITECTURE = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")


@pytest.mark.parametrize("name", SCREENS)
def test_each_file_is_one_whole_screen_and_is_documented(name):
    module = importlib.import_module("picomind.ui.screens." + name)
    [screen] = [
        each
        for _, each in inspect.getmembers(module, inspect.isclass)
        if each.__module__ == module.__name__
    ]
    assert issubclass(screen, Screen)
    assert screen.__name__ == name.title().replace("_", "") + "Screen"
    assert screen.draw is not Screen.draw and screen.describe is not Screen.describe
    assert f"| `{name}` |" in ARCHITECTURE


def heard(simulator):
    """Adds an output that notes each cue, with the screen that is open."""

    class Listener(Output):
        def react(self, happened):
            for name in ("PRESS", "REFUSAL", "CLUE", "WIN", "LOSS", "HINT"):
                if happened & getattr(cues, name):
                    log.append((name, simulator.view()["screen"]))

    log = []
    simulator.app._outputs.append(Listener())
    return log


def test_outputs_hear_of_a_result_only_when_it_is_shown():
    simulator = started(secret="0000")
    log = heard(simulator)
    simulator.touch("orange")
    simulator.wait(100)
    simulator.press("ok")
    assert log == [
        ("PRESS", "guess"),
        ("REFUSAL", "guess"),
        ("PRESS", "answer"),
        ("CLUE", "ending"),
        ("WIN", "ending"),
    ]


@pytest.mark.parametrize(
    ("settings", "line", "cue"),
    [
        (["guesses 1"], "0011", "LOSS"),
        (["mode pico-guesses"], "4 0", "LOSS"),
        (["mode pico-guesses", "guesses 1"], "1 0", "WIN"),
    ],
)
def test_win_and_loss_are_the_players(settings, line, cue):
    simulator = started(*settings)
    log = heard(simulator)
    simulator.type(line)
    assert [name for name, _ in log if name in ("WIN", "LOSS")] == [cue]


def test_front_ends_are_told_each_screens_buttons():
    simulator = started("mode pico-guesses", "guesses 1")
    assert simulator.view()["keys"][0] == (["up", "down"], "white lights")
    simulator.clue(1, 0)
    assert simulator.view()["keys"][:2] == [(["ok"], "let it guess on"), (["hold ok"], "next game")]
