import csv
import multiprocessing
from collections import Counter

import pytest
from PIL import Image

from lab_fixtures import FIRST_GUESS_PARTITIONS, interpreted, without_lab  # noqa: F401
from picomind.core.rules import Rules
from picomind.library.referee import Referee
from picomind_tools.stats import trials
from picomind_tools.stats.breakers import desk_breaker
from picomind_tools.stats.secrets import sample_codes

pytestmark = pytest.mark.usefixtures("interpreted")

CLASSIC = {
    "lexicographic": (7471, 9, [1, 4, 25, 108, 305, 602, 196, 49, 6]),
    "knuth": (5801, 5, [1, 6, 62, 533, 694]),
    "entropy": (5722, 6, [1, 4, 71, 612, 596, 12]),
    "expected-size": (5696, 6, [1, 10, 54, 645, 583, 3]),
    "most-parts": (5668, 6, [1, 12, 72, 635, 569, 7]),
    "brute-force": (840456, 1296, [1] * 1296),
    "census": (17556, 30, [1] * 6 + [120] * 4 + [90] * 2 + [75] * 6 + [15] * 12),
}
SMALL = ("--pegs", 3, "--colours", 4)


def figures(record):
    return record["total"], record["worst"], record["histogram"]


def test_the_classic_figures_side_by_side(cli):
    records = cli("stats", "--strategy", "all", "--json").json()["results"]
    found = {record["strategy"]: figures(record) for record in records}
    assert {name: found[name] for name in CLASSIC} == CLASSIC
    assert (found["optimal"][:2], found["optimal-5"][:2]) == ((5625, 6), (5626, 5))
    assert "super" not in found
    for record in records:
        assert (record["games"], record["all_secrets"], record["approximate"]) == (
            1296,
            True,
            False,
        )


def test_4431_beats_0000(cli):
    line = "stats --strategy lexicographic --opening 0000 --opening 4431 --json"
    assert [
        (record["rank"], record["opening"], record["total"], record["worst"])
        for record in cli(*line.split()).json()["results"]
    ] == [(1, "4431", 6056, 8), (2, "0000", 7471, 9)]


def test_only_a_proven_book_ranks_one_opening_of_each_pattern(cli, tmp_path):
    records = cli("stats", "--strategy", "optimal", "--rank-openings", "--json").json()["results"]
    assert sorted(record["opening"] for record in records) == list(FIRST_GUESS_PARTITIONS)
    assert (records[0]["opening"], records[0]["total"]) == ("0012", 5625)
    (tmp_path / "mine.py").write_text("def guess(history, left):\n    return left[0]", "utf-8")
    for name in ("knuth", tmp_path / "mine.py"):
        line = ("stats", *SMALL, "--strategy", name, "--rank-openings", "--json")
        assert len(cli(*line).json()["results"]) == 64


def test_lexicographic_ranks_every_opening(cli):
    line = ("stats", *SMALL, "--strategy", "lexicographic", "--rank-openings")
    records = cli(*line, "--json").json()["results"]
    totals = [record["total"] for record in records]
    assert len({record["opening"] for record in records}) == 64
    assert totals == sorted(totals)
    middling = records[30]["opening"]
    table = cli(*line, "--opening", middling).out
    assert f" {middling} " in table
    assert "12 of 64 openings" in table


@pytest.mark.long
def test_the_best_classic_opening_for_lexicographic(cli):
    line = "stats --strategy lexicographic --rank-openings --json"
    records = cli(*line.split()).json()["results"]
    assert len(records) == 1296
    assert (records[0]["opening"], records[0]["total"]) == ("3522", 5893)


def test_table_csv_and_json_agree(cli):
    line = ("stats", *SMALL, "--strategy", "Knuth, census", "--strategy", "most_parts")
    records = cli(*line, "--json").json()["results"]
    rows = list(csv.DictReader(cli(*line, "--csv").out.splitlines()))
    table = {line.split()[0]: line.split() for line in cli(*line).out.splitlines()}
    assert [record["strategy"] for record in records] == ["knuth", "census", "most-parts"]
    for record, row in zip(records, rows, strict=True):
        assert row["total"] == table[record["strategy"]][1] == str(record["total"])
        wins = [int(row[f"won_in_{guesses + 1}"]) for guesses in range(record["worst"])]
        assert wins == record["histogram"]


