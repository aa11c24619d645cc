"""Wordle and its kin, against the plain marker."""

import functools
import itertools
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picomind import api
from reference import marks_of

POSITIONAL = ("--clues", "positional")
_RANDOM = random.Random(1)
WORDS = sorted({"".join(_RANDOM.choices("aelrst", k=5)) for _ in range(60)})
SECRETS, OTHERS = WORDS[::2], WORDS[1::2]
LISTS = {"dictionary": SECRETS, "guess_list": OTHERS, "clues": "positional"}


def marks(guess, secret):
    return "".join({"exact": "g", "misplaced": "y"}.get(m, "-") for m in marks_of(guess, secret))


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "secrets").write_text("\n".join(SECRETS), "utf-8")
    (tmp_path / "others").write_text("\n".join(OTHERS), "utf-8")
    return (*POSITIONAL, "--dictionary", tmp_path / "secrets", "--guess-list", tmp_path / "others")


@given(st.text("aelz", min_size=5, max_size=5), st.sampled_from(SECRETS))
def test_the_library_marks_and_filters_as_the_plain_marker_does(guess, secret):
    clue = api.score(guess, secret, clues="positional")
    assert clue == marks(guess, secret)
    fitting = [word for word in SECRETS if marks(guess, word) == clue]
    assert api.candidates([(guess, clue)], **LISTS) == fitting
    assert api.partition(guess, **LISTS)[clue] == len(fitting)


@pytest.mark.parametrize(
    "text",
    [
        *("gy--", "GYBB", "2100", "2,1,0,0", "g y . _", "gyxx", "green yellow grey gray"),
        *("\U0001f7e9\U0001f7e8\u2b1b\ufe0f\u2b1c", "\U0001f7e7\U0001f7e6\u2b1b\u2b1b"),
    ],
)
def test_marks_as_people_write_them(cli, text):
    fitting = [code for code in api.candidates() if marks("0123", code) == "gy--"]
    assert cli("hint", *POSITIONAL, f"0123={text}", "--json").json()["remaining"] == len(fitting)


def least_total(secrets, guesses):
    @functools.cache
    def total(left):
        costs = []
        for guess in guesses:
            key = functools.partial(marks, guess)
            parts = [tuple(part) for _, part in itertools.groupby(sorted(left, key=key), key)]
            if len(parts) > 1 or guess in left:
                costs.append(len(left) + sum(total(part) for part in parts if part != (guess,)))
        return min(costs)

    return total(tuple(secrets))


def test_looking_ahead_finds_the_least_total_of_a_small_list_and_most_parts_does_not():
    words = [first + "a" + last + "es" for first in "bcd" for last in "klmn"] + ["bloke", "cline"]
    rules = {"dictionary": words[:-2], "guess_list": words[-2:], "clues": "positional"}
    best = api.statistics(**rules)["total"]
    assert best == least_total(words[:-2], words) <= api.statistics("most-parts", **rules)["total"]


def test_stats_solve_and_the_library_play_the_same_games(cli, lists):
    games = [api.play(secret, **LISTS) for secret in SECRETS]
    total = cli("stats", *lists, "--json").json()["total"]
    assert total == sum(map(len, games)) == api.statistics(**LISTS)["total"]
    rows = cli("solve", SECRETS[7], *lists, "--json").json()["history"]
    assert [row["guess"] for row in rows] == [guess for guess, _ in games[7]]
    assert all(row["marks"] == marks_of(row["guess"], SECRETS[7]) for row in rows)
    opened = cli("stats", *lists, "--opening", OTHERS[0], "--json").json()
    assert opened["total"] == api.statistics(opening=OTHERS[0], **LISTS)["total"]


def test_follow_finds_the_word_even_after_a_wrong_row(cli, lists):
    secret, rows = SECRETS[3], [f"{OTHERS[0]}=yyyyy"]
    for _ in range(6):
        result = cli("hint", *lists, "--follow", "--json", stdin="\n".join(rows))
        last = json.loads(result.out.splitlines()[-1])
        if "wrong" in (last.get("carry_on") or {}):
            break
        rows.append(marks(last["guess"] or last["carry_on"]["guess"], secret))
    assert last["carry_on"]["guess"] == secret
    assert last["carry_on"]["wrong"][0]["marks"] == marks_of(OTHERS[0], secret)


def test_colours_have_facts(cli):
    assert "Row 1 shows that peg 1 is red." in cli("hint", *POSITIONAL, "0123=gy--").out
    fact = {"colour": "2", "place": None, "present": False, "rows": [1]}
    assert api.facts([("0123", (2, 1, 0, 0))], clues="positional")[0] == fact


def test_a_pupils_file_plays_with_or_without_the_candidates(cli, lists, tmp_path):
    (tmp_path / "one.py").write_text(
        f"def guess(history):\n    return {SECRETS}[len(history)]", "utf-8"
    )
    (tmp_path / "two.py").write_text("def guess(history, left):\n    return left[0]", "utf-8")
    names = f"{tmp_path}/one.py,{tmp_path}/two.py"
    one, two = cli("stats", *lists, "--strategy", names, "--json").json()["results"]
    assert one["total"] == sum(range(len(SECRETS) + 1))
    assert two["total"] == api.statistics(lambda history, left: left[0], **LISTS)["total"]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("hint --clues positional crane=gy---", "--dictionary"),
        ("hint --clues positional 0123=gy-", "is not 4 marks"),
        ("hint --clues positional 0123=1,2", "is not 4 marks"),
        ("hint --clues positional --clue-style a-b", "--clue-style"),
        ("hint --clues wordle", "counts, positional"),
        ("hint --guess-list x", "--clues positional"),
        ("hint --clues positional --guess-list x", "--dictionary"),
        ("solve 0123 --clues positional --strategy knuth", "lookahead or most-parts"),
        ("stats --clues positional --partitions", "--opening"),
        ("stats --clues positional --pegs 6 --colours 10", "at most 65535 codes"),
    ],
)
def test_what_does_not_go_with_them_is_named(cli, line, named):
    result = cli(*line.split())
    assert result.status == 2 and named in result.err and result.err.count("\n") == 1
