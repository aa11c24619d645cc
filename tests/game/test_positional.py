import pytest

from lights import lights, secret_of, started
from reference import all_codes, marks_of


def test_each_peg_shows_its_own_result():
    simulator = started("clues positional", secret="1203")
    simulator.guess("5223")
    simulator.guess("0015")
    assert [row["marks"] for row in simulator.history] == [
        ["wrong", "exact", "wrong", "exact"],
        ["misplaced", "wrong", "misplaced", "wrong"],
    ]
    assert [line[:8] for line in lights(simulator)[:2]] == ["C,B B,Y ", "_,#,_,#,"]


@pytest.mark.parametrize("game", ["words-5", "words-6"])
@pytest.mark.long
def test_hints_win_a_word_game_within_its_limit(game):
    for seed in range(8):
        simulator = started("game " + game, "clues positional", seed=seed)
        while simulator.outcome == "playing":
            simulator.type("hint")
            simulator.press("ok")
        assert simulator.outcome == "solved"


@pytest.mark.long
@pytest.mark.parametrize("game", ["classic", "super"])
def test_hints_fit_every_mark_so_far(game):
    for seed in range(3):
        simulator = started("game " + game, "clues positional", "guesses 0", seed=seed)
        while simulator.outcome == "playing":
            simulator.hold("ok")
            simulator.press("ok")
        *earlier, last = rows = simulator.history
        assert last["guess"] == secret_of(simulator) and len(rows) < 13
        for turn, row in enumerate(earlier):
            for later in rows[turn + 1 :]:
                assert marks_of(row["guess"], later["guess"]) == row["marks"]


def test_the_coach_counts_and_warns_by_the_marks():
    simulator = started("clues positional", "coach on", secret="1203")
    simulator.guess("1045")
    marks = simulator.history[0]["marks"]
    left = sum(marks_of((1, 0, 4, 5), code) == marks for code in all_codes(4, 6))
    assert f" {left} codes are still" in simulator.caption
    simulator.type("2041")  # fits the counts, and not the marks
    assert simulator.view()["screen"] == "coach"
