"""The record is right, however a game is helped or left."""

import pytest

from lights import press, secret_of, started
from picomind.core.notation import parse_code
from picomind.game import moves
from portable.whole_games import open_menu


def tally(simulator):
    """Wins and games, unassisted and then assisted."""
    session = simulator.session
    return [(each.wins, each.games) for each in (session.record, session.assisted_record)]


def play(simulator, steps):
    for step in filter(None, steps.split(";")):
        verb, _, rest = step.strip().partition(" ")
        if verb == "press":
            press(simulator, rest)
        elif verb == "menu":
            open_menu(simulator)
        elif verb in ("hold", "reboot", "start"):
            getattr(simulator, verb)(*rest.split())
        else:
            simulator.type(step)


MENU_TO_COACH = "menu; press right right right right right right right right up"


@pytest.mark.parametrize("then", ["", "reboot"])
@pytest.mark.parametrize(
    "help_",
    [
        "hint",
        "hold ok",
        "0011; undo",
        "0011; set coach on; set coach off",
        f"0011; {MENU_TO_COACH} back; {MENU_TO_COACH} ok",
        "new 6RZVM-RFGXZ",
        "start 2035",
    ],
)
def test_any_help_makes_a_win_assisted(help_, then):
    simulator = started()
    play(simulator, f"{help_};{then}")
    simulator.type(secret_of(simulator))
    assert tally(simulator) == [(0, 0), (1, 1)]


def test_passing_the_coach_in_the_menu_is_no_help():
    simulator = started()
    play(simulator, f"0011; {MENU_TO_COACH} up back")
    simulator.type(secret_of(simulator))
    assert tally(simulator) == [(1, 1), (0, 0)]


def test_a_secret_from_the_command_line_is_help_for_that_game_alone(cli):
    script = "guess 2035\ntype new\ntype 0011\ntype give up\ntype record\n"
    script += "expect output Unassisted: 0 wins in 1 game\nexpect output Assisted: 1 win in 1 game"
    assert cli("run", "-", "--secret", "2035", stdin=script).status == 0


@pytest.mark.parametrize(
    "way_out",
    [
        "new",
        "new 6RZVM-RFGXZ",
        "give up; new",
        "set pegs 5",
        "set mode pico-guesses",
        "set cheat on",
        "hold back; press right ok ok",
        "menu; press right right up ok ok",
        "start",
    ],
)
@pytest.mark.parametrize("mode", ["you-guess", "match"])
def test_leaving_a_begun_game_is_one_loss_and_leaving_a_fresh_one_is_none(mode, way_out):
    fresh, begun = started(f"mode {mode}"), started(f"mode {mode}")
    play(fresh, way_out)
    begun.session.record.streak = 3
    play(begun, f"0011; reboot; {way_out}; reboot")
    assert (tally(fresh), tally(begun)) == ([(0, 0), (0, 0)], [(0, 1), (0, 0)])
    assert begun.session.record.streak == 0


def test_taking_every_guess_back_does_not_make_a_game_fresh():
    simulator = started()
    play(simulator, "0011; undo; reboot; new")
    assert tally(simulator) == [(0, 0), (0, 1)]


def test_leaving_before_the_clue_comes_is_a_loss_too():
    simulator = started()
    session = simulator.session
    assert session.play(moves.GUESS, parse_code("0011", session.game.rules)) == ""
    session.play(moves.NEXT_GAME)
    assert tally(simulator) == [(0, 1), (0, 0)]


def test_a_refused_change_leaves_no_game():
    simulator = started()
    play(simulator, "0011; set strategy super; new 6RZVM-RFGX0; set dictionary on")
    assert (tally(simulator), len(simulator.history)) == ([(0, 0), (0, 0)], 1)


@pytest.mark.parametrize("options", [["--pegs", "5"], ["--seed", "9"], ["--id", "6RZVM-RFGXZ"]])
def test_starting_another_game_from_the_command_line_is_a_loss(cli, options, tmp_path):
    cli("console", "--state", tmp_path, "--seed", "1", stdin="0011\n")
    result = cli("console", "--state", tmp_path, *options, stdin="record\n")
    assert "Unassisted: 0 wins in 1 game" in result.out


def test_replacing_the_word_list_of_a_begun_game_is_a_loss(cli, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("toast\ntarot\nstart\n", "utf-8")
    cli(
        "console",
        "--state",
        tmp_path / "state",
        "--dictionary",
        words,
        "--secret",
        "toast",
        stdin="tarot\n",
    )
    words.write_text("lemon\nmelon\n", "utf-8")
    out = cli("console", "--state", tmp_path / "state", "--dictionary", words, stdin="record\n").out
    assert "2 words" in out and "Assisted: 0 wins in 1 game" in out


def test_no_move_rewrites_the_clues_of_a_code_that_the_player_does_not_hold():
    simulator = started()
    simulator.type("0011")
    rows = simulator.history
    assert simulator.session.play(moves.CORRECT_ALL, 33) == "no.correction"
    assert simulator.history == rows
