"""What the player sees. `lights` explains the notation."""

from lights import lights, press, started
from portable.whole_games import answer, get_ready, open_menu

DOT = ". . . . +,. . ."
"""One for each guess that is left."""


def test_a_new_row_copies_the_last_guess_and_clues_are_sorted():
    simulator = started(secret="1203")
    assert lights(simulator) == ["R<R R R . . . .", *[DOT] * 9]
    simulator.guess("0123")
    assert lights(simulator) == ["R G B Y #,o o o", "R<G B Y . . . .", *[DOT] * 8]
    simulator.guess("1203")
    assert lights(simulator) == ["R G B Y #,o o o", "G B R Y +~+~+~+~"]


def test_a_loss_scrolls_to_show_the_secret():
    simulator = started("guesses 2", layout="2x8", secret="4455")
    simulator.guess("0000")
    simulator.guess("0004")
    assert lights(simulator) == ["R R R M o .,.,.,", "M M C C !~!~!~!~"]


def test_the_stick_dims_the_last_clue_once_the_row_is_changed_and_browses():
    simulator = started(layout="stick", secret="1203")
    simulator.guess("0011")
    simulator.guess("0123")
    assert lights(simulator) == ["R<G B Y #,o o o"]
    simulator.press("up")
    assert lights(simulator) == ["G<G B Y #,o,o,o,"]
    for number in ("C,C,. . . . . .", "C,. . . . . . ."):
        simulator.press("back")
        assert lights(simulator) == [number]
    simulator.wait(700)
    assert lights(simulator) == ["R,R,G,G,o o _,_,"]
    simulator.press("ok")
    assert lights(simulator) == ["G<G B Y #,o,o,o,"]


def test_five_pegs_take_two_lines_on_a_panel_and_turns_on_a_stick():
    panel = started("game super", layout="panel", secret="76501")
    panel.guess("76010")
    assert [line[:10] for line in lights(panel)[:3]] == ["O W R G R ", "#,#,o o .,", "O<W R G R "]
    stick = started("game super", layout="stick", secret="76501")
    stick.guess("76010")
    assert lights(stick) == [". . . # # o o _,"]
    stick.wait(1600)
    assert lights(stick) == ["O<W R G R . . ."]
    stick.press("up")
    stick.wait(1600)
    assert lights(stick) == ["R<W R G R . . ."]


def test_entering_a_clue_and_a_refused_press():
    simulator = started("mode pico-guesses", "strategy knuth")
    press(simulator, "up right right")
    assert lights(simulator)[0] == "R R G G . #,o o"
    press(simulator, "left up up")
    seen = set()
    simulator.on_tick = lambda: seen.add(lights(simulator)[0])
    simulator.press("ok")
    assert "! ! ! ! ! ! ! !" in seen
    assert "cannot happen" in simulator.caption
    assert simulator.history == []


def test_thinking_has_its_own_look():
    simulator = started("mode pico-guesses", "strategy knuth")
    seen = set()
    simulator.on_tick = lambda: seen.add(lights(simulator)[-1])
    simulator.clue(0, 0)
    assert "_~" * 8 in seen


def contradicted():
    simulator = started("forgive off", "mode pico-guesses", "strategy knuth")
    answer(simulator, "2035")
    simulator.clue(0, 0)
    while simulator.pending:
        answer(simulator, "2035")
    assert simulator.outcome == "contradiction"
    return simulator


def test_a_wrong_row_is_lit_and_corrected_without_starting_again():
    simulator = contradicted()
    rows = simulator.history
    simulator.wait(3200)  # the places for the secret come first
    assert "!*" in lights(simulator)[1]
    while simulator.app.stage.draft.row != 1:
        simulator.press("left")
    simulator.press("ok")
    clue = simulator._game.true_clue(1, 0b00010_00000_00011_00101)
    press(simulator, "up " * (clue >> 3) + "right " * (clue & 7) + "ok")
    assert [row["guess"] for row in simulator.history] == [row["guess"] for row in rows]
    while simulator.pending:
        answer(simulator, "2035")
    assert simulator.history[-1] == {"guess": "2035", "exact": 4, "misplaced": 0}


def test_the_secret_shows_exactly_which_clue_was_wrong():
    simulator = contradicted()
    simulator.type("secret 2035")
    assert simulator.caption.count("should be") == 1
    assert simulator.caption.startswith("In row 2 ")
    assert ["*" in line for line in lights(simulator)][:3] == [False, True, False]
    simulator.press("ok")
    assert simulator.outcome == "playing"


def test_two_wrong_clues_get_an_honest_message():
    simulator = started("mode pico-guesses", "strategy census")
    for clue in ((1, 0), (0, 0), (0, 0), (3, 0)):
        simulator.clue(*clue)
    simulator.type("fix 2 3 0")
    simulator.type("fix 3 3 0")
    simulator.press("up")
    assert "At least two clues are wrong" in simulator.caption


def test_the_coach_counts_and_points_at_the_contradicted_row():
    simulator = started("coach on", secret="2345")
    simulator.guess("0011")
    assert "256 codes are still" in simulator.caption
    assert lights(simulator)[1] == "R<R G G +,+,+,+,"
    press(simulator, "up ok")
    assert lights(simulator)[0] == "R*R*G*G*. _,_,_,"
    assert len(simulator.history) == 1
    simulator.press("ok")
    assert len(simulator.history) == 2


def test_hints_win_in_five_and_the_review_rates_each_guess():
    simulator = started(secret="2345")
    simulator.guess("0000")
    while simulator.outcome == "playing":
        simulator.hold("ok")
        simulator.press("ok")
    assert len(simulator.history) <= 6
    simulator.press("back")
    assert "red red red red, leaves at most 625 of 1296" in simulator.caption
    assert "The best, red red green green, leaves at most 256" in simulator.caption
    assert lights(simulator)[0] == "R R R R . . . +"
    simulator.press("right")
    assert lights(simulator)[0] == "R^R^G^G^+ + + +"


def test_the_menu_changes_rules_with_ok_and_keeps_the_game_otherwise():
    simulator = started(layout="stick", secret="2345")
    simulator.guess("0011")
    open_menu(simulator)
    assert lights(simulator) == ["R<# # . . . . ."]
    press(simulator, "right right up")
    assert (lights(simulator), simulator.caption) == (["B<# # # # # . ."], "Settings, pegs: 5")
    press(simulator, "down back")
    open_menu(simulator)
    press(simulator, "right " * 10 + "up ok")
    assert (len(simulator.history), max(map(max, simulator.leds))) == (1, 72)
    open_menu(simulator)
    press(simulator, "right up ok ok")
    get_ready(simulator)
    assert "5 pegs, 8 colours. Guess 1 of 12" in simulator.caption


def test_the_menu_refuses_impossible_rules_and_the_game_goes_on():
    simulator = started("colours 3")
    open_menu(simulator)
    press(simulator, "right right right right up ok")
    assert "need at least 4 colours" in simulator.caption
    assert str(simulator.session.game.rules) == "4 pegs, 3 colours"
