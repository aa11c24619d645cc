"""`score`, `solve` and `partition`."""

import pytest

import reference
from lab_fixtures import FIRST_GUESS_PARTITIONS, interpreted, without_lab  # noqa: F401

pytestmark = pytest.mark.usefixtures("interpreted")


@pytest.mark.parametrize(
    ("guess", "secret", "exact", "misplaced"),
    [
        ("0011", "1100", 0, 4),
        ("0001", "0111", 2, 0),
        ("0012", "2000", 1, 2),
        ("0000", "0123", 1, 0),
        ("0123", "0000", 1, 0),
        ("1122", "1213", 1, 2),
        ("5432", "2345", 0, 4),
        ("abbbb", "baccc", 0, 2),
        ("tarot", "toast", 2, 2),
        ("master", "stream", 0, 6),
        ("Red, RED green green", "0 1 0 1", 2, 2),
        ("rgbym", "01243", 3, 2),
        ("green", "white", 0, 1),
        ("green", "groom", 2, 0),
        ("T A R O T", "toast", 2, 2),
        ("red red", "red blue", 1, 0),
        ("79", "97", 0, 2),
    ],
)
def test_score(cli, guess, secret, exact, misplaced):
    assert cli("score", guess, secret, "--json").json() == {"exact": exact, "misplaced": misplaced}
    assert cli("score", guess, secret).out == f"{exact} exact, {misplaced} misplaced\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("score master tarot", "'master' has 6 letters and 'tarot' has 5"),
        ("score master tarot --letters 5", "'master' has 6 letters and 'tarot' has 5"),
        ("score 001 0011", "'001' has 3 pegs and '0011' has 4"),
        ("score 0017 0011 --colours 6", "orange (7)"),
        ("score 0011 0123 --no-repeats", "repeats a colour"),
        ("score 00x1 0011", "not a colour"),
        ("score 0 1", "needs 4"),
        ("solve 00112", "needs 4"),
        ("solve 0011 --strategy clever", "not a strategy"),
        ("solve 0011 --strategy census --opening 0123", "drop --opening"),
        ("solve 0011 --opening 01", "needs 4"),
        ("solve 001 --pegs 3 --strategy optimal", "try knuth"),
        ("partition 0016", "white (6)"),
    ],
)
def test_bad_input_is_named(cli, line, words):
    result = cli(*line.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err


def test_solve_plays_the_worked_game(cli):
    history = cli("solve", "2035", "--strategy", "lexicographic", "--json").json()["history"]
    assert [(row["guess"], row["exact"], row["misplaced"]) for row in history] == [
        ("0000", 1, 0),
        ("0111", 0, 1),
        ("2022", 2, 0),
        ("2033", 3, 0),
        ("2034", 3, 0),
        ("2035", 4, 0),
    ]


def test_solve_goes_past_every_limit(cli):
    lines = cli("solve", "5555", "--strategy", "brute-force").out.splitlines()
    assert lines[-2:] == [
        "1296  5555  4 exact, 0 misplaced",
        "brute-force solved it in 1296 guesses, past the limit of 10 (4 pegs, 6 colours)",
    ]


def test_solve_takes_an_opening_and_a_seed(cli):
    def guesses(*options):
        return [row["guess"] for row in cli("solve", "2035", "--json", *options).json()["history"]]

    assert guesses("--strategy", "knuth")[0] == "0011"
    assert guesses("--strategy", "knuth", "--opening", "mmyg")[0] == "4431"
    assert guesses("--seed", 1) == guesses("--seed", 1) != guesses("--seed", 2)


def test_solve_prints_a_notice(cli):
    result = cli("solve", "2035", "--opening", "0000", "--json")
    assert result.json()["history"][-1]["guess"] == "2035"
    assert "book" in result.err


@pytest.mark.usefixtures("without_lab")
def test_solve_admits_to_sampling(cli):
    result = cli("solve", "0123", "--colours", 7, "--strategy", "knuth", "--json")
    assert result.json()["history"][-1]["guess"] == "0123"
    assert "samples" in result.err
    assert "[lab]" in result.err


@pytest.mark.parametrize("guess", FIRST_GUESS_PARTITIONS)
def test_first_guess_partitions(cli, guess):
    assert cli("partition", guess, "--json").json() == FIRST_GUESS_PARTITIONS[guess]


@pytest.mark.parametrize(
    ("guess", "colours", "repeats"),
    [("201", 3, True), ("7717", 9, True), ("5031", 8, False), ("2103", 4, False), ("02", 3, False)],
)
def test_partition_agrees_with_counting(cli, guess, colours, repeats):
    options = ["--pegs", len(guess), "--colours", colours, *["--no-repeats"] * (not repeats)]
    codes = reference.all_codes(len(guess), colours, repeats)
    classes = reference.partition(tuple(map(int, guess)), codes)
    expected = {f"{exact},{misplaced}": size for (exact, misplaced), size in classes.items()}
    assert cli("partition", guess, "--json", *options).json() == expected


def test_partition_of_words(cli, tmp_path):
    classes = cli("partition", "tarot", "--json").json()
    assert (sum(classes.values()), classes["0,0"]) == (26**5, 22**5)
    path = tmp_path / "words.txt"
    path.write_text("tarot\ntoast\nmilky\nwinch\n", "utf-8")
    classes = cli("partition", "tarot", "--dictionary", path, "--json").json()
    assert classes == {"0,0": 2, "2,2": 1, "5,0": 1}
