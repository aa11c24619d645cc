import pytest

from lights import lights, misses, secret_of, started
from picomind.core.codes import make_clue
from picomind.core.workspace import Workspace
from picomind.game import moves
from picomind_sim import Simulator
from portable.whole_games import answer


def win_in(simulator, guesses):
    secret = secret_of(simulator)
    for code in misses(secret, guesses - 1):
        simulator.type(code)
    simulator.type(secret)


def test_ten_misses_reveal_the_code_and_no_limit_does_not():
    for limit, outcome in (("usual", "out-of-guesses"), ("0", "playing")):
        simulator = started(f"guesses {limit}", secret="2035")
        for code in misses("2035", 10):
            simulator.type(code)
        assert simulator.outcome == outcome
        assert ("blue red yellow cyan" in simulator.caption) == (outcome != "playing")


def test_the_device_admits_a_loss_and_goes_on_if_asked():
    simulator = started("mode pico-guesses", "strategy lexicographic", "guesses 2")
    answer(simulator, "2035")
    answer(simulator, "2035")
    assert (simulator.outcome, simulator.pending) == ("out-of-guesses", None)
    simulator.press("ok")
    while simulator.pending:
        answer(simulator, "2035")
    guesses = [row["guess"] for row in simulator.history]
    assert guesses == ["0000", "0111", "2022", "2033", "2034", "2035"]


def test_a_win_that_contradicts_an_earlier_clue_is_a_contradiction():
    simulator = started("forgive off", "mode pico-guesses", "strategy brute-force")
    simulator.clue(0, 0)
    simulator.clue(4, 0)
    assert simulator.outcome == "contradiction"


def test_the_default_opening_varies_but_keeps_its_pattern():
    openings = {started("mode pico-guesses", seed=seed).pending for seed in range(12)}
    assert len(openings) > 8
    assert {len(set(opening)) for opening in openings} == {3}


def test_a_damaged_book_falls_back_to_live_search_and_says_so(tmp_path):
    (tmp_path / "books").mkdir()
    (tmp_path / "books" / "optimal-5.book").write_bytes(b"nonsense")
    simulator = started("mode pico-guesses", state=tmp_path)
    assert simulator.pending == "0011"
    assert "playing knuth instead" in simulator.output


def test_a_match_swaps_roles_and_goes_to_the_first_with_three_points():
    simulator = started("mode match")
    for point in range(1, 4):
        assert simulator.pending is None
        win_in(simulator, 1)
        simulator.press("ok")
        secret = "0000"  # never the book's opening
        while simulator.pending:
            answer(simulator, secret)
        assert f"Score: you {point}, Pico 0" in simulator.caption
        simulator.wait(3300)
        assert (
            lights(simulator)[-1]
            == ["+ +,+,. . !,!,!,", "+ + +,. . !,!,!,", "+~+~+~. . !,!,!,"][point - 1]
        )
        last = simulator.caption
        simulator.press("ok")
    assert "The match goes to you" in last
    assert [side["points"] for side in simulator.view()["score"]] == [0, 0]


def test_two_players_hide_a_code_and_swap():
    simulator = started("mode two-player")
    for hider, guesses in ((2, 3), (1, 2)):
        assert simulator.caption.startswith(f"Player {hider}, make a secret")
        simulator.type("3 4 5 1")
        assert lights(simulator)[0] == "R<R R R . . . ."
        assert "3 4" not in simulator.output.split("make a secret code")[-1]
        win_in(simulator, guesses)
        last = simulator.caption
        simulator.press("ok")
    assert "player 1 0, player 2 1" in last


def test_the_record_counts_assisted_games_apart():
    simulator = Simulator()
    for guesses in (3, 4):
        win_in(simulator, guesses)
        simulator.reboot()
        simulator.type("new")
    simulator.type("hint")
    win_in(simulator, 2)
    simulator.type("new")
    for code in misses(secret_of(simulator), 10):
        simulator.type(code)
    simulator.type("record")
    assert (
        "Unassisted: 2 wins in 3 games, streak 0 (best 2), mean guesses 3.50." in simulator.output
    )
    assert "Assisted: 1 win in 1 game, streak 1" in simulator.output


