import json
from xml.etree import ElementTree

import pytest
from PIL import Image

from lights import misses
from picomind_tools.commands.launch_plan import Choices, DeviceOptions, GameOptions, launch_plan
from picomind_tools.commands.options import RuleOptions
from picomind_tools.scripts.runner import Runtime, run_script

WIN = """# a game
guess 0011
expect clue 1 2
reboot
guess 0123
expect turns 2
guess 0103
expect solved
"""


def test_the_json_of_a_won_game(cli):
    result = cli("run", "-", "--secret", "0103", "--json", stdin=WIN).json()
    assert (result["outcome"], result["pending"], len(result["leds"])) == ("solved", None, 80)
    assert result["history"][1] == {"guess": "0123", "exact": 3, "misplaced": 0}
    assert result["leds"][:3] == [[36, 0, 0], [36, 0, 0], [0, 36, 0]]


def test_the_device_guesses_and_a_contradiction_is_a_result(cli):
    options = (
        "run",
        "-",
        "--mode",
        "pico-guesses",
        "--strategy",
        "knuth",
        "--no-forgive",
        "--json",
    )
    assert cli(*options, stdin="expect pending 0011\nclue 0 0").json()["pending"] == "2234"
    result = cli(*options, stdin="clue 0 0\n" * 6)
    assert (result.json()["outcome"], result.json()["pending"]) == ("contradiction", None)
    assert "line 6: clue ignored" in result.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_scripts_as_windows_editors_save_them(cli, tmp_path, encoding):
    text = "# café\r\n  GUESS\tr, r, g, g  # first\r\n\r\n"
    text += "Wait 100ms\r\nExpect  Clue (1, 2)\r\nPress Up\r\nPress OK"
    (tmp_path / "game.txt").write_bytes(text.encode(encoding))
    assert (
        len(cli("run", tmp_path / "game.txt", "--secret", "0103", "--json").json()["history"]) == 2
    )


@pytest.mark.parametrize(
    ("script", "options", "status", "message"),
    [
        ("guess 0011\nexpect solved", [], 1, "line 2: expected outcome solved, found playing"),
        ("expect led 79 on", [], 1, "expected led on, found off"),
        ("expect caption [b]nope", [], 1, "[b]nope"),
        ("press ok\njump", [], 2, "line 2: a step is one of"),
        ("", [], 2, "has no steps"),
        ("# only a comment\nseed 1", [], 2, "has no steps"),
        ("hold back\ntouch choice10", [], 1, "no choice 10: the screen home has 9"),
        ("guess 0011\ntouch row2", [], 1, "line 2: there is no row 2"),
        ("expect screen home", [], 1, "expected screen 'home', found guess"),
        ("expect screen hom", [], 2, "the nearest is home"),
        ("expect message end.fuond", [], 2, "the nearest is end.found"),
        ("guess 0011\nguess 0011\nexpect turns 2", [], 1, "also, line 2: that guess was not"),
        ("guess 0011\nguess 0011\nhold ok\nexpect message coach", [], 1, "guess.hint"),
        ("expect message end.found", [], 1, "found guess.ask, guess.game,"),
        ("secret", [], 2, "secret takes a code"),
        ("secret 012", [], 2, "line 1: '012' has 3 pegs"),
        ("press middle", [], 2, "a button is one of"),
        ("buttons ok 100", [], 2, "such as: ok 0-100, up 90-190"),
        ("buttons ok 100-50", [], 2, "must end after it begins"),
        ("buttons ok 0-100, ok 50-150", [], 2, "ok is down twice at once"),
        ("buttons fire 0-100", [], 2, "a button is one of"),
        ("buttons ok 0-99999", [], 2, "a time in ms"),
        ("wait -5", [], 2, "a time in ms"),
        ("guess 001", [], 2, "line 1: '001' has 3 pegs"),
        ("clue 1 1", [], 2, "your turn to guess"),
        ("expect", [], 2, "what to expect"),
        ("press ok\n" * 10001, [], 2, "over 10000 steps"),
        ("wait 0", ["--colours", "9"], 2, "at most 8 colours"),
        ("wait 0", ["--layout", "1x2"], 2, "2 LEDs"),
        ("wait 0", ["--mode", "solo"], 2, "--mode is one of"),
        ("wait 0", ["--strategy", "super"], 2, "only for 5 pegs"),
        ("wait 0", ["--runtime", "pypy"], 2, "--runtime"),
        ("wait 0", ["--png", "no/such/folder.png"], 2, "does not exist"),
        ("wait 0", ["--seed", "-1"], 2, "--seed"),
    ],
)
def test_errors_are_one_line_with_the_right_status(cli, script, options, status, message):
    result = cli("run", "-", *options, stdin=script)
    assert (result.status, result.err.count("\n")) == (status, 1)
    assert message in result.err


