"""Kits, shapes, keymaps, the display and the buzzer."""

import itertools
import json
import runpy
from pathlib import Path

import pytest
from PIL import Image

from builds import BUILDS, WITH_LEDS, built
from flashing import luminance, most_flashes
from lights import lights, press
from picomind.board.settings import Settings, parse_settings
from picomind_tools.install.personal import read_personal
from portable.whole_games import on_build, open_menu

ROOT = Path(__file__).parents[2]
KEYPAD = "kit=rgb-keypad"
LOCKED = """
import micropython
from builds import BUILDS, built
from portable import whole_games
whole_games.guard_ticks(micropython.heap_lock, micropython.heap_unlock)
for build in BUILDS:
    whole_games.on_build(built(build))
print(whole_games.guarded_ticks)
"""


@pytest.mark.long
def test_both_roles_play_on_every_build_with_the_heap_locked(micropython):
    assert int(micropython(LOCKED, "-X", "heapsize=4m")) > 25_000


@pytest.mark.parametrize("build", WITH_LEDS)
@pytest.mark.long
def test_no_frame_is_over_the_cap_and_nothing_flashes_fast(build):
    simulator = built(build)
    settings = simulator._pico.wiring
    times, film, seen = [], [], [-1]

    def record():
        if seen[0] != simulator.frames:
            seen[0] = simulator.frames
            wire = simulator._pico.strip.wire
            assert (sum(wire) * 20 / 255 + len(wire) / 3) <= settings.max_milliamps
            times.append(simulator.now_ms)
            film.append(simulator.leds)

    def at_a_human_pace(act):
        return lambda *inputs: (act(*inputs), simulator.wait(300))

    simulator.on_tick = record
    simulator.buttons, simulator.type = map(at_a_human_pace, (simulator.buttons, simulator.type))
    on_build(simulator)
    simulator.wait(9000)
    peak = max(max(map(max, frame)) for frame in film)
    assert max(most_flashes(times, levels) for levels in luminance(film, peak).T) <= 3


def played(build, guesses):
    simulator = built(build)
    simulator.start("5555")
    for guess in guesses.split():
        simulator.guess(guess)
    return simulator


def test_a_strip_has_the_whole_game_where_it_fits_and_else_the_latest_rows():
    guesses = "0000 1111 2222 3333 4444 0011 2233 4455"
    whole, latest = (played(f"layout=strip-{n}", guesses).colours for n in (90, 30))
    firsts = "red green blue yellow magenta red blue magenta magenta off"
    assert whole[0::9] == firsts.split()
    assert latest[:27] == whole[54:81] and set(whole[8::9]) == {"off"}
    assert latest[13:15] == ["white", "white"]


def test_a_ring_keeps_a_gap_where_it_closes():
    assert played("layout=strip-17", "0000 1155").colours[9] == "green"
    ring = played("layout=ring-18", "0000 1155").colours
    assert (ring[8], ring[9], ring[17]) == ("off", "green", "off")


def test_the_game_fills_a_wide_matrix_and_a_small_one():
    wide = played("kit=pico-rgb-led", "0125").lights[0]
    assert wide[:12:3] == wide[1:12:3] == ["red", "green", "blue", "cyan"] and wide[12] == "white"
    small = played("kit=rp2040-matrix", "0000 1115 2255").lights
    assert [row[0] for row in small] == ["green", "white", "blue", "white", "blue"]


def test_apa102_leds_show_what_ws2812_leds_do():
    strips = [played(f"layout=strip-144;led_type={kind}", "0123") for kind in ("ws2812", "apa102")]
    assert strips[0].leds == strips[1].leds and any(map(any, strips[1].leds))


@pytest.mark.parametrize("build", ["buttons=colours", KEYPAD])
def test_a_guess_takes_five_presses(build):
    simulator = played(build, "0011")
    press(simulator, "blue cyan red red ok")
    assert simulator.history[-1]["guess"] == "2500"


