"""Colours and clues as a real board, or a paper, has them."""

import json
import runpy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picomind.core.notation import parse_clue, parse_pegs
from picomind.core.rules import Rules
from picomind.text.errors import InputError

ROOT = Path(__file__).parents[2]
BOARD = "red,blue,black,white,green,yellow"
TWO_AND_ONE = [
    *(
        "BBW",
        "wbb",
        "B B W",
        "2B1W",
        "1w 2b",
        "B2W1",
        "XXO",
        "xxo-",
        "X X O .",
        "++-",
        "2-1",
        "2 - 1",
    ),
    *(
        "2\u20131",
        "2 black 1 white",
        "2 Blacks, and 1 white peg",
        "black black white",
        "2A1B",
        "2B-1W",
    ),
    *(
        "2 bulls 1 cow",
        "two red one white",
        "black: 2, white: 1",
        "●●○",
        "2 exact, 1 misplaced",
        "1 misplaced 2 exact",
    ),
]


@pytest.mark.parametrize("text", TWO_AND_ONE)
def test_clues_as_people_write_them(text):
    assert parse_clue(text, Rules()) == 8 * 2 + 1


def test_a_pico_reads_them_alike(micropython):
    source = f"""
from picomind.core.notation import *
from picomind.core.rules import Rules
print({{parse_clue(text, Rules()) for text in {TWO_AND_ONE!r}}}, parse_pegs("ČESKÝ", True))"""
    assert micropython(source) == "{17} [2, 4, 18, 10, 24]\n"


@pytest.mark.parametrize(
    "text", ["-", "----", "2", "1 -2", "-1 2", "2B1B", "BBQ", "2 green", "BBBBB"]
)
def test_what_is_no_clue_or_is_ambiguous_is_refused(text):
    with pytest.raises(InputError):
        parse_clue(text, Rules())


@given(st.text("012 -+,.bwxoaBlck●²٣", max_size=12))
def test_any_text_is_a_clue_or_is_refused(text):
    try:
        assert Rules().allows_clue(parse_clue(text, Rules()))
    except InputError as error:
        assert ";" in str(error)


def test_what_was_understood_is_said(cli):
    result = cli("hint", "0011=BBW", "0123", "=", "1", "black", "--json")
    assert result.json() == cli("hint", "0011=2,1", "0123=1,0", "--json").json()
    assert result.err.count("\n") == 1 and "2 exact, 1 misplaced (black is exact)" in result.err
    played = cli("console", "--mode", "pico-guesses", stdin="bbw\n")
    assert "'bbw' is 2 in place, 1 misplaced, as on paper a black" in played.out


def test_digits_without_a_zero_keep_their_result_and_name_the_other_reading(cli):
    result = cli("hint", "1122=0,3", "--strategy", "knuth", "--json")
    assert result.json()["guess"] == "0212"
    assert result.err.count("\n") == 1 and "--symbols 123456" in result.err
    named = cli("hint", "1122=0,3", "--strategy", "knuth", "--symbols", "123456", "--json")
    assert (named.json()["guess"], named.err) == ("1213", "")


def test_what_has_one_sensible_reading_is_read_so(cli):
    result = cli("solve", "3632", "--strategy", "knuth", "--json")
    guesses = [row["guess"] for row in result.json()["history"]]
    assert guesses == [
        "1122",
        "1344",
        "3526",
        "1462",
        "3632",
    ]
    assert result.err.count("\n") == 1 and "1 to 6" in result.err
    letters = cli("hint", "AABB=1,1", "--json").json()
    assert letters["remaining"] == 208 and not letters["guess"].strip("ABCDEF")
    assert cli("score", "purple red red red", "red red red red").out == "3 exact, 0 misplaced\n"
    assert cli("score", "AABF", "FABC").out == "2 exact, 1 misplaced\n"


