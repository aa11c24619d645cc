import itertools
from pathlib import Path

import pytest

from picomind.board.setting_keys import CORNERS
from picomind.board.settings import Settings, parse_settings

FIXTURE = Path(__file__).parents[1] / "fixtures" / "settings-format1.ini"
TEXT = "# réglages\nlayout = 4x8\nserpentine = yes\ncolour_order = RGBW\nok_pin = 2\n"


def test_the_first_format_still_opens():
    settings = parse_settings(FIXTURE.read_bytes())
    assert settings.problems == []
    assert (settings.rows, settings.columns, settings.first_led) == (4, 8, "bottom-right")
    assert (settings.direction, settings.serpentine, settings.colour_order) == (
        "columns",
        True,
        "RGB",
    )
    assert (settings.led_pin, settings.button_pins) == (0, [1, 2, 3, 4, 5, 28])
    assert (settings.timing, settings.brightness) == ((350, 900, 800, 450), 4)
    assert (settings.max_milliamps, settings.colour_blind) == (900, True)
    assert (settings.dim_seconds, settings.sleep_seconds) == (30, 90)
    assert vars(parse_settings(settings.text().encode())) == vars(settings)


VARIANTS = [
    TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    TEXT.replace("\n", "\r\n").encode("utf-16"),
    b"\xfe\xff" + TEXT.encode("utf-16-be"),
    TEXT.replace("\n", "\r").encode("cp1252"),
    b"[picomind]\n Layout: '4 X 8' ; wide\nSERPENTINE=True\ncolor-order\t=\trgbw\nOK pin = GP2",
]


@pytest.mark.parametrize("data", VARIANTS)
def test_files_as_editors_save_them(data):
    assert parse_settings(data).problems == []
    assert parse_settings(data).text() == parse_settings(TEXT.encode()).text()


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("brightnes = 2", "line 2: 'brightnes' is not a setting; the nearest is brightness"),
        ("ledpin = 2", "nearest is led_pin"),
        ("led_pin = 25", "led_pin cannot be '25'"),
        ("up_pin = -1", "up_pin cannot be '-1'"),
        ("ok_pin = 16", "ok_pin and led_pin are both GP16"),
        ("layout = 40x40", "1600 LEDs"),
        ("layout = ring", "stick, panel, board"),
        ("colour_order = RRB", "like GRB"),
        ("brightness = 50", "from 1 to 5"),
        ("serpentine", "not KEY = VALUE"),
        ("dim_seconds = 8", "set twice"),
        ("version = 2", "newer picomind"),
        ("#" * 5000, "limit of 4096"),
    ],
)
def test_a_fault_is_named_and_the_default_stands(line, problem):
    settings = parse_settings(f"dim_seconds = 60\n{line}".encode())
    assert len(settings.problems) == 1
    assert problem in settings.problems[0]
    assert settings.text() == Settings().text()


SURVIVE = """
from binascii import crc32
from picomind.board.settings import parse_settings
from picomind_sim import Simulator
whole = open(%r, "rb").read()
wirings = set()
def check(data):
    settings = parse_settings(data)
    assert len(set(settings.button_pins + [settings.led_pin])) == 7
    if (wiring := crc32(settings.text().encode())) not in wirings:
        wirings.add(wiring)
        simulator = Simulator(settings=settings)
        for _ in range(2):
            simulator.tick()
        assert simulator.outcome == "playing"
for at in range(len(whole)):
    check(whole[:at])
    for byte in %s:
        check(whole[:at] + bytes([byte]) + whole[at + 1 :])
print(len(wirings))
"""


@pytest.mark.long
def test_every_truncation_and_byte_change_is_survived(micropython, slow):
    changes = "range(256)" if slow else b"\0\n #=19x\xc3\xff"
    assert int(micropython(SURVIVE % (str(FIXTURE), changes), "-X", "heapsize=4m")) > 50


def test_micropython_reads_the_variants_alike(micropython):
    source = "from picomind.board.settings import *\n"
    source += f"for data in {VARIANTS}: print(parse_settings(data).text())"
    assert micropython(source) == (parse_settings(TEXT.encode()).text() + "\n") * len(VARIANTS)


@pytest.mark.parametrize("corner", CORNERS)
@pytest.mark.parametrize("direction", ["rows", "columns"])
def test_a_serpentine_strip_starts_in_its_corner_and_never_jumps(corner, direction):
    text = f"layout=3x4\nserpentine=yes\nfirst_led={corner}\ndirection={direction}"
    settings = parse_settings(text.encode())
    path = sorted(
        ((r, c) for r in range(3) for c in range(4)), key=lambda p: settings.led_index(*p)
    )
    assert path[0] == (2 * ("bottom" in corner), 3 * ("right" in corner))
    assert (path[1][0] == path[0][0]) == (direction == "rows")
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in itertools.pairwise(path))


@pytest.mark.parametrize("times", ["[350, 900, 800, 450]", "(350,900,800,450,)", "350/900/800/450"])
def test_timing_as_a_list_reads_as_the_bare_numbers(times):
    settings = parse_settings(f"timing = {times}".encode())
    assert (settings.timing, settings.problems) == ((350, 900, 800, 450), [])


@pytest.mark.parametrize("option", ["--settings", "--state"])
def test_a_layout_option_must_suit_the_files_current_cap(cli, tmp_path, option):
    file = tmp_path / "picomind.ini"
    file.write_text("max_milliamps = 100", "utf-8")
    options = ("run", "-", option, file if option == "--settings" else tmp_path, "--layout")
    refused = cli(*options, "16x16", stdin="wait 0")
    assert (refused.status, "too low for 16x16" in refused.err) == (2, True)
    assert cli(*options, "stick", stdin="expect led 0 on").status == 0
