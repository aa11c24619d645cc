"""Under hard rules, every guess fits all the clues so far."""

import random

import pytest

from picomind import api
from reference import marks_of, score

_RANDOM = random.Random(2)
WORDS = sorted({"".join(_RANDOM.choices("aelrst", k=5)) for _ in range(90)})
LISTS = {"dictionary": WORDS[::2], "guess_list": WORDS[1::2], "clues": "positional"}


def all_fit(game, clue_of):
    secret = game[-1][0]
    return all(
        clue_of(earlier, guess) == clue_of(earlier, secret)
        for turn, (guess, _) in enumerate(game)
        for earlier, _ in game[:turn]
    )


def test_the_hint_is_one_that_the_game_accepts(cli, tmp_path):
    (tmp_path / "words").write_text("batch catch hatch latch match climb", "utf-8")
    line = ("hint", "--clues", "positional", "--dictionary", tmp_path / "words", "watch=-gggg")
    assert cli(*line, "--json").json()["guess"] == "climb"
    assert cli(*line, "--json", "--hard").json()["guess"].endswith("atch")


@pytest.mark.parametrize("strategy", ["lookahead", "most-parts"])
def test_with_marks(strategy):
    games = [api.play(secret, strategy, hard=True, **LISTS) for secret in WORDS[::2]]
    assert all(all_fit(game, marks_of) for game in games)
    assert sum(map(len, games)) == api.statistics(strategy, hard=True, **LISTS)["total"]


@pytest.mark.parametrize(
    ("rules", "secret"),
    [
        ({}, "5432"),
        ({"preset": "super"}, "70261"),
        ({"letters": 4}, "kiwi"),
        ({"dictionary": WORDS}, WORDS[9]),
    ],
)
@pytest.mark.parametrize("strategy", [None, "sampler", "stride", "random"])
def test_with_counts(rules, secret, strategy):
    assert all_fit(api.play(secret, strategy, hard=True, **rules), score)


def test_the_commands_play_it_too(cli):
    results = cli("stats", "--pegs", 3, "--hard", "--strategy", "all", "--json").json()["results"]
    for record in results:
        assert record["total"] == api.statistics(record["strategy"], pegs=3, hard=True)["total"]
    assert len(results) == 8
    history = cli("solve", "3521", "--hard", "--symbols", "012345", "--json").json()["history"]
    assert all_fit([(row["guess"], None) for row in history], score)


def test_a_strategy_that_cannot_is_refused(cli):
    result = cli("solve", "0123", "--hard", "--strategy", "optimal")
    assert result.status == 2 and "try knuth" in result.err
    with pytest.raises(ValueError, match="returned 0001, which does not fit row 1"):
        api.play("5555", lambda history: f"000{len(history)}", hard=True)


def test_the_library_takes_a_preset():
    assert len(api.candidates([("1234", "2 bulls")], preset="bulls-and-cows")) == 180
    with pytest.raises(ValueError, match="preset sets the size"):
        api.candidates(preset="lock", pegs=4)
