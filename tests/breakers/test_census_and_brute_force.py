import itertools
import random

import pytest

import reference
from lab_fixtures import history_of, honest_rows, made_up_words
from picomind.breakers import make_breaker
from picomind.core.codes import NO_CODE
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.library.positions import secrets_of
from picomind.library.referee import Branch, Referee
from picomind.text.errors import InputError


def guesses_of(name, rules, secret, opening=NO_CODE):
    referee = Referee(make_breaker(name, Workspace(rules)))
    referee.new_game(opening=opening)
    return [guess for guess, _ in referee.play(reference.pack(secret))]


@pytest.mark.parametrize(
    ("colours", "secret"),
    [(6, (3, 1, 3, 0)), (6, (5, 4, 3, 2)), (3, (2, 2, 1, 1, 0, 0)), (26, (19, 14, 0, 18, 19))],
)
def test_census_counts_the_colours_and_then_arranges_them(colours, secret):
    plan = [(colour,) * len(secret) for colour in range(colours)]
    plan += sorted(set(itertools.permutations(secret)))
    expected = list(map(reference.pack, plan[: plan.index(secret) + 1]))
    assert guesses_of("census", Rules(len(secret), colours), secret) == expected


def test_brute_force_wraps_round_from_its_opening():
    rules, words = made_up_words(9)
    expected = list(map(reference.pack, words[7:] + words[:3]))
    assert guesses_of("brute-force", rules, words[2], reference.pack(words[7])) == expected


def test_one_long_game_counts_like_many():
    rules = Rules(3, 4)
    together, singly = (Referee(make_breaker("brute-force", Workspace(rules))) for _ in range(2))
    secrets = secrets_of(rules)[::3]
    for referee in (together, singly):
        referee.new_game(opening=reference.pack((2, 0, 1)))
    together.play_all(Branch((), secrets))
    for secret in secrets:
        singly.play(secret)
    assert together.wins == singly.wins


@pytest.mark.parametrize("name", ["census", "brute-force"])
def test_takes_over_any_history_and_notices_contradictions(name):
    codes = reference.all_codes(3, 4)
    by_number = {reference.pack(code): code for code in codes}
    breaker = make_breaker(name, Workspace(Rules(3, 4)))
    chance = random.Random(0)
    contradictions = 0
    for _ in range(60):
        rows = honest_rows(chance, codes, chance.randrange(4)) + honest_rows(chance, codes, 1)
        fitting = reference.fitting(codes, rows)
        if not fitting:
            contradictions += 1
            assert breaker.choose(history_of(rows)) == NO_CODE
            continue
        secret = chance.choice(fitting)
        for _ in codes:
            guess = by_number[breaker.choose(history_of(rows))]
            rows.append((guess, reference.score(guess, secret)))
            if guess == secret:
                break
        assert guess == secret
    assert 0 < contradictions < 60


@pytest.mark.parametrize(
    ("name", "rules", "reason"),
    [
        ("census", Rules(4, 6, False), "all of one colour"),
        ("census", made_up_words(9)[0], "all of one letter"),
        ("census", Rules(6, 26), "720 arrangements"),
        ("brute-force", Rules(6, 8), "262144 guesses"),
    ],
)
def test_says_what_it_cannot_play(name, rules, reason):
    with pytest.raises(InputError, match=reason):
        make_breaker(name, Workspace(rules))
