"""The menu, the console and the command line all read one table."""

import pytest

from lights import press, started
from picomind.game.options import OPTIONS
from portable.whole_games import open_menu

BUILD = started().session.build
LISTED = [option for option in OPTIONS if option.values and option.offered(BUILD)]


def chosen(simulator):
    return vars(simulator.session.setup) | vars(simulator.session.preferences)


@pytest.mark.parametrize(
    "before", [[], ["letters 5"], ["game super", "repeats off"], ["opening 0012", "strategy knuth"]]
)
@pytest.mark.parametrize("option", LISTED, ids=lambda option: option.name)
def test_an_option_does_the_same_by_menu_and_typed(option, before):
    by_menu, typed = started(*before), started(*before)
    open_menu(by_menu)
    press(by_menu, "right " * LISTED.index(option) + "up")
    value = by_menu.caption.split(": ")[-1]
    by_menu.press("ok")
    typed.type(f"set {option.name} {value}")
    assert chosen(by_menu) == chosen(typed)


def test_six_pegs_after_five_letters_are_pegs():
    simulator = started("letters 5")
    open_menu(simulator)
    press(simulator, "right right up ok")
    assert str(simulator.session.game.rules) == "6 pegs, 6 colours"


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        (["--mode", "Two Player"], "mode two players"),
        (["--strategy", "most_parts"], "strategy most-parts"),
        (["--cheat"], "moving code on"),
        (["--coach"], "coach on"),
        (["--color-blind"], "colour-blind on"),
        (["--brightness", "4"], "brightness 4"),
        (["--opening", "rgby"], "opening 0123"),
    ],
)
def test_a_flag_sets_its_option(cli, flags, line):
    assert cli("run", "-", *flags, stdin=f"type settings\nexpect output {line}").status == 0
