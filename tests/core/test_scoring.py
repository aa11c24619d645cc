from array import array

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reference
from lab_fixtures import history_of
from picomind.core.codes import exact_of, make_clue, misplaced_of
from picomind.core.scoring import Scorer


def clue(guess, secret):
    packed = Scorer(len(guess)).clue(reference.pack(guess), reference.pack(secret))
    return exact_of(packed), misplaced_of(packed)


@pytest.mark.long
def test_every_classic_clue():
    codes = reference.all_codes(4, 6)
    packed = array("i", map(reference.pack, codes))
    table = [bytearray(len(codes)) for _ in codes]
    for code, clues in zip(packed, table, strict=True):
        Scorer(4).clues(code, packed, len(codes), clues)
    # The reference is slow, and scores a pair alike whichever is the guess.
    assert table == list(map(bytearray, zip(*table, strict=True)))
    for first, guess in enumerate(codes):
        expected = [make_clue(*reference.score(guess, secret)) for secret in codes[first:]]
        assert list(table[first][first:]) == expected, guess


@st.composite
def pairs(draw):
    pegs = draw(st.integers(2, 6))
    palette = draw(st.lists(st.integers(0, 25), min_size=1, max_size=8))
    code = st.lists(st.sampled_from(palette), min_size=pegs, max_size=pegs)
    return draw(code), draw(code)


@settings(max_examples=200)
@given(pairs())
def test_any_size_and_words(pair):
    assert clue(*pair) == reference.score(*pair) == clue(*reversed(pair))


@pytest.mark.parametrize("colour", [0, 15, 16, 25])
def test_six_pegs_of_one_colour(colour):
    assert clue([colour] * 6, [colour] * 6) == (6, 0)
    assert clue([colour] * 6, [colour ^ 1] * 6) == (0, 0)


def test_first_conflict():
    history = history_of([((0, 0, 1, 1), (1, 0)), ((2, 2, 3, 3), (0, 0))])
    codes = [(0, 4, 4, 4), (4, 4, 4, 4), (0, 2, 4, 4)]
    assert [Scorer(4).first_conflict(reference.pack(code), history) for code in codes] == [-1, 0, 1]
