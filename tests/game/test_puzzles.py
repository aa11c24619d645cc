import itertools

import pytest
from PIL import Image

from reference import all_codes, fitting

CLASSIC = all_codes(4, 6)


def rows_of(puzzle):
    return [
        (tuple(map(int, row["guess"])), (row["exact"], row["misplaced"]))
        for row in puzzle["history"]
    ]


def cross_off(codes, rows):
    """Keep the codes whose every peg stands there in some code that fits the rows."""
    places = [set(place) for place in zip(*fitting(codes, rows), strict=True)]
    return [code for code in codes if all(map(set.__contains__, places, code))]


def by_single_rows(codes, rows):
    while True:
        before = len(codes)
        for row in rows:
            codes = cross_off(codes, [row])
        if len(codes) == before:
            return codes


def grade_of(rows):
    stuck = by_single_rows(CLASSIC, rows)
    if len(stuck) == 1:
        return 1
    pairs = itertools.combinations(rows, 2)
    return 2 if any(len(by_single_rows(cross_off(stuck, two), rows)) == 1 for two in pairs) else 3


def check(puzzle, codes):
    rows, secret = rows_of(puzzle), tuple(map(int, puzzle["secret"]))
    assert fitting(codes, rows) == [secret]
    assert secret not in dict(rows)
    for fewer in itertools.combinations(rows, len(rows) - 1):
        assert len(fitting(codes, fewer)) > 1


@pytest.mark.long
@pytest.mark.parametrize("grade", [1, 2, 3])
def test_one_code_fits_no_row_is_spare_and_the_grade_is_true(cli, grade):
    for seed in range(12):
        puzzle = cli("puzzle", "--seed", seed, "--grade", grade, "--json").json()
        check(puzzle, CLASSIC)
        assert grade_of(rows_of(puzzle)) == puzzle["grade"] == grade


@pytest.mark.parametrize(
    ("pegs", "colours", "repeats"), [(2, 2, True), (2, 2, False), (3, 8, True), (5, 6, False)]
)
def test_other_rules_have_puzzles(cli, pegs, colours, repeats):
    rules = ["--pegs", pegs, "--colours", colours, *["--no-repeats"] * (not repeats)]
    puzzle = cli("puzzle", *rules, "--seed", 3, "--grade", 3, "--json").json()
    check(puzzle, all_codes(pegs, colours, repeats))


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_an_id_opens_the_printed_puzzle_on_the_handheld(cli, runtime, request):
    if runtime == "micropython":
        request.getfixturevalue("micropython_path")
    puzzle = cli("puzzle", "--seed", 7, "--grade", 2, "--json").json()
    wrong = "5554" if puzzle["secret"] == "5555" else "5555"
    script = f"guess {wrong}\nexpect caption is not the code\nreboot\nguess {puzzle['secret']}"
    played = cli("run", "-", "--id", puzzle["id"], "--runtime", runtime, "--json", stdin=script)
    assert played.json()["history"][:-1] == puzzle["history"]
    assert played.json()["outcome"] == "solved"


def test_the_text_keeps_the_secret_and_the_sheet_is_a_page(cli, tmp_path):
    secret = cli("puzzle", "--seed", 1, "--json").json()["secret"]
    assert secret not in cli("puzzle", "--seed", 1).out
    assert cli("puzzle", "--png", tmp_path / "sheet.png").status == 0
    with Image.open(tmp_path / "sheet.png") as sheet:
        assert 1.25 < sheet.height / sheet.width < 1.45


def test_rules_that_are_too_large_are_refused(cli):
    result = cli("puzzle", "--preset", "super")
    assert result.status == 2 and "1296" in result.err
