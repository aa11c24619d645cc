"""Builds with a colour screen, judged by the pixels that the model decodes."""

import json
import random

import pytest
from PIL import Image

from builds import built
from forks import Fork
from lights import misses, press, secret_of
from picomind.board.outputs import canvas
from picomind.board.settings import parse_settings
from picomind.game.mode_list import MODES
from picomind.text.languages import LANGUAGES
from picomind.ui.screens import AT_HOME
from picomind_sim.pictures.drawing import screen_image
from portable.from_home import take_lesson

SQUARE = "kit=pico-lcd-1.3"
SIZES = {
    "pico-lcd-1.3": [240, 240],
    "pico-lcd-1.14": [240, 135],
    "pico-display": [240, 135],
    "pico-display-2": [320, 240],
}
NOISE = b"\x5a\xc3" * 4


def picture(simulator):
    simulator.settle()
    return screen_image(simulator.shape["screen"], simulator.display_pixels)


def words(simulator):
    simulator.settle()
    return " ".join(simulator.display)


def hue(pixel):
    return "".join(name for name, level in zip("rgb", pixel, strict=True) if level > 150)


def pegs_in_sight(simulator):
    """The hues along each row of large discs, read from the pixels at their centres."""
    seen, drawn, rows = picture(simulator), simulator._device._extras[0].canvas, {}
    for at in range(0, drawn.end, canvas.WORDS):
        kind, left, top, size = drawn.shapes[at : at + 4]
        if kind == canvas.DISC and size >= 14:
            rows.setdefault(top, []).append(hue(seen.getpixel((left + size // 2, top + 2))))
    return [" ".join(rows[top]) for top in sorted(rows)]


@pytest.mark.parametrize("kit", SIZES)
def test_each_kit_teaches_and_plays_a_level_by_its_own_buttons(kit):
    simulator = built("kit=" + kit, guided=True)
    assert simulator.shape["screen"] == SIZES[kit] and simulator.leds == []
    assert "Lesson" in words(simulator) and NOISE not in simulator.display_pixels
    take_lesson(simulator)
    assert "levels" in words(simulator) and "classic" in words(simulator)
    simulator.press("ok")
    simulator.guess(secret_of(simulator))
    assert simulator.progress["stars"] == [3] and "found it" in words(simulator)


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_ten_rows_of_a_classic_game_are_on_the_square_screen(language):
    simulator = built(f"{SQUARE};language={language}")
    simulator.start("5555")
    guesses = misses("5555", 9)
    for guess in guesses:
        simulator.type(guess)
    hues = ("r", "g", "b", "rg", "rb", "gb")
    rows = [" ".join(hues[int(peg)] for peg in guess) for guess in guesses]
    assert pegs_in_sight(simulator) == [*rows, rows[-1]]
    assert {str(number) for number in range(1, 11)} <= set(words(simulator).split())


def test_word_games_show_letters_and_the_colour_blind_mode_initials():
    simulator = built(SQUARE)
    simulator.type("set game words-5")
    simulator.type("tarot")
    assert "1 T A R O T" in words(simulator)
    simulator.type("set game classic")
    simulator.type("0123")
    usual = picture(simulator)
    simulator.type("set colour-blind on")
    assert "1 R G B Y" in words(simulator) or picture(simulator) != usual


def test_a_press_sends_only_the_tiles_that_it_changes():
    simulator = built(SQUARE)
    press(simulator, "up up")
    before = simulator.screen.pixels_written
    simulator.press("up")
    assert pegs_in_sight(simulator) == ["rg r r r"]
    sent = simulator.screen.pixels_written - before
    assert 0 < sent <= 8 * canvas.TILE_WIDTH * canvas.TILE_HEIGHT
    simulator.wait(3000)
    assert simulator.screen.pixels_written == before + sent


@pytest.mark.parametrize("kit", ["pico-lcd-1.3", "pico-display", "pico-display-2"])
def test_after_any_presses_the_glass_is_what_a_whole_repaint_gives(kit):
    rng, simulator = random.Random(kit), built("kit=" + kit)
    driver = simulator._device._extras[0]
    for step in range(60):
        name = rng.choice(["up", "right", "right", "ok", "ok", "back"])
        (simulator.hold if rng.random() < 0.15 else simulator.press)(name)
        if step % 6 == 0:
            simulator.settle()
            seen = simulator.display_pixels
            for tile in range(len(driver._sent)):
                driver._sent[tile] = 0
            driver._send_tiles(len(driver._sent))
            assert simulator.display_pixels == seen


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kit", ["pico-lcd-1.3", "pico-lcd-1.14", "pico-display-2"])
@pytest.mark.long
def test_no_shape_is_cut_off_or_left_out(kit, language, monkeypatch):
    add, faults = canvas.Canvas._add, set()

    def checked(self, kind, x, y, width, height, ink, line):
        end = self.end
        add(self, kind, x, y, width, height, ink, line)
        if self.end == end or x + width > self.width + 1 or y + height > self.height + 1:
            faults.add((simulator._device.app.stage.name, kind, x, y, width, height))

    simulator = built(f"kit={kit};language={language}", guided=True)
    monkeypatch.setattr(canvas.Canvas, "_add", checked)
    for place in range(9, 0, -1):
        simulator.hold("back")
        simulator.touch(f"choice{place}")
        press(simulator, "ok up right ok ok")
        simulator.wait(4100)
    for level in (1, 17, 42, 49, 105):
        for line in (f"set level {level}", "why", "hint", "ok", "give up", "review"):
            simulator.type(line)
            simulator.wait(100)
    for rules in ("game words-6", "game super", "pegs 6"):
        simulator.type("set mode you-guess")
        simulator.type("set " + rules)
        for _ in range(12):
            press(simulator, "up right ok")
    assert not faults


@pytest.mark.parametrize(
    ("kit", "turn"),
    [("pico-lcd-1.3", 90), ("pico-lcd-1.3", 270), *((kit, 180) for kit in SIZES)],
)
def test_a_setting_turns_the_picture_clockwise(kit, turn):
    turned = picture(built(f"kit={kit};display_turn={turn}"))
    assert turned.tobytes() == picture(built("kit=" + kit)).rotate(-turn).tobytes()


def test_the_backlight_dims_and_sleeps_and_a_press_brings_the_picture_back():
    simulator = built(SQUARE + ";dim_seconds=5;sleep_seconds=10")
    simulator.guess("0123")
    bright, rows = simulator.screen.light, pegs_in_sight(simulator)
    simulator.wait(6000)
    assert 0 < simulator.screen.light < bright / 4
    simulator.wait(5000)
    assert (simulator.screen.light, simulator.screen._awake) == (0, False)
    simulator.press("up")
    assert pegs_in_sight(simulator) == rows and simulator.screen.light == bright


def test_the_self_test_shows_the_edges_and_three_colours():
    simulator = built("kit=pico-lcd-1.14")
    simulator.set_button("up", True)
    simulator.reboot()
    simulator.set_button("up", False)
    simulator.wait(2000)
    seen = screen_image([240, 135], simulator.display_pixels)
    assert "upright" in " ".join(simulator.display)
    assert {hue(seen.getpixel(at)) for at in ((0, 60), (239, 60), (99, 0), (99, 134))} == {"rgb"}
    assert [hue(seen.getpixel((x, 122))) for x in (40, 120, 200)] == ["r", "g", "b"]


def test_a_screen_and_a_strip_work_together():
    simulator = built(SQUARE + ";layout=stick")
    press(simulator, "up")
    assert simulator.colours[:4] == ["green", "red", "red", "red"]
    assert pegs_in_sight(simulator) == ["g r r r"]


def test_other_wiring_needs_no_kit():
    simulator = built("layout=none;display=st7789;display_size=135 x 240;display_select_pin=none")
    assert simulator.shape["screen"] == [240, 135] and "Guess 1" in words(simulator)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("layout=none", "needs a display"),
        ("display=st7789;display_clock_pin=5", "SPI pins"),
        ("display=st7789;display_dc_pin=10", "display_dc_pin"),
        ("kit=pico-display;display_turn=90", "display_turn"),
        ("kit=pico-display;display_size=128x128", "240x135"),
        ("kit=pico-display;buzzer_pin=4", "PWM"),
    ],
)
def test_faulty_wiring_is_named_and_leaves_something_to_look_at(text, cause):
    settings = parse_settings(text.replace(";", "\n").encode())
    assert cause in " ".join(settings.problems) and (settings.rows or settings.display != "none")


def test_run_draws_its_pixels_and_reads_its_words(cli, tmp_path):
    png, gif = tmp_path / "a.png", tmp_path / "a.gif"
    script = "secret 2035\nguess 0011\nexpect display Guess 2"
    options = ("run", "-", "--kit", "pico-lcd-1.3")
    assert cli(*options, "--png", png, "--gif", gif, stdin=script).status == 0
    with Image.open(png) as still, Image.open(gif) as film:
        hues = {hue(pixel) for _, pixel in still.convert("RGB").getcolors(1 << 16)}
        assert {"r", "g"} <= hues and film.n_frames > 3
    assert cli(*options, stdin="expect display Guess 2").status == 1
    assert cli(*options, stdin="expect led 0 on").status == 2


def test_micropython_draws_the_same(cli, tmp_path, micropython_path, monkeypatch):
    monkeypatch.setenv("PATH", micropython_path.rpartition("/")[0], prepend=":")
    script, seen = "guess 0011\nhold back\nreboot", []
    for runtime in ("cpython", "micropython"):
        png = tmp_path / f"{runtime}.png"
        options = ("--kit", "pico-lcd-1.14", "--runtime", runtime, "--png", png, "--json")
        result = cli("run", "-", *options, stdin=script)
        assert result.status == 0, result.err
        seen.append((result.json()["display"], png.read_bytes()))
    assert seen[0] == seen[1]


def test_a_fork_s_screen_shows_up_by_itself(tmp_path):
    fork = Fork(tmp_path / "firmware")
    (fork.folder / "picomind/ui/screens/hello.py").write_text(
        "from picomind.ui.actions import CONFIRM\n"
        "from picomind.ui.screen import Screen\n"
        "class HelloScreen(Screen):\n"
        "    choice, icon, film = 'hello', '#.... .#... ..#.. ...#. ....#', 'g.......'\n"
        "    keys = (((CONFIRM,), 'key.return'),)\n"
        "    def draw(self): self.scene.pattern(b'\\x01', 3)\n"
        "    def describe(self): return 'Good morning'\n",
        "utf-8",
    )
    fork.change("picomind/ui/screens/__init__.py", '"lesson",', '"lesson", "hello",')
    script = "hold back\npress up\npress up\nexpect display hello\npress ok"
    shown = json.loads(fork.passes(script, "--kit", "pico-lcd-1.3", "--json").stdout)["display"]
    assert "Good morning" in shown and any("return" in line for line in shown)


def test_a_pause_loads_the_signs_that_home_will_show():
    simulator = built(SQUARE)
    assert not simulator.session.build.signs
    simulator.wait(1500)
    assert list(simulator.session.build.signs) == list(MODES + AT_HOME)
