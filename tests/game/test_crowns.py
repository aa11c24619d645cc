"""A level's crown, and what the players' wording says of hints and guesses."""

import json
import re
from pathlib import Path

import pytest

from builds import built
from dev.bench.play import crown_share
from lights import lights, secret_of
from picomind_sim import Simulator
from portable.whole_games import let_it_find
from reference import all_codes, fitting, marks_of, partition, score

FIXTURES = Path(__file__).parents[1] / "fixtures"


def playing(*lines, seed=1):
    simulator = built("layout=board", seed)
    for line in ("new", *lines):
        simulator.type(line)
    return simulator


def hinted_guesses(level, seed):
    simulator = playing(f"set level {level}", seed=seed)
    while simulator.outcome == "playing":
        simulator.type("hint")
        simulator.type(simulator.view()["draft"]["code"])
    assert simulator.progress["crowns"] == []
    return [row["guess"] for row in simulator.history]


@pytest.mark.parametrize(("level", "seed"), [(1, 2), (16, 1), (32, 3), (105, 1)])
def test_as_few_guesses_as_the_device_needs_earn_it_and_one_more_does_not(level, seed):
    guesses = hinted_guesses(level, seed)
    simulator = playing(f"set level {level}", *guesses, seed=seed)
    count = int(re.search(r"I would have .* in (?:at most )?(\d)", simulator.caption)[1])
    assert count == len(guesses) and "earned the crown" in simulator.caption
    simulator.reboot()
    assert simulator.progress["crowns"] == [level] and "earned the crown" in simulator.caption
    if level < 105:
        spare = next(c * len(guesses[0]) for c in "012" if c * len(guesses[0]) not in guesses)
        slower = playing(f"set level {level}", spare, *guesses, seed=seed)
        assert (slower.progress["earned"], slower.progress["crowns"]) == (3, [])
        assert f"found this code in {count} " in slower.caption


@pytest.mark.parametrize("help_", [["hint"], ["set coach on"], ["000", "undo"], ["000", "why"]])
def test_no_help_is_allowed(help_):
    simulator = playing("set level 1", *help_, seed=2)
    simulator.type(secret_of(simulator))
    assert simulator.outcome == "solved" and simulator.progress["crowns"] == []


def test_a_puzzle_must_be_right_at_once_and_a_duel_won():
    for first, crowns in (("rows", [41]), ("3333", [])):
        simulator = playing("set level 41", first)
        simulator.type(secret_of(simulator))
        assert (simulator.outcome, simulator.progress["crowns"]) == ("solved", crowns)
    for wins, crowns in ((True, [49]), (False, [])):
        simulator = playing("set level 49")
        simulator.type(secret_of(simulator))
        simulator.type("ok")
        let_it_find(simulator, "3210" if wins else simulator.pending)
        assert (simulator.progress["earned"], simulator.progress["crowns"]) == (3, crowns)


def test_it_shows_at_the_ending_on_the_ladder_and_in_the_record():
    simulator = playing("set level 1")
    simulator.type(secret_of(simulator))
    simulator.wait(2000)
    assert "M^" in "".join(lights(simulator))
    simulator.press("ok")
    assert simulator.view()["choices"][0] == "Level 1: 3 of 3 stars, and the crown."
    assert "M " in "".join(lights(simulator))
    simulator.type("record")
    assert "Crowns: 1." in simulator.output


def test_a_power_cut_while_the_device_plays_the_code_loses_nothing():
    simulator = playing("set level 73")
    simulator.send(secret_of(simulator).encode() + b"\n")
    while simulator.outcome == "playing":
        simulator.tick()
    assert simulator.thinking
    simulator.reboot()
    assert (simulator.progress["stars"][72], simulator.progress["crowns"]) == (3, [73])


def test_an_older_save_opens_with_none(tmp_path):
    saves = json.loads((FIXTURES / "85c7ef9/saves.json").read_text("utf-8"))
    for name, digits in saves["stars"]["files"].items():
        (tmp_path / name).write_bytes(bytes.fromhex(digits))
    progress = Simulator(state=tmp_path, guided=True).progress
    assert any(progress["stars"]) and progress["crowns"] == []


@pytest.mark.long
def test_one_colour_at_a_time_seldom_earns_it():
    assert crown_share(True, 15) < 33


@pytest.mark.parametrize("clues", ["counts", "positional"])
def test_a_hint_says_how_many_codes_it_leaves(clues):
    simulator = playing("set clues " + clues, "0123", "hint")
    judge = score if clues == "counts" else marks_of
    secret, hint = (
        tuple(map(int, code)) for code in (secret_of(simulator), simulator.view()["draft"]["code"])
    )
    left = [c for c in all_codes(4, 6) if judge((0, 1, 2, 3), c) == judge((0, 1, 2, 3), secret)]
    seen = [judge(hint, code) for code in left]
    assert f"at most {max(map(seen.count, seen))} of the {len(left)} possible" in simulator.caption
    assert simulator.output.count("Try ") == 1


def test_in_a_large_game_it_gives_a_share():
    simulator = playing("set game super", "hint")
    share = int(re.search(r"about (\d+) in 100", simulator.caption)[1])
    hint = tuple(map(int, simulator.view()["draft"]["code"]))
    assert abs(100 - max(partition(hint, all_codes(5, 8)).values()) / 327.68 - share) < 5


@pytest.mark.parametrize(
    ("guesses", "advice"),
    [
        ("0000 1111 2035", "mix your guesses"),
        ("0011 0012 0013 2035", "check before you press ok"),
        ("0011 2035", "tell your remaining ideas apart"),
    ],
)
def test_the_review_names_the_row_that_ruled_a_guess_out_and_ends_with_advice(guesses, advice):
    simulator = playing()
    simulator.start("2035")
    for line in (*guesses.split(), "review"):
        simulator.type(line)
    lines = re.findall(r"^Guess \d,.*", simulator.output, re.M)
    codes = [tuple(map(int, guess)) for guess in guesses.split()]
    rows = [(code, score(code, (2, 0, 3, 5))) for code in codes]
    for turn, (line, code) in enumerate(zip(lines, codes, strict=True)):
        against = [f"row {at + 1} rules" for at in range(turn) if not fitting([code], [rows[at]])]
        assert re.findall(r"row \d rules", line) == against[:1]
        assert (advice in line) == (line is lines[-1])
