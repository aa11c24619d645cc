"""Cases at the edges of the modes, each with its right value."""

import pytest

from builds import built
from lights import misses, press, secret_of, started
from picomind import api
from picomind_sim import Simulator
from portable.from_home import choose, screen, take_lesson
from portable.whole_games import open_menu


def messages(handheld):
    return [sentence["name"] for sentence in handheld.view()["sentences"]]


def points(handheld):
    return [side["points"] for side in handheld.view()["score"]]


def let_it_guess(handheld, secret):
    while handheld.pending:
        handheld.type("{} {}".format(*api.score(handheld.pending, secret)))


def test_a_point_stays_when_the_device_runs_out_and_ok_is_the_next_round():
    handheld = started("mode match", "strategy brute-force", secret="2035")
    handheld.type("2035")
    handheld.type("new")
    let_it_guess(handheld, "5555")
    assert (handheld.outcome, points(handheld)) == ("out-of-guesses", [1, 0])
    handheld.press("ok")
    assert (screen(handheld), points(handheld)) == ("guess", [1, 0])


@pytest.mark.parametrize("coach", ["on", "off"])
def test_the_coach_in_a_duels_first_round_costs_the_crown(coach):
    handheld = started("level 49", "coach " + coach)
    for line in (secret_of(handheld), "set coach off", "new"):
        handheld.type(line)
    handheld.reboot()
    let_it_guess(handheld, next(code for code in misses(handheld.pending, 2)))
    assert handheld.progress["earned"] == 3
    assert handheld.progress["crowns"] == ([] if coach == "on" else [49])
    handheld.type("undo")
    assert (handheld.outcome, handheld.progress["earned"]) == ("solved", 3)


@pytest.mark.parametrize("lie", ["0 0", "3 0", "0 3"])
def test_a_mended_clue_costs_the_device_nothing(lie):
    def needed(lies):
        handheld = started("mode match", "forgive off", secret="2035")
        for line in ("2035", "new", *lies):
            handheld.type(line)
        let_it_guess(handheld, "1351")
        if lies:
            assert handheld.outcome == "contradiction"
            for line in ("secret 1351", "ok"):
                handheld.type(line)
            let_it_guess(handheld, "1351")
        return handheld.session.mode.result()

    assert needed([lie]) == needed([])


def test_a_level_shows_its_id_only_when_it_is_over():
    handheld = started("level 25")
    for shown, line in ((False, "rows"), (False, secret_of(handheld)), (True, "rows")):
        handheld.read()
        handheld.type(line)
        assert ("Game " in handheld.output) == shown


def test_a_newcomer_is_one_press_from_level_1_even_after_a_restart():
    for leave in (take_lesson, lambda handheld: handheld.hold("back")):
        handheld = built("layout=panel", guided=True)
        leave(handheld)
        handheld.reboot()
        assert (screen(handheld), handheld.view()["selected"]) == ("home", 0)
        handheld.press("ok")
        assert (screen(handheld), handheld.progress["level"]) == ("guess", 1)


def test_the_lesson_goes_on_at_the_same_step():
    handheld = built("layout=panel", guided=True)
    for button in ("up", "ok", "ok", "right"):
        handheld.press(button)
        handheld.wait(1000)
        before = handheld.caption, handheld.view()["rows"]
        handheld.reboot()
        assert (handheld.caption, handheld.view()["rows"]) == before
    assert len(before[1]) == 1


def test_a_chapter_is_still_explained_after_a_restart():
    handheld = started("level 16")
    handheld.type(secret_of(handheld))
    press(handheld, "ok ok")
    assert (screen(handheld), handheld.progress["level"]) == ("intro", 17)
    handheld.reboot()
    handheld.press("ok")
    assert "chapter.counts" in messages(handheld)


def test_a_hidden_code_is_not_dropped_unasked():
    handheld = started("mode two-player")
    handheld.guess("2035")
    handheld.hold("back")
    choose(handheld, "classic")
    assert "leave" in messages(handheld)


