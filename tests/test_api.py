import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from picomind import api

CODE = st.text("012345", min_size=4, max_size=4)
SESSION = """
from picomind.api import *
first = lambda history, candidates: candidates[0]
print(score("0012", "2000"), score("tarot", "toast"), score("ABC", "CBA", symbols="ABC"))
print(len(candidates([("0011", (1, 1))])), partition("0011")[1, 1], end=" ")
print(best_guess([("0011", (0, 0))], "knuth"))
print(play("2035", first)[-2], play("3632", "knuth", symbols="123456")[1])
print(statistics(first, pegs=3)["total"], statistics(opening="0123")["total"])
try:
    candidates([("0011", (4, 0)), ("0012", (4, 0))])
except Contradiction as error:
    print(error)
"""
PRINTED = """\
(1, 2) (2, 2) (1, 2)
208 208 2234
('2034', (3, 0)) ('1344', (0, 1))
1136 5676
no code fits: row 2 (0012) cannot be true with those before it
"""


def test_the_same_on_both_runtimes(micropython, capsys):
    exec(SESSION, {})
    assert capsys.readouterr().out == micropython(SESSION) == PRINTED


@given(CODE, CODE)
def test_against_the_plain_scorer(guess, secret):
    clue = api.score(guess, secret)
    assert clue == reference.score(guess, secret)
    every = ["".join(map(str, code)) for code in reference.all_codes(4, 6)]
    assert api.candidates([(guess, list(clue))]) == reference.fitting(every, [(guess, clue)])
    assert api.partition(guess) == reference.partition(guess, every)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: api.score(12, "0012"), "a string"),
        (lambda: api.score("012", "0012"), "3 pegs"),
        (lambda: api.score("0016", "0012", colours=6), "colour 6"),
        (lambda: api.candidates(["0011"]), "a row is like"),
        (lambda: api.candidates([("0011", (3, 1))]), "cannot happen"),
        (lambda: api.candidates(letters=5), "too many"),
        (lambda: api.best_guess([("aaaaa", (5, 0)), ("bbbbb", (5, 0))], letters=5), "no code fits"),
        (lambda: api.play("2035", lambda history, left: "0000"), "never ends"),
        (lambda: api.statistics(lambda history, left: 7), "returned 7"),
    ],
)
def test_bad_input_is_named(call, named):
    with pytest.raises(ValueError, match=named):
        call()


@pytest.mark.long
def test_the_tutorial_runs_and_prints_what_it_says(cli, tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "tutorial.md").read_text("utf-8")
    *lesson, file = re.findall(r"^```python\n(.*?)^```", page, re.M | re.S)
    printed = []
    exec("".join(lesson), {"print": lambda *values: printed.append(" ".join(map(str, values)))})
    assert printed == re.findall(r"^print.*  # (.*)", page, re.M)
    (tmp_path / "mine.py").write_text(file)
    total = cli("stats", "--strategy", tmp_path / "mine.py", "--json").json()["total"]
    assert f"total of {total}" in page
