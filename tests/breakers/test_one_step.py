import copy
import math
import random

import pytest

import reference
from lab_fixtures import (  # noqa: F401
    compiled,
    history_of,
    honest_rows,
    interpreted,
    made_up_words,
)
from picomind.breakers import make_breaker
from picomind.breakers.entropy import price_information
from picomind.core.codes import NO_CODE
from picomind.core.limits import HANDHELD, THUMB_STEP_PAIRS, VIPER_STEP_PAIRS
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.library.positions import secrets_of
from picomind.library.referee import Referee
from picomind.native import integers
from picomind_tools.stats.secrets import sample_codes
from picomind_tools.stats.trials import Trial, run_trials

PRICES = integers(1297)
price_information(PRICES, 1296)
COSTS = {
    "knuth": max,
    "most-parts": lambda sizes: -len(sizes),
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    "entropy": lambda sizes: sum(PRICES[size] for size in sizes),
}


def plain_moves(guesses, fitting):
    """Each strategy's move by its definition, with no symmetry and no early stop."""
    if not fitting:
        return dict.fromkeys(COSTS, NO_CODE)
    sizes = {guess: reference.partition(guess, fitting).values() for guess in guesses}
    return {
        name: reference.pack(min((cost(sizes[g]), g not in fitting, g) for g in guesses)[2])
        for name, cost in COSTS.items()
    }


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(
    ("shape", "positions"),
    [
        ((2, 2, True), 10),
        ((2, 10, True), 20),
        ((3, 4, True), 60),
        ((3, 7, True), 10),
        ((4, 4, True), 30),
        ((4, 6, True), 6),
        ((5, 3, True), 30),
        ((6, 2, True), 40),
        ((6, 3, True), 5),
        ((3, 7, False), 15),
        ((4, 6, False), 12),
        ((5, 5, False), 20),
    ],
    ids=str,
)
def test_moves_are_those_of_a_plain_search(shape, positions):
    codes = reference.all_codes(*shape)
    chance = random.Random(str(shape))
    workspace = Workspace(Rules(*shape))
    breakers = {name: make_breaker(name, workspace) for name in COSTS}
    for _ in range(positions):
        # Guesses of few colours leave the most symmetry.
        few = [code for code in codes if max(code) < chance.randint(1, shape[1])] or codes
        secret = chance.choice(codes)
        guesses = chance.choices(few, k=chance.randint(len(codes) > 100, 3))
        rows = [(guess, reference.score(guess, secret)) for guess in guesses]
        while len(reference.fitting(codes, rows)) * len(codes) > 60_000:
            guess = chance.choice(codes)
            rows.append((guess, reference.score(guess, secret)))
        if chance.random() < 0.1:
            rows += honest_rows(chance, codes, 1)
        moves = {name: breaker.choose(history_of(rows)) for name, breaker in breakers.items()}
        assert moves == plain_moves(codes, reference.fitting(codes, rows)), rows
    assert not any(breaker.sampled for breaker in breakers.values())


def test_with_a_dictionary_only_fitting_words_are_weighed():
    rules, words = made_up_words(96)
    chance = random.Random(3)
    workspace = Workspace(rules)
    for _ in range(15):
        rows = honest_rows(chance, words, chance.randrange(3))
        fitting = reference.fitting(words, rows)
        moves = {name: make_breaker(name, workspace).choose(history_of(rows)) for name in COSTS}
        assert moves == plain_moves(fitting, fitting)


def test_information_is_priced_closely():
    for size in range(1, 1297):
        assert PRICES[size] / size / 2**14 == pytest.approx(math.log2(size), abs=2e-4)


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("name", COSTS)
def test_the_handheld_plays_the_classic_game_exactly(name):
    rules = Rules()
    referee = Referee(make_breaker(name, Workspace(rules)))
    for secret in secrets_of(rules):
        referee.play(secret)
    assert referee.wins == run_trials(rules, [Trial(name)], secrets_of(rules))[0].wins
    assert not referee.breaker.sampled


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("shape", [(5, 8), (6, 6), (5, 10, False)], ids=str)
def test_sampled_games_do_not_depend_on_the_size_of_a_step(shape):
    rules = Rules(*shape)
    games = []
    for step_pairs in (THUMB_STEP_PAIRS, VIPER_STEP_PAIRS):
        limits = copy.copy(HANDHELD)
        limits.step_pairs = step_pairs
        referee = Referee(make_breaker("entropy", Workspace(rules, limits)))
        games.append([referee.play(secret) for secret in sample_codes(rules, 8, 0)])
        assert referee.breaker.sampled
    assert games[0] == games[1]
    assert max(map(len, games[0])) <= 8


@pytest.mark.usefixtures("compiled")
@pytest.mark.long
def test_all_most_parts_games_of_super_mastermind():
    rules = Rules(5, 8)
    assert run_trials(rules, [Trial("most-parts")], secrets_of(rules))[0].total == 181834


@pytest.mark.long
@pytest.mark.usefixtures("compiled")
def test_the_published_knuth_total_of_super_mastermind():
    rules = Rules(5, 8)
    trial = Trial("knuth", reference.pack((0, 0, 1, 1, 2)))
    assert run_trials(rules, [trial], secrets_of(rules))[0].total == 183775


GAMES = """
from picomind.breakers import make_breaker
from picomind.core.history import History
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace

def play(breaker, history, secret):
    history.turns = 0
    guess = -1
    while guess != secret:
        guess = breaker.choose(history)
        history.add(guess, breaker.workspace.scorer.clue(guess, secret))

games = []
rng = Rng(5)
history = History()
for name, shapes in (
    ("knuth", [(4, 6), (4, 7, False), (6, 3)]),
    ("most-parts", [(4, 6), (6, 6)]),
    ("expected-size", [(4, 6)]),
    ("entropy", [(4, 6), (5, 8), (6, 8)]),
    ("census", [(4, 6), (5, 8), (5, 26)]),
    ("brute-force", [(3, 6), (3, 7, False)]),
):
    for shape in shapes:
        workspace = Workspace(Rules(*shape))
        breaker = make_breaker(name, workspace)
        for _ in range(3):
            secret = workspace.rules.random_code(rng)
            heap_lock()
            play(breaker, history, secret)
            heap_unlock()
            games.append(list(history.guesses)[: history.turns])
"""


@pytest.mark.usefixtures("compiled")
def test_micropython_plays_the_same_games_with_its_heap_locked(micropython):
    names = {"heap_lock": int, "heap_unlock": int}
    exec(GAMES, names)
    printed = micropython(f"from micropython import heap_lock, heap_unlock\n{GAMES}\nprint(games)")
    assert printed.strip() == str(names["games"])