def test_rules_from_the_menu_are_kept_and_one_choice_away():
    handheld = started()
    open_menu(handheld)
    press(handheld, "right right up right up up")
    handheld.hold("back")
    handheld.reboot()
    choose(handheld, "settings")
    assert {"pegs: 5", "colours: 8"} <= set(handheld.view()["choices"])
    for choice, size in (("classic", (4, 6)), ("my rules", (5, 8)), ("it guesses", (5, 8))):
        handheld.hold("back")
        choose(handheld, choice)
        rules = handheld.session.game.rules
        assert (rules.pegs, rules.colours) == size


def test_a_typed_rule_joins_those_that_wait_in_the_menu():
    handheld = started()
    open_menu(handheld)
    press(handheld, "right right up back")
    handheld.type("set colours 7")
    assert str(handheld.session.game.rules) == "5 pegs, 7 colours"


def test_rules_that_cannot_be_played_leave_the_menu_open():
    handheld = started("colours 3")
    open_menu(handheld)
    press(handheld, "right right right right up ok")
    assert screen(handheld) == "settings" and "at least 4 colours" in handheld.caption


def test_new_game_leads_to_another_of_the_same_mode():
    handheld = started("mode match", secret="2035")
    handheld.guess("0011")
    handheld.hold("back")
    choose(handheld, "new game")
    choose(handheld, "easy")
    handheld.press("ok")
    assert (handheld.session.setup.strategy, handheld.history) == ("easy", [])


def test_new_game_can_start_the_same_level_again():
    handheld = started("level 2")
    handheld.type(next(code for code in ("000", "111") if code != secret_of(handheld)))
    handheld.hold("back")
    choose(handheld, "new game")
    handheld.press("ok")
    assert "leave" in messages(handheld)
    handheld.press("ok")
    assert (handheld.progress["level"], handheld.history) == (2, [])


@pytest.mark.parametrize("answer", ["no", "back", "1122"])
def test_a_typed_change_of_rules_asks_and_any_other_answer_plays_on(answer):
    handheld = started(secret="2035")
    handheld.guess("0011")
    handheld.send(b"set pegs 5\n")
    handheld.settle()
    assert "leave.loss" in messages(handheld)
    handheld.type(answer)
    assert (screen(handheld), handheld.history[0]["guess"]) == ("guess", "0011")


@pytest.mark.parametrize("rules", ["level 41", "mode puzzle"])
def test_a_puzzle_speaks_of_stars_only_if_it_has_them(rules):
    handheld = started(rules)
    handheld.type("")
    starred = rules == "level 41"
    assert ("stars.costs" in messages(handheld)) == starred
    assert ("star" in handheld.view()["costs"]["why"]) == starred
    wrong = next(code for code in ("0000", "1111") if code not in str(handheld.history))
    for _ in range(2):
        handheld.type(wrong)
        assert ("You can win 2 stars" in handheld.caption) == starred
    handheld.type(secret_of(handheld))
    assert handheld.progress["earned"] == 2 * starred


def test_a_scripts_guess_leaves_every_screen():
    handheld = started(secret="2035")
    for guess, presses in (("0011", ""), ("0012", "back back"), ("0013", "ok"), ("0014", "back")):
        press(handheld, presses)
        handheld.guess(guess)
    assert len(handheld.history) == 4


@pytest.mark.parametrize("rows", [[], ["0011", "1122"]])
@pytest.mark.parametrize("key", ["clue1", "clue2"])
def test_looking_back_on_a_keypad_stops_at_row_1(rows, key):
    handheld = Simulator(kit="rgb-keypad")
    for row in rows:
        handheld.guess(row)
    press(handheld, f"{key} " * 6)
    assert (screen(handheld), handheld.view()["row"]) == (
        ("browse", 0) if rows else ("guess", None)
    )