@pytest.mark.parametrize(
    ("settings", "secret"),
    [
        ([], None),
        ([], "5501"),
        (["game super"], None),
        (["repeats off"], None),
        (["letters 6"], "zigzag"),
    ],
)
def test_an_id_replays_the_puzzle_on_another_device(settings, secret):
    first = started(*settings, secret=secret, seed=123456789)
    identifier = first.session.game_id()
    second = Simulator(5)
    second.type("new " + identifier.lower().replace("-", " ").replace("0", "o"))
    assert secret_of(second) == secret_of(first)
    assert (second.caption, second._game.assisted) == (first.caption, True)


def test_a_released_id_keeps_its_secret_and_a_mistyped_one_is_refused():
    simulator = Simulator()
    simulator.type("new 6ST8C-P4X8P")
    assert secret_of(simulator) == "1234"
    simulator.type("new 6RFT8-4F96B")
    assert secret_of(simulator) == "5134"
    for typo in ("6RFT8-4F96C", "6RTF8-4F96B", "6RFT8", "UUUUU-UUUUU"):
        simulator.type("new " + typo)
        assert "not a game's ID" in simulator.caption
        assert secret_of(simulator) == "5134"


def test_giving_up_shows_the_code_and_like_walking_away_is_a_loss():
    simulator = started(secret="2035")
    simulator.type("0011")
    simulator.type("Give up")
    simulator.reboot()
    assert "You gave up. The code was blue red yellow cyan" in simulator.caption
    simulator.type("new")
    simulator.type("new")
    for line in ("0000" if secret_of(simulator) != "0000" else "1111", "new", "record"):
        simulator.type(line)
    assert (
        simulator.output.count("ssisted: 0 wins in 1 game") == 2
    )  # the first had its secret given


def test_two_players_get_no_undo_no_hint_and_no_id_to_peek_with():
    simulator = started("mode two-player", secret="2035")
    for line in ("0011", "undo", "hint", "rows"):
        simulator.type(line)
    assert len(simulator.history) == 1
    assert "Hint" not in simulator.output
    assert "Game " not in simulator.output.split("rows")[-1]


@pytest.mark.parametrize("wait_for_suspects", [True, False])
def test_undo_keeps_a_contradiction_that_the_earlier_rows_have(wait_for_suspects):
    simulator = started("forgive off", "mode pico-guesses", "strategy knuth")
    for clue in ((0, 0), (3, 0), (2, 0)):
        simulator.clue(*clue)
    session = simulator.session
    session.play(moves.CORRECT, make_clue(3, 0), 0)
    if wait_for_suspects:
        simulator.settle()
    session.play(moves.UNDO)
    simulator.settle()
    assert (simulator.outcome, len(simulator.history)) == ("contradiction", 2)
    session.play(moves.UNDO)
    simulator.settle()
    assert (simulator.outcome, simulator.pending) == ("playing", "2234")


def test_half_a_typed_secret_does_not_become_a_guess():
    simulator = started("mode two-player")
    simulator.send(b"2035")
    simulator.press("ok")
    simulator.type("")
    simulator.type("new")
    simulator.type("/2035")
    assert (simulator.history, "2035" in simulator.output) == ([], False)


@pytest.mark.parametrize(
    ("settings", "move"),
    [(["cheat on"], "0011"), (["mode pico-guesses"], "1 1"), (["mode two-player"], "2035")],
)
def test_a_change_that_memory_is_too_short_for_is_declined(monkeypatch, settings, move):
    simulator, twin = started(*settings), started(*settings)
    build = Workspace.__init__

    def short(workspace, rules, *arguments):
        if rules.words:
            raise MemoryError
        build(workspace, rules, *arguments)

    monkeypatch.setattr(Workspace, "__init__", short)
    for each in (simulator, twin):
        each.type(move)
    simulator.type("set letters 6")
    assert "too little memory" in simulator.read()
    for each in (simulator, twin):
        each.type("0 1" if each.pending else "2233")
    assert (simulator.history, simulator.caption) == (twin.history, twin.caption)
    assert simulator.session.record.games == 0
