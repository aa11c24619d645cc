"""The command, the library and the console read the same rows alike."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lights import started
from picomind import api
from picomind.library.arguments import read_rules
from picomind.library.naming import as_keyword
from picomind.library.rows import RowReader
from picomind.text.clue_words import NOTATIONS

FORMS = (
    "{e} {m}|{e}A{m}B|{e}B{m}W|{e}B {m}C|{e}S{m}B|+{e} -{m}|{e} white {m} amber|{e}W{m}A|{e}B|B{m}"
    "|{m} white|{m}W|{e} black|{m} balls|{e}A|{e} hit {m} blow|{e} noirs {m} blancs|{m} wrong|BB|W"
    "|{e} exact, {m} misplaced|RRW|XO-"
)
CLUES = st.builds(
    lambda form, exact, misplaced: form.format(e=exact, m=misplaced),
    st.sampled_from(FORMS.split("|")),
    st.integers(0, 2),
    st.integers(0, 2),
)


def guessing():
    return started("mode pico-guesses", "strategy lexicographic")


def last_clue(simulator):
    return simulator.history[-1]["exact"], simulator.history[-1]["misplaced"]


def left_by_the_library(rows):
    try:
        return len(api.candidates(rows))
    except api.Contradiction:
        return 0
    except ValueError:
        return None


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(CLUES, min_size=1, max_size=3))
def test_whoever_gives_a_reading_gives_the_same(cli, clues):
    console, rows = guessing(), []
    for clue in clues:
        if not (guess := console.pending):
            return
        rows.append((guess, clue))
        result = cli("hint", *map("=".join, rows), "--json")
        left = None if result.status else json.loads(result.out)["remaining"]
        assert left == left_by_the_library(rows)
        console.type(clue)
        if len(console.history) < len(rows):
            assert left is None or "Does" in console.caption
            return
        if left is not None:
            said = f"row {len(rows)} of {rows}"
            assert reading_of_the_last(rows) == last_clue(console), said


def reading_of_the_last(rows):
    rules = read_rules({})
    return divmod(RowReader(rules, None, as_keyword).read(rows)[-1][1], 8)


@pytest.mark.parametrize(("answer", "later"), [("2 0", (1, 0)), ("0 2", (0, 1))])
def test_the_console_asks_about_white_once_a_game(answer, later):
    simulator = guessing()
    simulator.type("2 white")
    assert not simulator.history and "Type 2 0 or 0 2" in simulator.caption
    simulator.type(answer)
    simulator.reboot()
    simulator.type("1 white")
    assert last_clue(simulator) == later
    for line in ("new", "1 white"):
        simulator.type(line)
    assert not simulator.history and simulator.caption.startswith("Does '1 white' mean")


@pytest.mark.parametrize(
    ("first", "second", "read"), [("1A1B", "2B", (0, 2)), ("1 black", "2 white", (0, 2))]
)
def test_the_console_remembers_what_a_row_has_settled(first, second, read):
    simulator = guessing()
    for line in (first, second):
        simulator.type(line)
    assert len(simulator.history) == 2 and last_clue(simulator) == read


def test_a_pico_reads_every_word_of_the_table_as_a_computer_does(micropython, capsys):
    words = sorted({word.lstrip("?!#").replace("_", " ") for word in NOTATIONS.split()})
    source = f"""
from picomind.text.clues import ClueReader
for word in {words!r}:
    for text in (word, "2 " + word, "1 exact 2 " + word, "1" + word + "2b"):
        try:
            print(ClueReader(4).read(text))
        except ValueError as error:
            print(sorted(getattr(error, "readings", {{}}).items()))
"""
    exec(source, {})
    printed = capsys.readouterr().out
    assert printed == micropython(source) and printed.count("((") > 250
