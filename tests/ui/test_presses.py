"""Presses act in the order in which they began, and never on a result that has not been shown."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lights import lights, started
from picomind.board.setting_keys import BUTTONS
from picomind.game.save_fields import snapshot
from portable.whole_games import open_menu

KNUTH = ("mode pico-guesses", "strategy knuth")
ROLL = (("ok", 0, 100), ("up", 90, 190))


def twice(gap_ms=200):
    return ("ok", 0, 80), ("ok", gap_ms, gap_ms + 80)


def guesses(simulator):
    return [row["guess"] for row in simulator.history]


def test_a_roll_from_ok_to_an_arrow_plays_the_draft_and_then_edits_the_next():
    simulator = started(secret="2035")
    simulator.buttons(*ROLL)
    assert guesses(simulator) == ["0000"]
    assert lights(simulator)[1] == "G<R R R . . . ."


@pytest.mark.parametrize("strategy", ["knuth", "optimal-5"])
def test_a_roll_gives_the_clue_that_was_shown(strategy):
    simulator = started("mode pico-guesses", f"strategy {strategy}")
    simulator.buttons(*ROLL)
    assert (simulator.history[0]["exact"], simulator.history[0]["misplaced"]) == (0, 0)
    assert simulator.caption.endswith("1 in place, 0 misplaced? If so, press ok.")


def test_a_roll_hides_the_code_that_was_shown():
    simulator = started("mode two-player")
    simulator.buttons(*ROLL)
    simulator.guess("0000")
    assert simulator.outcome == "solved"


def test_a_roll_neither_hides_a_win_nor_a_sticks_clue():
    won = started(secret="0000")
    won.buttons(*ROLL)
    assert won.caption.startswith("You found it")
    stick = started(layout="stick", secret="2035")
    seen = []
    stick.on_tick = lambda: seen.append(lights(stick)[0])
    stick.buttons(*ROLL)
    assert 5 * sum("#" in row for row in seen) >= 200


@pytest.mark.parametrize("gap_ms", [120, 200, 300])
@pytest.mark.parametrize(
    ("settings", "secret", "before", "rows", "caption"),
    [
        ((), "0000", "", 1, "You found it"),
        (("guesses 1",), "2035", "", 1, "The code was blue red"),
        ((), "2035", "", 1, "Guess 2 of 10"),
        (("mode two-player",), None, "", 0, "is hidden."),
        (KNUTH, None, "", 1, "My guess 2"),
        (("mode pico-guesses",), None, "", 1, "My guess 2"),
        (("mode pico-guesses",), None, "up up up up", 1, "I found"),
        ((), "0000", "ok", 0, "Guess 1 of 10"),
        ((), "2035", "ok up back", 1, "Guess 2 of 10"),
        (("coach on",), "2035", "ok left up", 1, "cannot be the code"),
    ],
)
def test_a_double_tap_makes_one_move(settings, secret, before, rows, caption, gap_ms):
    simulator = started(*settings, secret=secret)
    for button in before.split():
        simulator.press(button)
    simulator.buttons(*twice(gap_ms))
    assert len(simulator.history) == rows
    assert caption in simulator.caption


def test_drumming_on_ok_is_one_press():
    simulator = started(secret="0000")
    simulator.buttons(*[("ok", down, down + 80) for down in range(0, 2000, 250)])
    assert simulator.caption.startswith("You found it")


def test_a_double_tap_in_the_menu_spends_no_guess():
    simulator = started()
    open_menu(simulator)
    simulator.buttons(*twice())
    assert (simulator.view()["screen"], simulator.history) == ("guess", [])


def test_ok_counts_again_once_the_result_has_been_shown():
    simulator = started(secret="2035")
    simulator.buttons(("ok", 0, 80), ("ok", 450, 700))
    assert len(simulator.history) == 1
    simulator.press("up")
    simulator.buttons(*twice(1250))
    assert (len(simulator.history), simulator.view()["screen"]) == (2, "objection")


def test_ok_does_not_play_a_hint_that_came_while_it_was_down():
    simulator = started("game super", secret="76501")
    simulator.guess("00001")
    simulator.send(b"hint\n")
    while not simulator.session.game.hinting():
        simulator.tick()
    simulator.set_button("ok", True)
    simulator._run(40)
    while simulator.session.game.hinting():
        simulator.session.step()
    simulator._run(40)
    simulator.set_button("ok", False)
    simulator.wait(100)
    assert (len(simulator.history), simulator.caption[:3]) == (1, "Try")


def test_home_opens_even_if_the_device_never_stops_thinking(monkeypatch):
    simulator = started(*KNUTH)
    monkeypatch.setattr(simulator.session.game.breaker, "step", lambda: False)
    simulator.send(b"0 0\n")
    simulator.set_button("back", True)
    simulator._run(1200)
    assert simulator.view()["screen"] == "home"


@pytest.mark.parametrize(
    "line",
    ["ok 0-100, up 90-190", "OK 0 - 100ms; Up 90\u2013190 ms", "up 90 to 190 ok 0..100,"],
)
def test_the_buttons_step(cli, line):
    script = f"buttons {line}\nexpect guess 0000\npress ok\nexpect guess 1000"
    assert cli("run", "-", "--secret", "2035", stdin=script).status == 0


@st.composite
def rolls(draw):
    """Presses, each begun before the one before has ended. `back` may be held.

    `ok` follows neither `ok` nor `back`, as it would then be aimed at a result not yet shown.
    """
    orders = st.permutations(BUTTONS).filter(lambda each: each.index("ok") < each.index("back"))
    names = draw(orders)[: draw(st.integers(2, 6))]
    spans, start = [], 0
    for name in names:
        held = name == "back" and draw(st.booleans())
        length = draw(st.integers(700, 900) if held else st.integers(50, 350))
        spans.append((name, start, start + length))
        start += draw(st.integers(15, min(length, 350) - 1))
    return spans


def state(simulator):
    draft = simulator.app.stage.draft
    entered = draft.code, draft.cursor, draft.clue
    return snapshot(simulator.session), simulator.view()["screen"], entered


@pytest.mark.parametrize("settings", [(), ("mode two-player",), ("mode pico-guesses",), KNUTH])
@given(st.lists(rolls(), min_size=1, max_size=3))
@pytest.mark.long
def test_overlapping_presses_make_the_same_moves_as_one_after_another(settings, bursts):
    together, in_turn = started(*settings, seed=5), started(*settings, seed=5)
    for spans in bursts:
        together.buttons(*spans)
        for name, down, up in spans:
            in_turn.hold(name, up - down)
            if in_turn.outcome in ("solved", "out-of-guesses") or in_turn.session.game.doubts:
                assert together.history == in_turn.history
                return  # the rest would have come before the ending, or the next guess, was seen
        assert state(together) == state(in_turn)