def test_colour_buttons_step_back_and_refuse_a_colour_that_is_not_in_the_game():
    simulator = built("buttons=colours")
    simulator.type("set colours 4")
    press(simulator, "blue blue back green cyan")
    assert "not in this game" in simulator.caption
    press(simulator, "yellow yellow ok")
    assert simulator.history[0]["guess"] == "2133"


def test_a_colour_answers_the_coach_by_starting_again():
    simulator = played(KEYPAD, "0011")
    simulator.type("set coach on")
    press(simulator, "red red red red ok")
    assert simulator.view()["screen"] == "coach"
    press(simulator, "cyan cyan cyan cyan ok")
    assert simulator.outcome == "solved"


def test_on_the_keypad_you_press_the_colour_that_you_see():
    simulator = built(KEYPAD)
    names = simulator.shape["buttons"]
    assert all(names[key] == simulator.colours[key] for key in (8, 9, 10, 11, 13, 14))
    press(simulator, "peg3 yellow")
    assert simulator.lights[0] == ["red", "red", "yellow", "red"]
    simulator.type("set mode pico-guesses")
    white, amber = (names[simulator.colours.index(name, 8)] for name in ("white", "amber"))
    press(simulator, f"{white} {amber} {amber} {white} clue1")
    assert simulator.lights[1] == ["white", "amber", "amber", "blue"]


@pytest.mark.parametrize(
    ("build", "offered"),
    [
        (KEYPAD, {"classic"}),
        ("buttons=four;display=sh1106", {"classic", "super", "five letters", "six letters"}),
    ],
)
def test_the_menu_offers_only_what_the_keys_reach(build, offered):
    simulator = built(build)
    open_menu(simulator)
    seen = {}
    for _ in range(13):
        for _ in range(8):
            simulator.press("down")
            name, _, value = simulator.caption.removeprefix("Settings, ").partition(": ")
            seen.setdefault(name, set()).add(value)
        simulator.press("right")
    assert seen.get("size", {"classic"}) == offered and "sound" not in seen
    assert (max(seen["pegs"]), max(seen["colours"])) == (
        ("4", "6") if build == KEYPAD else ("6", "8")
    )


def test_three_buttons_tell_a_chord_from_a_rolling_thumb():
    simulator = played("buttons=three", "0011")
    simulator.buttons(("right", 0, 200), ("up", 150, 300))
    assert simulator.caption.endswith("red [green] green green")
    simulator.buttons(("up", 0, 200), ("right", 40, 180))
    assert simulator.view()["screen"] == "browse"
    simulator.buttons(("right", 0, 900), ("up", 30, 900))
    assert simulator.view()["screen"] == "home"


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_the_display_has_the_prompt_the_menu_and_the_keys(controller):
    simulator = played(f"display={controller}", "0015")
    assert simulator.display[:3] == ["Guess 2 of 10", " 1 R R G C ●", " 2[R]R G C"]
    assert "←→ choose a peg" in simulator.display
    open_menu(simulator)
    assert simulator.display[:2] == ["Settings", "mode: you guess"]
    simulator.wait(400_000)
    assert not any(simulator.display_pixels)
    simulator.press("up")
    assert simulator.display[0] == "Settings"


@pytest.mark.parametrize("layout", ["stick", "none"])
def test_it_has_the_last_rows_with_their_numbers_and_points_at_an_earlier_one(layout):
    simulator = built(f"display=ssd1306;layout={layout}")
    simulator.start("2035")
    for guess in ("0011", "1111", "2350", "2053"):
        simulator.guess(guess)
    assert {" 3 B Y C R ●○○○", " 4 B R C Y ●●○○"} <= set(simulator.display)
    press(simulator, "back back back back")
    assert " 1 R R G G ● ←" in simulator.display


def test_the_wrong_controller_in_the_settings_shows():
    simulator = built("display=sh1106")
    simulator._settings.display = "ssd1306"
    simulator.reboot()
    assert "Guess" not in simulator.display[0]


