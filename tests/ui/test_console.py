import os
import subprocess
import sys

import pytest

from lights import lights, started
from picomind_sim import Simulator


def typed(simulator, data):
    simulator.read()
    simulator.send(data)
    simulator.settle()
    return simulator.output


def test_echo_backspace_arrow_keys_and_every_line_end():
    simulator = started(secret="1203")
    assert typed(simulator, b"01\xc3\xa9\x7f9\x08\x1b[D23\r\n").startswith("01?\b \b9\b \b23\n")
    typed(simulator, b"junk\x15rrgg\rred red red green\n")
    assert [row["guess"] for row in simulator.history] == ["0123", "0011", "0001"]
    assert lights(simulator)[0] == "R G B Y #,o o o"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (b"001", "has 3 pegs"),
        (b"0019", "not in this game"),
        (b"\xff\xfe", "not a colour"),
        (b"0" * 5000, "limit of 120"),
        (b"set pegs 9", "from 2 to 6"),
        (b"set strategy super", "only for 5 pegs"),
        (b"set dictionary on", "for words"),
        (b"fix 1 1 1", "Only clues that you gave"),
        (b"/frob", "not a command"),
    ],
)
def test_a_bad_line_names_its_fault_and_costs_nothing(line, fault):
    simulator = started(secret="1203")
    simulator.type("0011")
    assert typed(simulator, line + b"\n").count(fault) == 1
    simulator.type("1203")
    assert (simulator.outcome, len(simulator.history)) == ("solved", 2)


def test_lines_typed_ahead_wait_for_the_thinking():
    simulator = started("mode pico-guesses", "strategy lexicographic")
    typed(simulator, b"1 0\n0,1\n3 0\nundo\n(2, 0)\n30\n3 0\n4 0\n")
    assert simulator.history[-1] == {"guess": "2035", "exact": 4, "misplaced": 0}


def test_a_word_that_is_also_a_command_is_a_guess_unless_it_has_a_slash():
    simulator = started("letters 6", secret="record")
    assert "Unassisted" in typed(simulator, b"/record\n")
    simulator.type("RECORD")
    assert simulator.outcome == "solved"


def test_quit_stops_the_device_and_keeps_the_game():
    simulator = Simulator()
    typed(simulator, b"0011\nquit\n")
    assert not simulator._device.running
    simulator.reboot()
    assert len(simulator.history) == 1


def test_the_desktop_console_plays_to_the_end_of_input(cli):
    result = cli(
        "console", "--secret", "0123", stdin="\ufeffhelp\r\n0011\r\n" + "x" * 10**6 + "\n0123"
    )
    assert (result.status, result.err) == (0, "")
    assert result.out.count("limit of 120") == 1
    assert "You found it in 2 guesses: red green blue yellow!" in result.out


def test_the_desktop_console_reads_utf_16_and_resumes_its_game(cli, tmp_path):
    console = ("console", "--state", tmp_path)
    cli(*console, "--colours", "10", "--secret", "9876", stdin="0129\r\n".encode("utf-16"))
    assert " 1  red green blue lime: 0 in place, 1 misplaced" in cli(*console, stdin="rows\n").out


def test_a_dictionary_restricts_guesses_in_both_roles(cli, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("toast\ntarot\nstart\nroast\n", "utf-8")
    result = cli(
        "console", "--dictionary", words, "--secret", "toast", stdin="zzzzz\ntarot\ntoast\n"
    )
    assert "not in the dictionary" in result.out
    assert "in 2 guesses" in result.out
    result = cli(
        "console", "--dictionary", words, "--mode", "pico-guesses", "--no-forgive", stdin="0 0\n"
    )
    assert "No code fits" in result.out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize("command", ["console", "run -", "--help", "hint 0011=1,1"])
def test_a_pipe_that_is_not_utf_8_causes_no_traceback(encoding, command):
    done = subprocess.run(
        [sys.executable, "-m", "picomind_tools", *command.split()],
        input="type \u010d\u4e2d\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)


def test_the_desktop_console_forgives_a_wrong_clue(cli):
    said = cli("console", "--mode", "pico-guesses", "--strategy", "knuth", stdin="0 0\n" * 3).out
    assert "red red green green" in said and "I will still find your code" in said


def test_it_says_what_to_type_in_place_of_holding_ok(cli):
    said = cli("console", "--mode", "pico-guesses", "--no-forgive", stdin="0 0\n" * 5).out
    assert "type secret and your code" in said


def test_it_gives_reasons_and_crowns_and_ok_plays_a_hint(cli):
    hinted = cli("console", "--secret", "2035", stdin="hint\nok\nok\nhelp").out
    assert "at most 276 of the 1296" in hinted and "Guess 2" in hinted and "Guess 3" not in hinted
    assert "The colours are red, green, blue, yellow, magenta, cyan;" in hinted
    assert "earned the crown" in cli("console", "--level", 17, "--seed", 1, stdin="012\n211").out
