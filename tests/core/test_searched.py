"""The constraint search against going through every code."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reference
from picomind.core.candidates import ALL
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.searched_candidates import MOST_LISTED, SAMPLE
from picomind.core.workspace import Workspace
from picomind.text.errors import InputError
from word_games import history_of, searched, word

SHAPES = [(2, 2, True), (2, 10, True), (3, 7, True), (4, 6, True), (5, 4, True), (6, 2, True)]
SHAPES += [(6, 3, True), (3, 3, False), (4, 7, False), (6, 6, False)]


def find(rules, history, enough=ALL, seed=0):
    workspace = Workspace(rules)
    workspace.rng.seed(seed, 0)
    candidates = workspace.candidates
    candidates.begin(history, enough)
    while not candidates.step():
        pass
    return candidates


def codes_of(candidates):
    return list(candidates.codes[: candidates.size])


def unpack(code, pegs):
    return [code >> 5 * peg & 31 for peg in reversed(range(pegs))]


@settings(max_examples=250)
@given(st.sampled_from(SHAPES), st.integers(1, 6), st.integers(0, 2**20))
def test_it_finds_exactly_the_codes_that_fit(shape, turns, seed):
    chance = random.Random(seed)
    codes = reference.all_codes(*shape)
    secret = chance.choice(codes)
    rows = [
        (guess, reference.score(guess, secret if chance.random() < 0.85 else chance.choice(codes)))
        for guess in chance.choices(codes, k=turns)
    ]
    expected = [reference.pack(code) for code in reference.fitting(codes, rows)]
    found = find(searched(*shape), history_of(rows), seed=seed)
    assert found.complete()
    assert sorted(codes_of(found)) == expected
    for enough in (1, 2):
        found = find(searched(*shape), history_of(rows), enough, seed)
        assert found.count == len(set(codes_of(found))) == min(enough, len(expected))
        assert set(codes_of(found)) <= set(expected)
        assert found.counted == (len(expected) < enough)


def test_anagrams_are_counted():
    found = find(Rules(6, 26), history_of([("master", (0, 6))]))
    assert (found.count, found.counted) == (265, True)  # the derangements of six things
    assert word("stream") in codes_of(found)


def test_a_sample_is_distinct_fitting_and_repeatable():
    rows = [("master", (1, 2)), ("zzyyxx", (0, 1))]
    found = find(Rules(6, 26), history_of(rows), seed=3)
    sample = codes_of(found)
    assert 128 <= len(set(sample)) == len(sample) <= SAMPLE
    assert (found.count, found.counted) == (MOST_LISTED, False)
    for code in sample:
        text = "".join(chr(ord("a") + peg) for peg in unpack(code, 6))
        assert all(reference.score(guess, text) == clue for guess, clue in rows)
    assert codes_of(find(Rules(6, 26), history_of(rows), seed=3)) == sample
    assert codes_of(find(Rules(6, 26), history_of(rows), seed=4)) != sample


def test_a_sample_is_fair():
    """Plain descents would overrate codes that spend a peg on each row, and underrate repeats."""
    rows = [((0, 0, 1, 2, 3), (0, 2)), ((3, 4, 5, 5, 1), (1, 1))]
    fitting = reference.fitting(reference.all_codes(5, 9), rows)
    assert len(fitting) > 2 * MOST_LISTED
    drawn = [
        unpack(code, 5)
        for seed in range(16)
        for code in codes_of(find(searched(5, 9), history_of(rows), seed=seed))
    ]

    def traits(codes):
        counts = Counter(trait for code in codes for trait in {*code, *enumerate(code)})
        counts.update(("colours", len(set(code))) for code in codes)
        return {trait: count / len(codes) for trait, count in counts.items()}

    assert traits(drawn) == pytest.approx(traits(fitting), abs=0.04)


def test_a_finished_search_stays_finished_and_splits():
    found = find(Rules(5, 26), history_of([("abcde", (3, 2))]))
    found.begin_split(word("bacde"))
    assert found.step()
    assert found.step()
    assert {clue: count for clue, count in enumerate(found.classes) if count} == {
        0o50: 1,
        0o23: 6,
        0o14: 3,
    }


def test_a_long_history_of_idle_rows():
    chance = random.Random(1)
    guesses = ["".join(chance.choices("abcdefgzy", k=6)) for _ in range(60)]
    rows = [(guess, reference.score(guess, "zagged")) for guess in (guesses * 5)[:255]]
    assert codes_of(find(Rules(6, 26), history_of(rows))) == [word("zagged")]
    exact, misplaced = rows[0][1]
    rows[0] = (rows[0][0], (exact, misplaced + 1))
    found = find(Rules(6, 26), history_of(rows))
    assert (found.count, found.counted) == (0, True)


def test_too_many_rows_are_refused():
    history = History(256)
    history.turns = 256
    with pytest.raises(InputError, match="at most 255 rows"):
        find(Rules(6, 26), history)


def test_there_is_no_heavy_tail():
    """In the search's unit of about a hundred cycles, whether or not a code fits."""
    chance = random.Random(2)
    outcomes = set()
    for _ in range(150):
        secret, other, *guesses = (chance.choices(range(26), k=6) for _ in range(14))
        rows = [(guess, reference.score(guess, secret)) for guess in guesses]
        rows[0] = (rows[0][0], reference.score(rows[0][0], other))
        found = find(Rules(6, 26), history_of(rows[: chance.randint(4, 12)]), enough=2)
        outcomes.add(found.count)
        assert found.search.work < 100_000
    assert outcomes == {0, 1, 2}
