import itertools

import numpy as np
import pytest
from colorspacious import cspace_convert

from flashing import luminance, most_flashes
from lights import press, started
from picomind.board.outputs.lights import Lights
from picomind.board.settings import Settings
from picomind.ui import scene
from portable.whole_games import answer, get_ready
from virtual_board import board

VISIONS = ["normal", "protanomaly", "deuteranomaly", "tritanomaly"]


def shown(cells, colour_blind, step=0, brightness=1):
    """The bytes that a full board sends for each of `cells`."""
    pico, hardware = board(Settings("board"))
    lights = Lights(hardware, pico.wiring)
    lights.frame.cells[:] = bytes([scene.EXACT]) * lights.frame.length
    lights.frame.cells[: len(cells)] = bytes(cells)
    lights.show(step, brightness, False, colour_blind)
    return np.array(pico.strip.leds())


def least_difference(cells, colour_blind, vision, brightness):
    """In CAM02-UCS, for an eye adapted to the board's white. About 2 is just noticeable."""
    leds = shown(cells, colour_blind, brightness=brightness)
    light = leds[: len(cells)] / leds[-1].max()
    if vision != "normal":
        deficient = {"name": "sRGB1-linear+CVD", "cvd_type": vision, "severity": 100}
        light = np.clip(cspace_convert(light, deficient, "sRGB1-linear"), 0, 1)
    colours = cspace_convert(light, "sRGB1-linear", "CAM02-UCS")
    return min(np.linalg.norm(a - b) for a, b in itertools.combinations(colours, 2))


@pytest.mark.parametrize("brightness", [1, 5])  # at 5 the current cap sets the level
@pytest.mark.parametrize("vision", VISIONS)
def test_colours_and_clues_can_be_told_apart(vision, brightness):
    assert least_difference(range(8), True, vision, brightness) > 15
    clue_lights = [scene.EXACT, scene.MISPLACED, scene.WAITING | scene.FAINT, scene.OFF]
    assert least_difference(clue_lights, False, vision, brightness) > 15
    # The usual palette fails every deficiency, which shows that the simulation bites.
    assert (least_difference(range(8), False, vision, brightness) > 15) == (vision == "normal")


def test_exact_is_much_brighter_than_misplaced():
    exact, misplaced = shown([scene.EXACT, scene.MISPLACED], False)[:2]
    assert exact.sum() > 4 * misplaced.sum() > 0


def test_every_colour_has_its_own_rhythm():
    levels = np.array([shown(range(8), True, step)[:8].sum(axis=1) for step in range(32)]).T
    assert len({tuple(level < level.max()) for level in levels}) == 8
    assert levels.min() > 0


@pytest.mark.parametrize("colour_blind", [False, True])
def test_no_effect_on_any_colour_flashes_more_than_three_times_a_second(colour_blind):
    cells = [
        ink | effect for ink in [*range(8), scene.EXACT] for effect in range(0, 7 << 5, 1 << 5)
    ]
    film = np.array([luminance(shown(cells, colour_blind, step), 16) for step in range(64)])
    assert 1 <= max(most_flashes(range(0, 6400, 100), levels) for levels in film.T) <= 3


@pytest.mark.parametrize("layout", ["stick", "board"])
@pytest.mark.parametrize("colour_blind", ["on", "off"])
def test_play_with_held_and_refused_buttons_flashes_no_faster(layout, colour_blind):
    simulator = started("mode match", f"colour-blind {colour_blind}", layout=layout, secret="1234")
    times, film = [], []

    def record():
        times.append(simulator.now_ms)
        film.append(simulator.leds)

    simulator.on_tick = record
    simulator.hold("up", 4000)
    simulator.hold("right", 3000)
    simulator.guess("0011")
    simulator.guess("1234")
    simulator.wait(7000)
    simulator.press("ok")
    get_ready(simulator)
    simulator.hold("down", 3000)
    answer(simulator, "5555")
    while simulator.pending:
        simulator.wait(1000)  # to read the guess
        simulator.clue(0, 0)
    simulator.wait(3000)
    press(simulator, "up up")
    assert max(most_flashes(times, levels) for levels in luminance(film, 36).T) <= 3