def test_state_carries_a_game_from_one_run_to_the_next(cli, tmp_path):
    def run(script, *options):
        return cli("run", "-", "--state", tmp_path / "new", "--json", *options, stdin=script).json()

    run("guess 0011", "--secret", "5555")
    assert len(run("guess 0012")["history"]) == 2
    assert len(run("wait 0", "--secret", "5555")["history"]) == 2
    assert run("wait 0", "--secret", "4444")["history"] == []
    assert cli("run", "-", "--json", stdin="wait 0").json()["history"] == []


@pytest.mark.parametrize(
    ("rules", "choices", "seed", "script"),
    [
        (
            RuleOptions(),
            Choices(cheat=True),
            None,
            "guess 0011\nhold ok\npress ok\nreboot\nhold back\npress up",
        ),
        (
            RuleOptions(),
            Choices(mode="pico-guesses"),
            4,
            "clue 1 1\n" * 5 + "wait 900\ntype é",
        ),
        (RuleOptions(preset="super"), Choices(), 9, "guess 00123\nhold ok\nwait 70000"),
        (RuleOptions(letters=5), Choices(mode="pico-guesses"), None, "clue 0 2\nclue 1 0"),
    ],
)
def test_micropython_shows_the_same_frames(micropython_path, rules, choices, seed, script):
    plan = launch_plan(
        rules, choices, GameOptions(seed=seed), DeviceOptions(layout="panel"), interactive=False
    )
    report = run_script(plan, script, True, Runtime())
    assert len(report.frames) > 5
    assert run_script(plan, script, True, Runtime(micropython=True)) == report


def test_pictures(cli, tmp_path, micropython_path):
    png, gif = tmp_path / "a.png", tmp_path / "a.gif"
    options = ("--secret", "0103", "--runtime", "micropython", "--png", png, "--gif", gif)
    assert cli("run", "-", *options, stdin=WIN).status == 0
    red, green, blue = Image.open(png).getpixel((36, 36))
    assert red == 255 > 4 * max(green, blue)
    assert Image.open(gif).n_frames > 20


def test_a_picture_never_replaces_an_input(cli, tmp_path):
    script = tmp_path / "game.txt"
    script.write_text(WIN, "utf-8")
    assert "would overwrite" in cli("run", script, "--png", script).err
    assert script.read_text("utf-8") == WIN


def test_several_scripts_each_get_a_fresh_device_and_a_line_in_the_report(cli, tmp_path):
    texts = {"a <&> b.txt": WIN, "lost.txt": "expect caption <\x01>\n", "again.txt": WIN}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    options = ("--secret", "0103", "--junit", tmp_path / "report.xml")
    result = cli("run", *(tmp_path / name for name in texts), *options)
    assert (result.status, result.err.count("\n")) == (1, 1)
    lines = [line for line in result.out.splitlines() if line.startswith(str(tmp_path))]
    assert "1 of 3 scripts failed" in result.err and "lost.txt, line 1" in result.err
    assert [line.endswith("passed") for line in lines] == [True, False, True]
    [suite] = ElementTree.parse(tmp_path / "report.xml").getroot()
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("3", "1", "0")
    assert suite[0].get("name").endswith("a <&> b.txt")
    assert [len(case) for case in suite.iter("testcase")] == [0, 1, 0]


def test_a_faulty_script_among_several_is_bad_input_and_the_others_still_run(cli, tmp_path):
    good, bad = tmp_path / "good.txt", tmp_path / "bad.txt"
    good.write_text("guess 0011", "utf-8")
    bad.write_text("jump", "utf-8")
    result = cli("run", bad, good, "--json")
    first, second = map(json.loads, result.out.splitlines())
    assert (result.status, first["script"], second["error"]) == (2, str(bad), "")
    assert len(second["history"]) == 1
    assert cli("run", tmp_path / "absent.txt", good).out.endswith("passed\n")
    assert "for one script" in cli("run", good, good, "--state", tmp_path / "state").err
    assert "would overwrite" in cli("run", bad, good, "--junit", good).err


def test_the_handheld_fixture_is_ready_to_play(handheld):
    assert handheld.caption.endswith("Guess 1 of 10?")
    handheld.guess("0011")
    assert len(handheld.history) == 1


