import json
import os

import pytest

from picomind.breakers import STRATEGIES
from picomind.game.mode_list import MODES
from portable.fuzz import fuzz
from screens import SCREENS

EVENTS = 250_000 if os.environ.get("PICOMIND_SLOW") else 8000
PARTS = "display=ssd1306;buzzer_pin=20"
UNITS = [f"ui.screens.{name}" for name in SCREENS] + [
    f"{package}.{name.replace('-', '_')}"
    for package, names in (("game.modes", MODES), ("breakers", STRATEGIES))
    for name in names
]
LOAD_ALL = f"for unit in {UNITS}: __import__('picomind.' + unit)"


def fuzzed(micropython, *arguments):
    """The screens that it saw, once it has neither crashed nor leaked."""
    source = (
        f"import json, portable.fuzz\n{LOAD_ALL}\nprint(json.dumps(portable.fuzz.fuzz{arguments}))"
    )
    seen, heaps = json.loads(micropython(source, "-X", "heapsize=4m", timeout=EVENTS / 20))
    # Other units are loaded as they are first met; a leak of 16 bytes an event would show.
    assert min(heaps[7:]) <= max(heaps[3:7]) + 8192
    return seen


@pytest.mark.long
def test_random_use_on_micropython_reaches_every_screen_and_never_crashes_or_leaks(micropython):
    reached = set()
    for seed, layout in enumerate(("stick", "board", "2x3", "panel", "5x5"), 1):
        reached.update(fuzzed(micropython, seed, "layout=" + layout, EVENTS, True))
    assert reached == set(SCREENS)


@pytest.mark.long
@pytest.mark.parametrize(
    "build",
    [
        "kit=rgb-keypad;" + PARTS,
        "kit=rp2040-matrix;buttons=three",
        "layout=strip-60;led_type=apa102;buttons=four;buzzer_pin=20",
        "layout=ring-24;buttons=colours;display=sh1106",
        "layout=panel;" + PARTS,
    ],
)
def test_nor_does_it_with_other_keys_a_display_and_a_buzzer(micropython, build):
    assert len(fuzzed(micropython, 8, build, EVENTS, True)) >= 12


def test_random_use_on_cpython():
    seen, _ = fuzz(5, "layout=4x4", 1500, False)
    assert len(seen) >= 8