def test_one_strategy_as_text(cli):
    text = cli("stats", "--strategy", "brute-force").out
    assert "total 840456, mean 648.500, worst 1296" in text
    assert "10 won within the limit of 10" in text
    assert len(text.splitlines()) < 40


def test_partition_table(cli):
    assert cli("stats", "--partitions", "--json").json() == {"partitions": FIRST_GUESS_PARTITIONS}
    assert cli("stats", "--partitions").out.split()[-5:] == ["625", "317", "256", "276", "312"]


def test_plot(cli, tmp_path):
    path = tmp_path / "all.PNG"
    assert cli("stats", *SMALL, "--strategy", "all", "--plot", path).status == 0
    with Image.open(path) as picture:
        assert (0x3B, 0x74, 0xB4) in {colour[:3] for _, colour in picture.getcolors(1 << 16)}


def test_a_sample_is_called_one(cli):
    line = ("stats", "--strategy", "knuth", "--sample", 10)
    record = cli(*line, "--json").json()
    assert (record["games"], sum(record["histogram"]), record["all_secrets"]) == (10, 10, False)
    assert "a sample of 10 of the 1296 secrets" in cli(*line).out
    assert cli("stats", *SMALL, "--sample", 999, "--json").json()["games"] == 64


def test_sampled_moves_are_admitted(cli):
    line = "stats --pegs 6 --colours 8 --strategy knuth --sample 2 --json"
    result = cli(*line.split())
    assert result.json()["approximate"]
    assert "samples" in result.err


def test_each_seeded_game_has_its_own_seed(cli):
    rules = Rules()
    referee = Referee(desk_breaker(rules, "stride"))
    openings = set()
    for number, secret in enumerate(sample_codes(rules, 40, 7)):
        referee.new_game(trials.game_seed(7, number))
        openings.add(referee.play(secret)[0][0])
    record = cli("stats", "--strategy", "stride", "--sample", 40, "--seed", 7, "--json").json()
    assert Counter(dict(enumerate(record["histogram"], 1))) == Counter(referee.wins)
    assert len(openings) > 20


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_give_the_same_results(cli, monkeypatch, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"no {method} here")
    line = ("stats", *SMALL, "--strategy", "knuth,stride", "--seed", 3, "--json")
    monkeypatch.setattr(trials, "cores", lambda: 1)
    alone = cli(*line).json()
    monkeypatch.setattr(trials, "cores", lambda: 2)
    monkeypatch.setattr(trials, "_SECONDS_ALONE", -1)
    monkeypatch.setattr(trials, "_START_METHOD", method)
    assert cli(*line).json() == alone


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--letters 5", "--sample 500"),
        ("--pegs 6 --colours 8", "--sample 500"),
        ("--colours 8 --strategy lexicographic --rank-openings", "--sample 410"),
        ("--letters 5 --sample 5 --rank-openings", "--opening CODE"),
        ("--strategy knuth,entropy --rank-openings", "one strategy"),
        ("--strategy census --rank-openings", "fixed opening"),
        ("--strategy census --opening 0011", "fixed opening"),
        ("--strategy census --no-repeats", "try knuth"),
        ("--strategy clever", "not a strategy"),
        ("--sample 0", "--sample"),
        ("--json --csv", "choose one"),
        ("--partitions --strategy knuth", "plays no games"),
        ("--plot figure.doc", ".png"),
        ("--plot nowhere/figure.png", "does not exist"),
    ],
)
def test_refusals_say_what_would_work(cli, line, words):
    result = cli("stats", *line.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err


@pytest.mark.usefixtures("without_lab")
def test_classic_statistics_need_no_lab(cli):
    assert figures(cli("stats", "--strategy", "knuth", "--json").json()) == CLASSIC["knuth"]


@pytest.mark.usefixtures("without_lab")
@pytest.mark.parametrize(
    "line",
    [
        "stats --colours 7",
        "stats --letters 5 --sample 500",
        "stats --strategy lexicographic --rank-openings",
        "stats --plot figure.png",
        "bench --only desktop",
        "bench --only cycles",
    ],
)
def test_the_rest_says_how_to_install_it(cli, line):
    result = cli(*line.split())
    assert result.status == 1
    extras = "lab,dev" if line.startswith("bench") else "lab"
    assert f'pip install -e ".[{extras}]"' in result.err