@pytest.mark.parametrize("wait", range(0, 800, 100))
def test_a_colour_is_expected_whatever_its_pulse(cli, wait):
    script = f"""guess 0123
        wait {wait}
        expect led 3 Yellow
        expect led 7 white
        expect led 4 off
        expect led 8 red
        type set mode pico-guesses
        clue 3 0
        clue 0 0
        clue 0 0
        expect contradiction
        wait {wait}
        expect led 7 exact"""
    options = ("--no-forgive", "--secret", "0555", "--strategy", "knuth")
    result = cli("run", "-", *options, stdin=script)
    assert result.status == 0, result.err


def test_a_failed_expect_shows_the_lights(cli, tmp_path):
    options = ("--secret", "0250", "--junit", tmp_path / "report.xml")
    result = cli("run", "-", *options, stdin="guess 0123\nexpect led 0 blue")
    assert result.err == "picomind: line 2: expected led blue, found red (LED 0)\n"
    rows = [line.split() for line in result.out.split("Lights:\n")[1].splitlines()]
    assert rows[0] == ["red", "green", "blue", "yellow", ".", ".", "white", "amber"]
    assert len(rows) == 10 and "amber" in (tmp_path / "report.xml").read_text("utf-8")


def test_cues_count_from_the_last_step_and_the_cable_can_be_pulled(cli):
    script = """touch orange
        expect cue refusal
        expect cue press
        unplug
        guess 0123
        expect cue win
        plug
        type rows
        expect output 4 in place
        expect cue win"""
    assert (
        "line 10: expected cue win, found none"
        in cli("run", "-", "--secret=0123", stdin=script).err
    )
    assert "plug it in first" in cli("run", "-", stdin="unplug\ntype help").err


def test_the_longest_game_fits_the_capped_heap(cli, micropython_path):
    script = (
        "".join(f"type {code}\n" for code in misses("5555", 255))
        + "type rows\nexpect turns 255\nexpect led 0 green"
    )
    options = ("--secret", "5555", "--guesses", "0", "--layout", "16x16", "--json")
    result = cli("run", "-", "--runtime", "micropython", *options, stdin=script)
    assert len(result.json()["history"]) == 255


def test_timed_steps_and_a_head_that_describes_the_device(cli):
    script = "SEED 4\nsetting Layout = stick\nat 100 touch Blue # a colour\nat 200 push ok\n"
    script += "at 300 release ok\nat 2000 send 0 1 2 3\nat 4000"
    result = cli("run", "-", "--json", stdin=script).json()
    assert [row["guess"] for row in result["history"]] == ["2000", "0123"]
    assert (len(result["leds"]), result["elapsed_ms"]) == (8, 4000)


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("press ok\nseed 1", "line 2: seed describes the device"),
        ("setting layout = huge\nwait 0", "layout"),
        ("file a.sav xyz", "hexadecimal"),
        ("file ../a 00", "no folder"),
        ("at soon", "a time in ms"),
        ("at 5 touch sky", "what to touch"),
    ],
)
def test_faults_in_those_are_named(cli, script, named):
    result = cli("run", "-", stdin=script)
    assert result.status == 2 and named in result.err


MATCH = """secret 2035
guess 2035
expect screen ending
expect message end.found
secret 1203       # the device guesses first, and then hides this
press ok
expect screen Intro
clue 4 0
expect message side.Pico
press ok
guess 1203
expect solved
"""


def test_a_script_names_screens_and_messages_and_sets_each_secret(cli, runtime):
    for language in ("en", "fr"):
        result = cli("run", "-", "--mode", "match", "--language", language, *runtime, stdin=MATCH)
        assert (result.status, result.err) == (0, "")


def test_a_secret_that_no_game_took_is_pointed_out(cli):
    result = cli("run", "-", stdin="guess 0011\nsecret 2035")
    assert "no game began after the step secret 2035" in result.err


@pytest.mark.parametrize(
    ("options", "rows"), [((), 10), (("--layout", "panel"), 8), (("--kit", "rgb-keypad"), 4)]
)
def test_a_setting_in_a_script_changes_only_that_setting(cli, tmp_path, options, rows):
    (tmp_path / "picomind.ini").write_bytes(b"buzzer_pin = 20")
    for source in (("--settings", tmp_path / "picomind.ini"), ("--state", tmp_path)):
        script = "setting guided = yes\nwait 0"
        result = cli("run", "-", "--json", *options, *source, stdin=script).json()
        assert (result["shape"]["rows"], result["shape"]["buzzer"]) == (rows, True)
        assert result["view"]["screen"] == "lesson"
