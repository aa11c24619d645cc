import itertools

import pytest

from picomind.board.setting_keys import CORNERS
from picomind.board.settings import parse_settings
from picomind_sim import Simulator
from picomind_tools.install.interview import Interview
from picomind_tools.install.probes import SimulatedProbe

ODD = """layout = 4x8
colour_order = RGB
serpentine = yes
first_led = bottom-right
left_pin = 11
right_pin = 10
"""
NAMES = {"R": "red", "G": "green", "B": "blue", "W": "white"}


def builder(probe):
    """Answers from what is visible, and from knowing which pin the strip is on."""
    first_lit = []

    def ask(question):
        seen = probe.picture()
        grid = [line.split() for line in seen.splitlines()][: probe.pico.wiring.rows]
        lit = {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row) if x != "."}
        at = {initial: place for place, initial in lit.items()}
        corner = (len(grid) - 1, len(grid[0]) - 1)
        if "What colour" in question:
            first_lit.extend(lit)
            return NAMES[next(iter(at))]
        if "Where is the red" in question:
            sides = ["bottom" if at["R"][0] else "top", "right" if at["R"][1] else "left"]
            return " ".join(side for side in sides if side in question)
        answers = {
            "glow": lambda: bool(lit),
            "Which GP": lambda: probe.pico.wiring.led_pin,
            "same LED": lambda: lit == {first_lit[0]: "W"},
            "clock wire": lambda: probe.pico.wiring.clock_pin,
            "many rows": lambda: probe.pico.wiring.shape.replace("grid", str(len(grid))),
            "LEDs are in a": lambda: len(grid[0]),
            "clockwise": lambda: at["G"] > at["R"],
            "just two": lambda: set(lit) == {(0, 0), corner},
            "display say": lambda: "Display: picomind" in seen,
            "beep": lambda: "(beep)" in seen,
            "row or column": lambda: "row" if at["R"][0] == at["G"][0] else "col",
            "straight": lambda: sum(abs(a - b) for a, b in zip(at["R"], at["B"], strict=True)) == 1,
            "top left LED": lambda: lit == {(0, 0): "G", corner: "B"},
        }
        return next(str(answer()) for words, answer in answers.items() if words in question)

    return ask


def recovered(text, told=""):
    wiring = parse_settings(text.encode())
    probe = SimulatedProbe(wiring)
    return wiring, Interview(probe, builder(probe), lambda line: None).run(
        parse_settings(told.encode())
    )


def places(settings):
    return [settings.led_index(r, c) for r in range(settings.rows) for c in range(settings.columns)]


@pytest.mark.parametrize("layout", ["3x5", "1x8", "8x1", "2x4"])
def test_every_wiring_is_recovered(layout):
    orders = itertools.cycle(["GRB", "RGB", "BRG", "GRBW", "WRGB"])
    for corner, direction, zigzag in itertools.product(CORNERS, ["rows", "columns"], ["yes", "no"]):
        wiring, found = recovered(
            f"layout={layout}\nfirst_led={corner}\ndirection={direction}\nserpentine={zigzag}\n"
            f"colour_order={next(orders)}\nled_pin=10\nleft_pin=16\nback_pin=28"
        )
        assert places(found) == places(wiring)
        assert (found.colour_order, found.led_pin) == (wiring.colour_order, 10)
        assert found.button_pins == wiring.button_pins


def test_the_recovered_settings_make_an_odd_handheld_play_properly():
    wiring, found = recovered(ODD)
    simulator = Simulator(settings=parse_settings(found.text().encode()))
    simulator._pico.wiring = wiring
    assert places(found) == places(wiring)
    simulator.start("0123")
    simulator.guess("0123")
    assert simulator.outcome == "solved"
    assert simulator.grid[0][:3] == [[36, 0, 0], [0, 36, 0], [0, 0, 36]]


def test_the_command_asks_again_after_a_bad_answer_and_writes_nothing_if_cut_short(cli, tmp_path):
    (tmp_path / "odd.ini").write_text(ODD, "utf-8")
    options = ("setup", "--simulate", tmp_path / "odd.ini", "--out", tmp_path / "found.ini")
    answers = "Y\nmauve\nRed\ng\nblue\nno\n64\n8\n4\n8\nBottom Right\nrow\nn\n"
    assert cli(*options, stdin=answers).status == 1
    assert not (tmp_path / "found.ini").exists()
    result = cli(*options, stdin=answers + "yes\n")
    assert (result.status, result.out.count("Sorry")) == (0, 2)
    assert (tmp_path / "found.ini").read_text("utf-8") == parse_settings(ODD.encode()).text()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("kit=rgb-keypad;display=sh1106", ""),
        ("kit=rp2040-matrix;colour_order=RGB", "kit=rp2040-matrix"),
        ("layout=ring-24;first_led=top-right;buttons=three;up_pin=2", "buttons=three"),
        ("layout=strip-60;led_type=apa102;led_pin=3;clock_pin=2", "led_type=apa102"),
        ("layout=8x8;display=ssd1306;buzzer_pin=20", "buzzer_pin=20"),
        ("layout=8x8;buttons=colours;colour_pins=0,1,2,3,6,7", "buttons=colours"),
    ],
)
def test_every_shape_and_part_is_recovered(text, told):
    wiring, found = recovered(text.replace(";", "\n"), told)
    assert found.text() == wiring.text()
