"""Every front end plays the game that a handheld does."""

import contextlib

import pytest

from picomind.board.settings import Settings, amend_settings, parse_settings
from picomind.game.save_fields import snapshot
from picomind_sim import Simulator
from random_steps import steps


def played(seed, settings):
    with contextlib.closing(Simulator(seed, settings=parse_settings(settings))) as simulator:
        simulator.type("new")
        if simulator.progress["lesson_due"]:
            simulator.hold("back")
            simulator.press("back")
        simulator.start(seed=seed)
        for verb, argument in steps(seed, 40):
            rules = simulator.session.game.rules
            if verb == "code":
                simulator.type("".join(str(n % rules.colours) for n in argument[: rules.pegs]))
            else:
                getattr(simulator, verb)(argument)
            yield snapshot(simulator.session), simulator.view(), simulator.lights


@pytest.mark.parametrize("seed", range(3))
def test_after_the_lesson_neither_guided_nor_the_default_language_changes_anything(seed):
    bare = played(seed, b"guided = no\nlanguage = default")
    assert list(bare) == list(played(seed, b"guided = yes\nlanguage = en"))


def test_each_default_that_a_written_settings_file_shows_is_the_true_one():
    text = Settings().text()
    shown = [line[2:] for line in text.splitlines() if line[2:].partition(" = ")[0].isidentifier()]
    uncommented = amend_settings(
        Settings(), "\n".join(each for each in shown if f"# {each}" in text).encode()
    )
    assert "forgive = yes" in shown and not uncommented.problems
    assert vars(uncommented) == vars(Settings()) | {"guided": True}  # as a board takes None
