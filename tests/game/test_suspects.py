import random

import pytest

import reference
from picomind.analysis.suspects import Suspects
from picomind.core.codes import make_clue
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace


def suspects_of(workspace, rows):
    history = History()
    for guess, clue in rows:
        history.add(reference.pack(guess), make_clue(*clue))
    suspects = Suspects(workspace, History())
    suspects.begin(history)
    while not suspects.step():
        pass
    return suspects.turns()


@pytest.mark.parametrize(
    ("pegs", "colours", "repeats", "games"),
    [(4, 6, True, 40), (4, 6, False, 20), (4, 8, True, 4), (5, 10, True, 1)],
)
@pytest.mark.long
def test_suspects_are_those_of_brute_force_and_include_the_wrong_row(pegs, colours, repeats, games):
    rules = Rules(pegs, colours, repeats)
    workspace = Workspace(rules)
    codes = reference.all_codes(pegs, colours, repeats)
    rng = random.Random(pegs * colours)
    clues = [(clue >> 3, clue & 7) for clue in rules.clues]
    while games:
        secret = rng.choice(codes)
        rows = [(guess, reference.score(guess, secret)) for guess in rng.sample(codes, 6)]
        wrong = rng.randrange(6)
        rows[wrong] = (rows[wrong][0], rng.choice(clues))
        if reference.fitting(codes, rows):
            continue
        games -= 1
        expected = [t + 1 for t in range(6) if reference.fitting(codes, rows[:t] + rows[t + 1 :])]
        assert suspects_of(workspace, rows) == expected
        assert wrong + 1 in expected


def test_two_wrong_clues_leave_no_suspect():
    rows = [((colour,) * 4, (3, 0)) for colour in range(3)]
    assert suspects_of(Workspace(Rules()), rows) == []