def test_the_display_gets_one_page_a_tick_and_none_while_a_button_moves():
    simulator = built("display=ssd1306")
    counts = [(simulator.display_changes, True)]
    simulator.on_tick = lambda: counts.append(
        (simulator.display_changes, simulator._device.buttons.settled())
    )
    simulator.guess("0123")
    steps = [(now - before, calm) for (before, _), (now, calm) in itertools.pairwise(counts)]
    assert set(steps) == {(0, False), (0, True), (1, True)}


def test_a_page_that_turns_just_as_the_word_gets_shorter_is_no_crash(monkeypatch):
    simulator = built("display=ssd1306")
    simulator.type("set letters 6")
    simulator.press("left")
    monkeypatch.setattr(simulator.app._legend, "outdated", lambda: True)
    simulator.type("set letters 5")
    assert " 1[a]a a a a" in simulator.display


def test_a_long_caption_turns_its_pages():
    simulator = built("display=ssd1306")
    simulator.type("set mode pico-guesses")
    while simulator.pending:
        simulator.clue(0, 0)
    first = simulator.display
    simulator.wait(4000)
    assert first[1].startswith("No code fits") and simulator.display[1] != first[1]


def test_the_font_is_the_one_that_is_drawn():
    tool = runpy.run_path(str(ROOT / "tools/dev/make_font.py"))
    assert tool["table"]((ROOT / tool["DRAWING"]).read_text("utf-8")) == (
        ROOT / tool["TABLE"]
    ).read_text("utf-8")
    glyphs = runpy.run_path(str(ROOT / tool["TABLE"]))["GLYPHS"]
    assert len({glyphs[at : at + 5] for at in range(0, len(glyphs), 5)}) == len(glyphs) // 5 > 95


def heard(simulator, act, *arguments):
    simulator.sounds.clear()
    act(*arguments)
    simulator.wait(20)
    return [sound["hz"] for sound in simulator.sounds if sound["ms"] > 20]


def test_each_colour_has_a_pitch_and_a_clue_can_be_counted():
    simulator = built("buzzer_pin=20")
    simulator.start("0123")
    assert len({tuple(heard(simulator, simulator.press, "up")) for _ in range(6)}) == 6
    for guess, exact, misplaced in (("0132", 2, 2), ("1000", 0, 2), ("0124", 3, 0)):
        assert heard(simulator, simulator.type, guess) == [2093] * exact + [784] * misplaced
    assert heard(simulator, simulator.type, "5555") == [392]


def test_a_hidden_code_has_no_pitch_and_the_menu_turns_sound_off():
    simulator = built("buzzer_pin=20")
    simulator.type("set mode two-player")
    assert heard(simulator, press, simulator, "up up right") == []
    open_menu(simulator)
    while not simulator.caption.startswith("Settings, sound"):
        simulator.press("left")
    press(simulator, "up back")
    simulator.reboot()
    simulator.sounds.clear()
    simulator.guess("0123")
    simulator.guess("0123")
    assert (simulator.outcome, simulator.sounds) == ("solved", [])


@pytest.mark.parametrize("part", ["display", "keypad"])
@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_missing_part_is_reported_once_and_play_goes_on(part, from_the_start):
    simulator = played(KEYPAD + ";display=sh1106", "0011")
    simulator.unplug(part)
    if from_the_start:
        simulator.reboot()
    simulator.wait(3000)
    simulator.type("5555")
    simulator.wait(3000)
    assert (simulator.output.count(f"The {part} does not"), simulator.outcome) == (1, "solved")
    simulator.plug(part)
    simulator.wait(1500)
    simulator.press("ok")
    assert simulator.outcome == "playing"


