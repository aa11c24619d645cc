"""Every kit, shape, keymap and part, as settings. Runs on both runtimes."""

from picomind.board.settings import parse_settings
from picomind_sim import Simulator

BUILDS = (
    "kit=rgb-keypad",
    "kit=rgb-keypad;display=ssd1306;buzzer_pin=20",
    "kit=pico-rgb-led;max_milliamps=220",
    "kit=rp2040-matrix;buttons=three",
    "layout=strip-60;led_type=apa102;buttons=four",
    "layout=strip-144;max_milliamps=200;brightness=5",
    "layout=strip-7",
    "layout=ring-12;buttons=colours",
    "layout=ring-24;display=sh1106;buzzer_pin=20",
    "layout=4x32;buttons=colours;colour_pins=0,1,2,3,6,7,8,9",
    "kit=pico-lcd-1.3",
    "kit=pico-display;layout=stick;led_pin=0;buzzer_pin=2",
    "layout=none;display=ssd1306",
    "layout=stick",
    "layout=panel",
)


def settings_of(text):
    settings = parse_settings(text.replace(";", "\n").encode(), "board")
    assert not settings.problems, settings.problems
    return settings


WITH_LEDS = tuple(build for build in BUILDS if settings_of(build).rows)


def built(text, seed=1, **more):
    simulator = Simulator(seed, settings=settings_of(text), **more)
    simulator.settle()
    return simulator
