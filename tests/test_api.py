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
WORDS = {"dictionary": ["tarot", "toast", "least"], "clues": "positional"}
print(play("toast", **WORDS)[0], score((0, 1, 2), [2, 1, 1], clues="positional"))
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
('least', '--ggg') -gy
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
        (lambda: api.score("0016", "0012", colours=6), "white .6."),
        (lambda: api.candidates(["0011"]), "a row is like"),
        (lambda: api.candidates([("0011", (3, 1))]), "cannot happen"),
        (lambda: api.candidates(None), "history"),
        (lambda: api.candidates([("0011", (1.5, 0.9))]), "two whole numbers"),
        (lambda: api.candidates([((0, 0, 1, 10), (1, 0))]), "tuple of digits"),
        (lambda: api.candidates(repeats="no"), "repeats is True or False"),
        (lambda: api.candidates(pegs="4"), "pegs is a whole number"),
        (lambda: api.candidates(peg=3), "peg is no keyword"),
        (lambda: api.candidates(symbols=6), "symbols is a string"),
        (lambda: api.candidates(clues="wordle"), "clues is"),
        (lambda: api.candidates(dictionary=7), "dictionary is a list"),
        (lambda: api.candidates(dictionary="no such file"), "cannot be read"),
        (lambda: api.candidates(dictionary=["cat"]), "no words of 5 letters"),
        (lambda: api.candidates(guess_list=["crane"]), "guess_list is for"),
        (lambda: api.best_guess([], 5), "strategy is a name or a function"),
        (lambda: api.play("zzzzz", lambda history: "aaaaa", letters=5), "never ends"),
        (lambda: api.play("0123", lambda history: "0000", clues="positional"), "never ends"),
        (lambda: api.candidates(letters=5), "too many"),
        (lambda: api.best_guess([("aaaaa", (5, 0)), ("bbbbb", (5, 0))], letters=5), "no code fits"),
        (lambda: api.play("2035", lambda history, left: "0000"), "never ends"),
        (lambda: api.statistics(lambda history, left: 7), "returned 7"),
    ],
)
def test_bad_input_is_named(call, named):
    with pytest.raises(ValueError, match=named):
        call()


def test_a_code_may_be_a_tuple_or_a_list():
    assert api.score((0, 0, 1, 2), [2, 0, 0, 0]) == (1, 2)
    assert api.candidates([((1, 1, 2, 2), [4, 0])], symbols="123456") == ["1122"]
    as_tuple = api.play((2, 0, 3, 5), lambda history, left: tuple(map(int, left[0])), [0, 0, 1, 1])
    assert as_tuple == api.play("2035", lambda history, left: left[0], "0011")


def test_a_dictionary_is_some_words_or_a_file_of_them(tmp_path):
    (tmp_path / "list").write_bytes("\ufeffToast\r\ncrème\r\ncat\r\nit's\r\ndon't\r\n".encode())
    for words in (tmp_path / "list", str(tmp_path / "list"), {"toast", "CREME", "cat"}):
        assert api.candidates(dictionary=words, accents="fold") == ["creme", "toast"]
    assert api.statistics(dictionary=["stream", "zigzag"])["total"] == 3
    (tmp_path / "list").write_text("toast\n", "utf-16")
    assert api.candidates(dictionary=tmp_path / "list") == ["toast"]


def test_a_function_of_the_history_alone_plays_any_letters(cli, tmp_path):
    source = "def guess(history):\n    return ['aaaaaa', 'stream', 'zigzag'][len(history)]"
    names = {}
    exec(source, names)
    rows = [("aaaaaa", (1, 0)), ("stream", (1, 0)), ("zigzag", (6, 0))]
    assert api.play("zigzag", names["guess"], letters=6) == rows
    (tmp_path / "mine.py").write_text(source, "utf-8")
    mine = ("--strategy", tmp_path / "mine.py", "--json")
    assert len(cli("solve", "zigzag", *mine).json()["history"]) == 3
    assert cli("hint", "aaaaaa=1,0", *mine).json()["guess"] == "stream"
    played = cli("run", "-", "--letters", 6, "--mode", "pico-guesses", *mine, stdin="type 1 0")
    assert played.json()["pending"] == "stream"


@pytest.mark.long
def test_the_lesson_for_a_class_runs_and_prints_what_it_says(cli, tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "class.md").read_text("utf-8")
    lesson = re.findall(r"^```python\n(.*?)^```", page, re.M | re.S)
    [file] = [block for block in lesson if block.startswith("def guess(")]
    printed = []
    exec("".join(lesson), {"print": lambda *values: printed.append(" ".join(map(str, values)))})
    assert printed == re.findall(r"^print.*  # (.*)", page, re.M)
    (tmp_path / "mine.py").write_text(file, "utf-8")
    total = cli("stats", "--strategy", tmp_path / "mine.py", "--json").json()["total"]
    assert f"total of {total}" in page