def test_parts_that_are_not_fitted_are_not_loaded(micropython):
    source = "import sys\nfrom picomind_sim import Simulator\nSimulator().settle()\n"
    loaded = micropython(source + "print(*(name for name in sys.modules if 'sim' not in name))")
    for name in ("buzzer", "oled ", "apa102", "keypad", "chord", "_kits"):
        assert name not in loaded


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("buzzer_pin=14", "ok_pin and buzzer_pin are both GP14"),
        ("display=sh1106;up_pin=4", "up_pin and sda_pin are both GP4"),
        ("kit=rgb-keypad;buzzer_pin=17", "select_pin and buzzer_pin are both GP17"),
        ("kit=pico-rgb-led;buttons=colours;colour_pins=2,3,6,7,8,9", "and led_pin are both GP6"),
        ("display=ssd1306;sda_pin=3", "one I2C bus"),
        ("led_type=apa102;led_pin=16", "apa102 needs SPI pins"),
        ("kit=rgb-keypad;layout=stick", "a keypad has the layout 4x4"),
        ("kit=rp2040-matrix;buzzer_pin=20", "buzzer_pin is GP20, which rp2040-matrix lacks"),
        ("kit=rp2040-matrix;ok_pin=17", "ok_pin is GP17, which"),
        ("kit=rp2040-matrix;led_type=apa102;led_pin=3", "clock_pin is GP18, which"),
        ("kit=keypad", "kit is one of"),
        ("colour_pins=1,2", "6 to 8 pins"),
        ("layout=strip-300", "300 LEDs"),
    ],
)
def test_faults_in_the_wiring_are_named_and_what_is_left_plays(text, problem):
    settings = parse_settings(text.replace(";", "\n").encode())
    assert len(settings.problems) == 1 and problem in settings.problems[0]
    assert parse_settings(settings.text().encode()).problems == []


@pytest.mark.parametrize("build", [*BUILDS, "colour_order=RGB;kit=rp2040-matrix;guided=no"])
def test_settings_read_back_from_their_own_text(build):
    settings = parse_settings(build.replace(";", "\n").encode())
    assert vars(parse_settings(settings.text().encode(), "board")) == vars(settings)
    assert "colour_order" not in build or settings.colour_order == "RGB"


def test_flashing_a_kit_replaces_the_wiring_and_keeps_the_rest():
    present = Settings().text().replace("brightness = 2", "brightness = 4").encode()
    for kit, layout in (("RGB Keypad", "4x4"), ("pico-rgb-led", "10x16"), ("none", "stick")):
        present = read_personal(None, None, None, None, kit).files(present)["picomind.ini"]
        settings = parse_settings(present)
        assert (settings.layout, settings.brightness, settings.problems) == (layout, 4, [])
    assert settings.buttons == "six"


def test_the_self_test_covers_the_keys_the_display_and_the_buzzer():
    simulator = built(KEYPAD + ";display=ssd1306;buzzer_pin=20")
    simulator.set_button("red", True)
    simulator.wait(50)
    simulator.reboot()
    simulator.set_button("red", False)
    simulator.wait(7000)
    assert simulator.display[:2] == ["Self-test", "press peg1, peg2,"]
    for key, name in enumerate(simulator.shape["buttons"]):
        simulator.press(name)
        assert lights(simulator)[key // 4][2 * (key % 4)] == "+"
    assert "passed" in simulator.output and len(simulator.sounds) >= 16


def test_run_reports_and_draws_the_parts(cli, tmp_path, micropython_path):
    (tmp_path / "parts.ini").write_text("display = sh1106\nbuzzer_pin = 20", "utf-8")
    options = ["run", "-", "--kit", "rgb-keypad", "--settings", tmp_path / "parts.ini", "--json"]
    script = "guess 0123\npress blue\nexpect display guess 2 of 10"
    result = cli(*options, "--png", tmp_path / "a.png", stdin=script).json()
    assert result["display"][0] == "Guess 2 of 10" and result["sounds"][0]["hz"] == 523
    assert json.loads(cli(*options, "--runtime", "micropython", stdin=script).out) == result
    assert (170, 225, 255) in [rgb for _, rgb in Image.open(tmp_path / "a.png").getcolors(9999)]
    assert "reach 4 pegs and 6 colours" in cli(*options, "--preset", "super", stdin="wait 0").err
    assert "has no button peg1" in cli("run", "-", stdin="press peg1").err
