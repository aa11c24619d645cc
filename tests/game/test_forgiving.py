"""With `forgive`, one wrong clue does not stop the device."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builds import built
from dev.bench.play import games_with_a_wrong_clue
from lights import lights, started
from picomind.core.notation import format_code
from picomind.core.rules import Rules
from picomind.game import moves
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup
from picomind_sim import Simulator
from picomind_tools.hints.adviser import Adviser
from portable.whole_games import answer, let_it_find
from reference import all_codes, pack, score


def wrong_clues(code, rows):
    return sum(score(guess, code) != clue for guess, clue in rows)


def played(shape, secret, seed, forgive=True, slip=(-1, None), strategy=""):
    """The session at the end, and the rows. `slip` is a row, and the clue that it is given."""
    session = Session(Preferences(1, False, forgive), lambda: seed, str)
    setup = Setup()
    setup.reshape(*shape)
    setup.mode, setup.strategy = "pico-guesses", strategy
    session.play(moves.NEW_GAME, setup)
    game, rows = session.game, []
    while True:
        while game.busy():
            session.step()
        if game.outcome() != "playing":
            session.close()
            return game, rows
        guess = tuple(map(int, format_code(game.pending, game.rules)))
        clue = slip[1] if len(rows) == slip[0] else score(guess, secret)
        rows.append((guess, clue))
        assert not session.play(moves.CLUE, 8 * clue[0] + clue[1])


@given(st.sampled_from([(4, 6, True), (3, 5, True), (4, 6, False)]), st.integers(0, 999), st.data())
def test_it_finds_the_code_despite_any_one_wrong_clue(shape, seed, data):
    secret = data.draw(st.sampled_from(all_codes(*shape)))
    _, clean = played(shape, secret, seed, forgive=False)
    assert played(shape, secret, seed)[1] == clean
    row = data.draw(st.integers(0, len(clean) - 1))
    clues = {divmod(clue, 8) for clue in Rules(*shape).clues[:-1]} - {clean[row][1]}
    game, rows = played(shape, secret, seed, slip=(row, data.draw(st.sampled_from(sorted(clues)))))
    assert (game.outcome(), rows[-1][0], wrong_clues(secret, rows)) == ("solved", secret, 1)
    assert len(rows) <= 8 and game.conflict(game.history.guesses[len(rows) - 1]) == row


@given(
    st.lists(st.tuples(st.sampled_from(all_codes(3, 4)), st.integers(0, 2)), min_size=2, max_size=4)
)
def test_the_desk_counts_the_codes_that_fit_all_but_one_clue(rows):

    rows = [(guess, (exact, 0)) for guess, exact in rows]
    adviser = Adviser(Rules(3, 4), None, None, None, None)
    result = adviser.advise([(pack(guess), 8 * exact) for guess, (exact, _) in rows])
    wrong = [wrong_clues(code, rows) for code in all_codes(3, 4)]
    assert ("carry_on" in result) == (0 not in wrong)
    if 0 not in wrong:
        assert (result["carry_on"] or {"remaining": 0})["remaining"] == wrong.count(1)


def test_the_benchmark_plays_every_secret_row_and_wrong_clue():
    rules = Rules(2, 3)
    expected = []
    for secret in all_codes(2, 3):
        for row, (_, right) in enumerate(played((2, 3, True), secret, 0)[1]):
            clues = {divmod(clue, 8) for clue in rules.clues[:-1]} - {right}
            expected += [len(played((2, 3, True), secret, 0, slip=(row, c))[1]) for c in clues]
    assert sorted(games_with_a_wrong_clue(rules).elements()) == sorted(expected)


def doubting(*settings, **more):
    """The first clue is wrong for 2035, and the device has just noticed."""
    simulator = started("forgive on", "mode pico-guesses", "strategy knuth", *settings, **more)
    simulator.clue(0, 0)
    while not simulator.session.game.doubts:
        answer(simulator, "2035")
    return simulator


def test_it_shows_its_doubt_once_and_at_the_end_the_clue_that_was_wrong():
    simulator = started("forgive on", "mode pico-guesses", "strategy knuth")
    frames = set()
    simulator.on_tick = lambda: frames.add(lights(simulator)[-1] if lights(simulator) else "")
    simulator.clue(0, 0)
    let_it_find(simulator, "2035")
    assert simulator.output.count("one of your clues must be wrong") == 1 and "M*" * 8 in frames
    assert (
        "row 1 you said red red green green: 0 in place, 0 misplaced. It should be 1 in"
        in simulator.caption
    )
    simulator.wait(3400)
    assert lights(simulator)[0] == "R R G G !*!*!*!*"
    simulator.wait(1600)
    assert lights(simulator)[0] == "R R G G . _,_,#,"


def test_such_a_game_survives_a_reboot_at_every_row_and_outlasts_its_limit():
    simulator = doubting("guesses 5")
    while simulator.outcome == "playing":
        pending = simulator.pending
        simulator.reboot()
        assert simulator.pending == pending
        answer(simulator, "2035")
    simulator.reboot()
    assert simulator.outcome == "solved" and len(simulator.history) > 5
    assert "In row 1" in simulator.caption


def test_two_wrong_clues_are_mended_by_the_player():
    simulator = doubting()
    while simulator.outcome == "playing":
        simulator.clue(0, 0)
    simulator.press("up")
    assert "At least two clues are wrong" in simulator.caption
    simulator.type("secret 2035")
    simulator.type("ok")
    let_it_find(simulator, "2035")
    assert "should be" not in simulator.caption


def test_turning_it_on_ends_a_contradiction():
    simulator = started("forgive off", "mode pico-guesses")
    while simulator.outcome == "playing":
        simulator.clue(0, 0)
    simulator.type("set forgive on")
    assert simulator.pending


@pytest.mark.parametrize("slips", [0, 1, 2])
def test_a_wrong_clue_does_not_win_the_point(slips):
    """Without one, both sides need five guesses."""
    simulator = started("forgive on", "mode match", "strategy knuth", "guesses 5", secret="1203")
    for line in ("0000", "1111", "2222", "3333", "1203", "ok"):
        simulator.type(line)
    for _ in range(slips):
        simulator.clue(0, 2)
    while simulator.outcome == "playing":
        answer(simulator, "2521")
    if simulator.outcome == "contradiction":
        simulator.type("secret 2521")
        simulator.type("ok")
        let_it_find(simulator, "2521")
    simulator.reboot()
    assert (len(simulator.history) > 5) == (slips > 0)
    assert "That is a tie. Score: you 0, Pico 0." in simulator.caption


def test_a_settings_file_turns_it_off_without_ending_the_game(tmp_path):
    simulator = Simulator(state=tmp_path)
    simulator.guess("0011")
    assert simulator.session.preferences.forgive
    simulator = built("forgive = no", state=tmp_path)
    assert not simulator.session.preferences.forgive and len(simulator.history) == 1
    simulator.type("set forgive on")
    simulator.reboot()
    assert simulator.session.preferences.forgive


def test_follow_goes_on_as_the_handheld_does(cli):
    simulator = doubting()
    let_it_find(simulator, "2035")
    rows = simulator.history
    clues = "".join(f"{row['exact']} {row['misplaced']}\n" for row in rows)
    out = cli("hint", "--follow", "--strategy", "knuth", stdin=clues + "0 0\n").out
    guesses = [line.split()[1] for line in out.splitlines() if line.startswith("Guess")]
    assert guesses == [row["guess"] for row in rows]
    assert out.endswith("Row 1, 0011: 0 exact, 0 misplaced, should be 1 exact, 0 misplaced.\n")


def test_to_take_the_wrong_clue_back_brings_the_limit_back():
    simulator = started("forgive on", "mode pico-guesses", "strategy knuth")
    simulator.clue(3, 0)
    simulator.clue(0, 0)
    assert simulator.session.game.doubts and " of 10" not in simulator.caption
    simulator.type("undo")
    assert "My guess 2 of 10" in simulator.caption
