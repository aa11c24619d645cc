"""Every screen says what it shows as data, and a front end can take a choice or a row."""

import json

import pytest

from lights import press, secret_of, started
from picomind.text.errors import InputError
from picomind_sim import Simulator
from portable.from_home import tour
from portable.whole_games import open_menu


def playing(*lines):
    simulator = Simulator(1)
    for line in ("new", *lines):
        simulator.type(line)
    return simulator


def touch(simulator, name):
    simulator.wait(300)
    simulator.touch(name)
    simulator.settle()
    return simulator.view()


def test_a_game_as_data():
    simulator = started(secret="2035")
    simulator.guess("0011")
    view = simulator.view()
    assert (view["screen"], view["title"], view["asks"]) == ("guess", "Guess 2 of 10", "code")
    assert view["message"] == "red red green green: 1 in place, 0 misplaced. Guess 2 of 10?"
    assert view["rows"] == [
        {
            "guess": "0011",
            "exact": 1,
            "misplaced": 0,
            "clue": "1 in place, 0 misplaced",
            "text": "red red green green: 1 in place, 0 misplaced",
            "spoken": "red red green green: 1 in place, 0 misplaced",
        }
    ]
    turn = {"name": "turn.of", "arguments": {"turn": 2, "limit": 10}}
    assert view["sentences"][1] == {"name": "guess.ask", "arguments": {"turn": turn}}
    assert (view["choices"], view["selected"], view["row"], view["score"]) == ([], None, None, [])


def test_every_screen_of_a_tour_has_the_same_keys_and_tells_what_was_narrated():
    simulator = Simulator(1, "panel", guided=True)
    seen = {}

    def look():
        view = simulator.view()
        seen[view["screen"]] = set(json.loads(json.dumps(view)))
        assert view["message"] == simulator.caption and view["title"]
        assert (view["selected"] is None) == (not view["choices"])

    simulator.on_tick = lambda: simulator.now_ms % 100 or look()
    tour(simulator)
    simulator._device.app = None
    assert len(seen) > 11 and all(keys == set(simulator.view()) for keys in seen.values())


def test_run_gives_the_view(cli):
    view = cli("run", "-", "--guided", "--json", stdin="hold back\npress right").json()["view"]
    assert (view["title"], view["choices"][view["selected"]]) == ("Home", "classic")
    assert view["keys"][0] == [["left", "right"], "move"]


def test_choices_are_taken_directly():
    simulator = playing()
    simulator.hold("back")
    beyond = len(simulator.view()["choices"]) + 1
    assert touch(simulator, f"choice{beyond}")["message"] == "There is no such choice here."
    assert touch(simulator, "choice5")["choices"] == ["easy", "medium", "perfect"]
    view = touch(simulator, "choice2")
    assert simulator.session.setup.strategy == "medium"
    assert view["score"] == [{"side": "you", "points": 0}, {"side": "Pico", "points": 0}]


def test_an_entry_of_the_menu_is_selected_and_then_changed():
    simulator = started()
    open_menu(simulator)
    assert touch(simulator, "choice3")["message"] == "Settings, pegs: 4"
    view = touch(simulator, "choice3")
    assert view["choices"][view["selected"]] == "pegs: 5"


def test_a_figure_of_the_record_is_only_shown_and_a_level_is_played():
    simulator = playing("set level 1")
    simulator.type(secret_of(simulator))
    simulator.hold("back")
    touch(simulator, f"choice{1 + simulator.view()['choices'].index('record')}")
    assert touch(simulator, "choice2")["message"] == "Record: levels 1 (2 of 6)"
    simulator.press("back")
    view = touch(simulator, "choice1")
    assert view["choices"] == ["Level 1: 3 of 3 stars, and the crown.", "Level 2: 0 of 3 stars."]
    assert touch(simulator, "choice3")["message"] == "Pass this one first."
    touch(simulator, "choice1")
    assert simulator.progress["level"] == 1


def test_a_row_is_looked_at_directly_and_the_draft_stays():
    simulator = started(secret="2035")
    for code in ("0011", "2233"):
        simulator.guess(code)
    simulator.press("up")
    draft = simulator.caption
    view = touch(simulator, "row1")
    assert (view["screen"], view["row"]) == ("browse", 0)
    assert touch(simulator, "row3")["message"] == "There is no such row."
    simulator.press("ok")
    assert simulator.caption == draft
    simulator.hold("back")
    assert touch(simulator, "row1")["message"] == "No row can be chosen here."


def test_a_suspect_is_corrected_directly(cli):
    script = "clue 0 0\n" * 3 + "touch row2\nexpect screen mend\nexpect caption row 2"
    done = cli(
        "run", "-", "--mode", "pico-guesses", "--strategy", "knuth", "--no-forgive", stdin=script
    )
    assert done.status == 0, done.err


@pytest.mark.parametrize("name", ["choice0", "row256", "rowdy", "choice"])
def test_a_wrong_number_is_named(name):
    with pytest.raises(InputError, match="is a number from 1 to"):
        started().touch(name)


def test_the_view_keeps_a_friends_secret():
    simulator = started("mode two-player")
    before = simulator.view()
    press(simulator, "up right up up")
    assert simulator.view() == before | {"editing": True}


def test_the_lesson_has_rows_of_its_own():
    simulator = Simulator(guided=True)
    press(simulator, "up ok")
    [row] = simulator.view()["rows"]
    assert (row["spoken"], row["exact"]) == ("green red red: in place, not there, not there", 1)
    assert simulator.history == []