@pytest.mark.parametrize(
    ("words", "status", "named"),
    [
        (["hint", "black white red blue=1,1"], 2, "--symbols"),
        (["hint", "682=1,0", "614=0,1"], 2, "--pegs 3 --colours 10"),
        (["solve", "rrggb", "--strategy", "stride"], 0, "--pegs 5"),
        (["hint", "bbrr=1,1", "--symbols", BOARD], 2, "blue or black"),
        (["hint", "--symbols", "1123"], 2, "twice"),
        (["hint", "--symbols", "ABC", "--colours", "6"], 2, "names 3 colours"),
        (["hint", "--symbols", "ABC", "--letters", "5"], 2, "drop --symbols"),
        (["hint", "--symbols", "light blue,red"], 2, "one short word"),
    ],
)
def test_the_options_that_would_fit_are_named(cli, words, status, named):
    result = cli(*words)
    assert result.status == status and named in result.err and result.err.count("\n") == 1


def test_names_work_on_every_desk_command_and_in_the_console(cli):
    def run(*words, **more):
        return cli(*words, "--symbols", BOARD, **more)

    assert run("hint", "black white red blue=1,1", "--json").json()["remaining"] == 252
    assert run("score", "rrgy", "Red bla blu g").out == "1 exact, 1 misplaced\n"
    assert (
        run("solve", "wwgy", "--json").json()["history"][-1]["guess"] == "white white green yellow"
    )
    assert run("partition", "rrgg", "--json").json()["1,1"] == 208
    assert run("stats", "--opening", "rrgg", "--json").json()["opening"] == "red red green green"
    assert set(run("puzzle", "--json").json()["secret"].split()) <= set(BOARD.split(","))
    assert "red red blue black" in run("book", "show", "optimal", "--turns", 1).out
    played = run("console", "--secret", "wwgy", stdin="r r g y\nwwgy\n").out
    assert (
        "red red green yellow: 2 in place" in played
        and "guesses: white white green yellow" in played
    )
    assert cli("hint", "--symbols", "ABCD", "--json").json()["remaining"] == 256


def test_follow_goes_row_by_row_with_undo_and_outlives_mistakes(cli):
    typed = "1 1\nwhat\nundo\nundo\n1122=BW\n1344 0 1\n1,2\n11\nbbbb\nnever read\n"
    result = cli(
        "hint", "--follow", "--strategy", "knuth", "--symbols", "123456", "--json", stdin=typed
    )
    steps = [json.loads(line) for line in result.out.splitlines()]
    assert [step["remaining"] for step in steps[:4]] == [1296, 208, 1296, 208]
    assert "'what' is not a clue" in result.err and "no row to take back" in result.err
    words = cli("hint", "--follow", stdin="3632=1,1\n".encode("utf-16"))
    assert "1 to 6" in words.err and "230 codes fit" in words.out and "it splits 230" in words.out


def test_follow_finds_and_mends_a_wrong_clue(cli):
    typed = "0011=none\n2233=0\n4455=no pegs\nrows\nsecret 4444\nfix 3 black: 2\n"
    result = cli("hint", "--follow", stdin=typed)
    assert "3 4455 0 exact" in result.err and "should be 2 exact" in result.out
    assert "fit: 4444 5555" in result.out


def test_solve_shows_what_is_left_and_why(cli):
    assert cli("solve", "2035", "--strategy", "knuth").out.splitlines()[0] == (
        "1  0011  1 exact, 0 misplaced  256 codes left"
        " (it splits 1296 codes 13 ways, and leaves at most 256; it may also win)"
    )


def test_typed_words_lose_accents_as_lists_do():
    tool = runpy.run_path(str(ROOT / "tools" / "dev" / "make_accents.py"))
    assert tool["table"]() == (ROOT / tool["TABLE"]).read_text("utf-8")
    unaccented = tool["unaccented"]
    for char in (chr(point) for block in tool["BLOCKS"] for point in block):
        if unaccented(char).isascii() and unaccented(char).isalpha():
            assert parse_pegs(char, True) == parse_pegs(unaccented(char), True)
