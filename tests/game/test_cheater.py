import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from lights import secret_of, started
from picomind.core.codes import exact_of, misplaced_of
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.game.game import Game
from picomind.game.phases import DEVICE_HIDES, GUESS, SOLVED
from picomind.game.setup import Setup


@functools.cache
def cheater(pegs, colours):
    setup = Setup()
    setup.cheat = True
    return Game(Workspace(Rules(pegs, colours)), setup, (DEVICE_HIDES,))


def play(game, guess):
    game.guess(reference.pack(guess))
    while game.busy():
        game.step()
    clue = game.history.clues[game.history.turns - 1]
    return exact_of(clue), misplaced_of(clue)


@given(st.sampled_from([(4, 6), (3, 4), (2, 2), (4, 7)]), st.randoms(use_true_random=False))
def test_each_clue_leaves_the_most_room_and_it_concedes_only_when_cornered(shape, random):
    game = cheater(*shape)
    game.start(DEVICE_HIDES, random.randrange(1 << 30))
    codes = fitting = reference.all_codes(*shape)
    while game.phase == GUESS:
        guess = random.choice(random.choice([codes, fitting]))
        classes = reference.partition(guess, fitting)
        clue = play(game, guess)
        assert classes[clue] == max(classes.values())
        assert (clue == (shape[0], 0)) == (fitting == [guess])
        fitting = reference.fitting(fitting, [(guess, clue)])
        assert game.secret in map(reference.pack, fitting)


def test_no_line_of_play_beats_it_in_four():
    # It keeps the largest class, which the test above shows, and a guess has 13 losing clues.
    codes = reference.all_codes(4, 6)
    patterns = [(0, 0, 0, 0), (0, 0, 0, 1), (0, 0, 1, 1), (0, 0, 1, 2), (0, 1, 2, 3)]
    left = min(max(reference.partition(guess, codes).values()) for guess in patterns)
    for _ in range(2):
        left = -(-(left - 1) // 13)
    assert left >= 2


@given(st.randoms(use_true_random=False))
def test_good_guessers_need_at_least_five(random):
    game = cheater(4, 6)
    game.start(DEVICE_HIDES, random.randrange(1 << 30))
    fitting = reference.all_codes(4, 6)
    while game.phase == GUESS:
        tried = random.sample(fitting, min(4, len(fitting)))
        guess = min(tried, key=lambda code: max(reference.partition(code, fitting).values()))
        fitting = reference.fitting(fitting, [(guess, play(game, guess))])
    assert game.phase != SOLVED or game.history.turns >= 5


def film(settings, guesses, secret):
    simulator = started(*settings, secret=secret)
    start = simulator.now_ms
    ticks = []
    simulator.on_tick = lambda: ticks.append(
        (simulator.now_ms - start, bytes(simulator._pico.strip.wire))
    )
    for guess in guesses:
        simulator.guess(guess)
    return simulator, ticks


@pytest.mark.parametrize(
    ("game", "guesses"),
    [
        ("classic", ["0011", "2234", "5555"]),
        ("super", ["00123", "45677"]),
        ("words-5", ["tarot", "lines"]),
    ],
)
def test_it_shows_the_same_frames_at_the_same_ticks_as_an_honest_codemaker(game, guesses):
    settings = [f"game {game}", f"guesses {len(guesses)}", "coach on"]
    cheating, ticks = film([*settings, "cheat on"], guesses, None)
    assert cheating.outcome == "out-of-guesses"
    revealed = cheating.view()["sentences"][0]["arguments"]["code"]
    honest, honest_ticks = film([*settings, "cheat off"], guesses, revealed)
    assert honest.history == cheating.history
    assert honest_ticks == ticks
    for row in cheating.history:
        assert reference.score(row["guess"], revealed) == (row["exact"], row["misplaced"])


@given(st.randoms(use_true_random=False))
def test_it_is_bound_by_clues_that_were_taken_back_and_still_leaves_the_most_room(random):
    game = cheater(4, 6)
    game.start(DEVICE_HIDES, random.randrange(1 << 30))
    codes = fitting = reference.all_codes(4, 6)
    for _ in range(8):
        guess = random.choice(codes)
        classes = reference.partition(guess, fitting)
        clue = play(game, guess)
        assert classes[clue] == max(classes.values())
        fitting = reference.fitting(fitting, [(guess, clue)])
        while game.history.turns and random.random() < 0.5 and game.phase == GUESS:
            game.undo()
        if game.phase != GUESS:
            break


@pytest.mark.parametrize("rules", ["classic", "super", "words-5"])
def test_one_code_fits_every_clue_shown_through_reboots_and_any_number_of_undos(rules):
    simulator = started(f"game {rules}", "cheat on")
    pegs = simulator.session.game.rules.pegs
    symbols = "abcdefghijklmnopqrstuvwxyz" if rules == "words-5" else "012345"
    shown = []
    for turn in range(40 if rules == "classic" else 6):
        simulator.type(symbols[turn % len(symbols)] * pegs)
        shown += simulator.history
        simulator.type("undo")
        if turn % 2:
            simulator.reboot()
    for row in shown:
        assert reference.score(row["guess"], secret_of(simulator)) == (
            row["exact"],
            row["misplaced"],
        )
