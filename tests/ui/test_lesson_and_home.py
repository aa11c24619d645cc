"""The lesson, Home, the guards and the gift."""

import shutil
from pathlib import Path

import pytest

from builds import BUILDS, built
from flashing import luminance, most_flashes
from lights import lights, press
from picomind_sim import Simulator
from picomind_sim.pico.storage import MemoryFiles
from portable.from_home import choose, from_home, screen, secret, take_lesson, tour
from portable.whole_games import let_it_find

FIXTURES = Path(__file__).parents[1] / "fixtures"
LOCKED = """
import micropython
from builds import BUILDS, built
from portable import from_home, whole_games
whole_games.guard_ticks(micropython.heap_lock, micropython.heap_unlock)
for build in BUILDS:
    from_home.tour(built(build + ";guided=yes"))
print(whole_games.guarded_ticks)
"""


def guided(build="layout=panel", **more):
    return built(build + ";guided=yes", **more)


def playing(build="layout=panel", code="2035"):
    simulator = guided(build)
    simulator.start(code)
    return simulator


@pytest.mark.long
def test_every_build_has_the_whole_tour_with_the_heap_locked(micropython):
    assert int(micropython(LOCKED, "-X", "heapsize=4m")) > 50_000


@pytest.mark.parametrize("build", [BUILDS[0], BUILDS[3], "layout=stick", "layout=panel"])
@pytest.mark.long
def test_nothing_on_the_tour_flashes_fast(build):
    simulator = guided(build)
    film = {}

    def record():
        if simulator.frames not in film:
            film[simulator.frames] = simulator.now_ms, simulator.leds

    def at_a_human_pace(*spans, buttons=simulator.buttons):
        buttons(*spans)
        simulator.wait(300)

    simulator.on_tick, simulator.buttons = record, at_a_human_pace
    tour(simulator)
    times, frames = zip(*film.values(), strict=True)
    assert max(most_flashes(times, levels) for levels in luminance(frames, 36).T) <= 3


def test_the_lesson_is_given_once_and_takes_under_a_minute():
    simulator = guided()
    simulator.reboot()
    assert screen(simulator) == "lesson"
    take_lesson(simulator)
    assert screen(simulator) == "home" and simulator.now_ms < 60_000
    simulator.reboot()
    assert screen(simulator) == "home"
    from_home(simulator, "lesson")
    assert screen(simulator) == "lesson"


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_the_lesson_is_still_due_after_a_power_cut(cli, micropython_path, runtime):
    result = cli("run", "-", "--guided", "--json", "--runtime", runtime, stdin="reboot\n").json()
    assert result["progress"]["lesson_due"] is True and "Lesson" in result["caption"]


def test_the_lesson_can_be_skipped_and_is_not_given_for_a_named_game(cli):
    simulator = guided()
    simulator.hold("back")
    simulator.reboot()
    assert screen(simulator) == "home"
    assert "Lesson" in cli("run", "-", "--guided", "--json", stdin="wait 0").json()["caption"]
    for option in (["--mode", "levels"], ["--level", 3], ["--secret", "0123"], ["--pegs", 3]):
        assert "Lesson" not in cli("run", "-", "--guided", *option, stdin="wait 0").out


@pytest.mark.parametrize("line", ["new", "guess 0123", "set mode match"])
def test_a_typed_move_ends_the_lesson(line):
    simulator = guided()
    simulator.type(line)
    assert screen(simulator) == "guess"


def test_home_names_its_choices_on_a_matrix_and_a_display():
    simulator = playing("layout=panel;display=ssd1306")
    simulator.hold("back")
    simulator.press("left")
    assert lights(simulator)[1:6] == [
        ". . . . . + . .",
        ". . . . + + . .",
        ". . . + + + . .",
        ". . + + + + . .",
        ". + + + + + . .",
    ]
    names = []
    for _ in range(6):
        names.append(simulator.caption.split(": ")[1].split(" (")[0])
        assert names[-1] in " ".join(simulator.display)
        simulator.press("right")
    assert ",".join(names) == "levels,classic,it guesses,puzzle,match,two players"


def test_an_empty_clue_is_seen_and_stays_on_a_stick():
    simulator = playing("layout=stick")
    simulator.guess("1144")
    simulator.press("up")
    assert lights(simulator) == ["B<G M M _,_,_,_,"]


def test_a_repeat_is_refused_and_its_row_blinks():
    simulator = playing()
    for guess in ("0011", "1122", "0011"):
        simulator.guess(guess)
    assert len(simulator.history) == 2 and "refusal" in simulator.read_cues()
    assert lights(simulator)[0].startswith("R*R*G*G*")


def test_leaving_a_begun_game_asks_first():
    simulator = playing()
    simulator.guess("0011")
    simulator.hold("back")
    choose(simulator, "it guesses")
    assert "Leave this game?" in simulator.caption
    simulator.press("back")
    assert (screen(simulator), len(simulator.history)) == ("guess", 1)


def test_its_win_is_not_green_and_a_match_has_no_hints():
    simulator = playing()
    from_home(simulator, "it guesses")
    let_it_find(simulator, "0123")
    assert "M~" in lights(simulator)[-1] and "+" not in "".join(lights(simulator))
    from_home(simulator, "match", "medium")
    simulator.hold("ok")
    assert "no hints" in simulator.caption and simulator.session.setup.strategy == "medium"


@pytest.mark.parametrize(("display", "offered"), [("none", False), ("ssd1306", True)])
def test_words_are_offered_only_where_letters_can_be_shown(display, offered):
    simulator = playing("layout=panel;display=" + display)
    from_home(simulator, "settings")
    press(simulator, "right up up")
    assert ("letters" in simulator.caption) == offered
    if offered:
        press(simulator, "ok up right down")
        assert "b[z]a a a" in " ".join(simulator.display).lower()


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_save_opens_with_its_game_and_record_and_no_lesson(version, tmp_path):
    shutil.copy(FIXTURES / f"save-format{version}.sav", tmp_path / "picomind-0.sav")
    simulator = guided(state=tmp_path)
    assert (screen(simulator), len(simulator.history)) == ("clue", 1)
    assert simulator.session.record.wins == 1


def test_a_gift_starts_its_game_after_the_lesson_and_hides_the_settings():
    files = MemoryFiles()
    files.write("picomind.ini", b"Pegs = 3\r\ncolors = 4\r\ncoach = yes\r\nlocked = yes\r\n")
    simulator = Simulator(1, "panel", files, guided=True)
    simulator.settle()
    take_lesson(simulator)
    assert str(simulator.session.game.rules) == "3 pegs, 4 colours"
    assert screen(simulator) != "home" and simulator.session.preferences.coach
    simulator.guess(secret(simulator))
    simulator.reboot()
    assert simulator.outcome == "solved"
    with pytest.raises(AssertionError, match="no choice"):
        from_home(simulator, "settings")


@pytest.mark.parametrize(
    ("line", "named"), [("pegs = 9", "pegs"), ("mode = chess", "mode"), ("level = 500", "level")]
)
def test_a_faulty_gift_is_named_and_there_is_still_a_game(line, named):
    files = MemoryFiles()
    files.write("picomind.ini", line.encode())
    simulator = Simulator(state=files)
    simulator.settle()
    assert "picomind.ini, " + named in simulator.output and simulator.outcome == "playing"


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("pegs = 5;colours = 4;repeats = no", "repeats"),
        ("strategy = optimal;pegs = 3", "optimal"),
        ("dictionary = yes", "dictionary"),
        ("dictionary = yes;game = words-5;display = ssd1306", "list"),
        ("kit = rgb-keypad;pegs = 5", "keys reach 4 pegs"),
        ("kit = rgb-keypad;pegs = 5;mode = levels", "keys reach 4 pegs"),
    ],
)
def test_a_gift_that_cannot_be_played_gives_a_note_and_the_classic_rules_throughout(lines, named):
    files = MemoryFiles()
    files.write("picomind.ini", (lines + ";locked = yes").replace(";", "\n").encode())
    simulator = Simulator(1, state=files, guided=True)
    simulator.settle()
    [note] = [line for line in simulator.output.split("\n") if line.startswith("Note")]
    assert named in note
    simulator.type("new")
    simulator.reboot()
    for choices in ("classic", "it guesses", "puzzle,grade 1", "match,easy", "two players"):
        from_home(simulator, *choices.split(","))
        assert str(simulator.session.game.rules) == "4 pegs, 6 colours"
    assert "Sorry" not in simulator.output


def test_every_option_is_taken_from_the_settings():
    files = MemoryFiles()
    files.write("picomind.ini", b"sound = off\nbuzzer_pin = 20")
    simulator = Simulator(state=files)
    simulator.settle()
    assert not simulator.session.preferences.sound and "Note" not in simulator.output


def test_the_json_has_the_progress(cli):
    assert cli("run", "-", "--level", 2, "--json", stdin="wait 0").json()["progress"]["level"] == 2
