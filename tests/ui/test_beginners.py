"""What a beginner meets: screens that explain, and presses that do no harm."""

import pytest

from builds import WITH_LEDS, built
from lights import lights, press, secret_of, started
from picomind.game.levels import LAST
from picomind.ui.chapter_films import CHAPTERS
from portable.from_home import choose, from_home, screen
from portable.whole_games import get_ready
from reference import score

KEYPAD = "kit=rgb-keypad"


def playing(*lines, build="layout=panel"):
    simulator = built(build)
    for line in ("new", *lines):
        simulator.type(line)
    return simulator


def pictures(simulator, duration_ms, step_ms=100):
    seen = []
    for _ in range(duration_ms // step_ms):
        if lights(simulator) not in seen[-1:]:
            seen.append(lights(simulator))
        simulator._run(step_ms)
    return seen


def test_a_given_row_is_refused_as_an_answer_for_free():
    simulator = built("layout=panel")
    simulator.type("set level 41")
    get_ready(simulator)
    simulator.wait(9000)
    simulator.press("ok")
    assert simulator.caption.startswith("You have that already")
    simulator.guess(secret_of(simulator))
    assert simulator.progress["earned"] == 3


@pytest.mark.parametrize("choice", ["it guesses", "classic", "levels"])
@pytest.mark.parametrize("waited_ms", [300, 1900, 3700, 3900, 20000])
def test_ok_that_means_ready_is_no_move_however_late(choice, waited_ms):
    simulator = playing()
    simulator.hold("back")
    choose(simulator, choice)
    simulator.wait(waited_ms)
    simulator.press("ok")
    assert simulator.history == []


def test_any_other_input_closes_what_explains_and_then_acts():
    for act, caption in (
        (lambda each: each.press("up"), "Guess 1 of 10: [green] red red red"),
        (lambda each: each.type("0011"), "red red green green: "),
        (lambda each: each.guess("0011"), "red red green green: "),
    ):
        simulator = playing()
        simulator.hold("back")
        choose(simulator, "classic")
        assert screen(simulator) == "intro"
        act(simulator)
        assert simulator.caption.startswith(caption)


def test_it_guesses_shows_the_length_and_at_once_how_to_give_a_clue():
    simulator = playing("set pegs 3", build=KEYPAD)
    simulator.hold("back")
    simulator.press("peg3")
    assert screen(simulator) == "intro" and lights(simulator)[0].count(".") == 1
    get_ready(simulator)
    assert lights(simulator)[1:] == ["#*_,_,.", ". #*o .", "O,. . +"]


def test_the_second_round_of_a_match_waits_for_the_player_too():
    simulator = playing("set mode match")
    simulator.guess(secret_of(simulator))
    simulator.press("ok")
    assert simulator.caption.startswith("Think of a secret code of 4 pegs")


@pytest.mark.parametrize(
    ("lines", "cost"),
    [
        (["win", "ok", "0011"], "It counts as a loss, and ends your streak of 1. "),
        (["0011"], "It counts as a loss. "),
        (["set mode match", "win", "ok"], "The score of the match is lost. "),
        (["set mode pico-guesses", "1 0"], "This game is left unfinished. "),
    ],
)
def test_the_question_says_what_leaving_loses(lines, cost):
    simulator = playing()
    for line in lines:
        simulator.type(secret_of(simulator) if line == "win" else line)
    simulator.hold("back")
    choose(simulator, "two players")
    assert simulator.caption == f"Leave this game? {cost}Press ok to leave, or back to play on."


def test_a_keypad_shows_the_score_that_leaving_loses_and_a_key_for_each_answer():
    simulator = playing("set mode match", "0011", build=KEYPAD)
    simulator.hold("back")
    simulator.press("peg2")
    score, game = pictures(simulator, 3000)
    assert score[-1] == game[-1] == "+ . . !*" and game[:2] == ["R R G G", "!*!*!*!*"]
    assert "+," in score[0] and "!," in score[1]


def test_a_keypad_shows_the_colours_of_a_game_on_their_own_keys():
    simulator = playing(build=KEYPAD)
    simulator.hold("back")
    simulator.press("peg2")
    assert lights(simulator) == ["#,#,#,#,", ". . . .", "R,G,B,Y,", ". M,C,#*"]


def wrong_in_row_one(build):
    simulator = playing("set forgive off", "set mode pico-guesses", build=build)
    while simulator.outcome == "playing":
        exact, misplaced = score(simulator.pending, "2035")
        simulator.clue(*((exact, misplaced) if simulator.history else (0, 0)))
    assert simulator.outcome == "contradiction"
    return simulator


def test_to_show_the_secret_is_the_first_way_to_mend_a_clue():
    simulator = wrong_in_row_one("layout=panel")
    assert "Hold ok and show me your code" in simulator.caption
    assert simulator.view()["keys"][0] == (["hold ok"], "show my code")


def test_and_a_keypad_shows_where_to_touch_for_it():
    simulator = wrong_in_row_one(KEYPAD)
    assert lights(simulator) == ["#*#*#*#*", "M,M,M,M,"]
    press(simulator, "peg1 blue")
    assert lights(simulator)[0] == "B #*#,#,"
    press(simulator, "red yellow cyan ok")
    clues = [picture[1] for picture in pictures(simulator, 3000)]
    assert clues == ["!*!*!*!*", "#,o o _,"]
    press(simulator, "ok")
    assert simulator.outcome != "contradiction"
    assert all(
        score(row["guess"], "2035") == (row["exact"], row["misplaced"]) for row in simulator.history
    )


def test_each_chapter_says_and_shows_something_of_its_own():
    captions, films = set(), set()
    simulator = playing()
    for level in range(1, LAST, 8):
        simulator.type(f"set level {level}")
        assert screen(simulator) == "chapter"
        captions.add(simulator.caption.split(". ", 1)[1])
        films.add(repr(pictures(simulator, 12100, 1100)))
        simulator.type(f"set level {level + 1}")
        assert screen(simulator) == "guess"
    assert len(captions) == len(films) == LAST // 8


def test_the_films_are_true():
    checked = 0
    for _, film in CHAPTERS:
        frames = [frame.split() for frame in film.split(",")]
        coloured = [frame for frame in frames if not frame[0].strip("rgbymc")]
        cases = [frame for frame in coloured if not (frame[1] + frame[2]).strip("rgbymcWA-")]
        cases += [[coloured[-1][0], *frame[:2]] for frame in coloured if frame[1][0] in "WA"]
        for secret, guess, clue in cases:
            assert score(guess, secret) == (clue.count("W"), clue.count("A")), film
            checked += 1
    assert checked > 18


def test_the_light_of_a_match_slides_into_the_pile():
    simulator = playing("set level 17", build=KEYPAD)
    film = [picture[:3] for picture in pictures(simulator, 14000)]
    clues = [clue for *codes, clue in film if codes == ["G Y B .", "R Y G ."]]
    slide = ["_,#,o .", "#,_,o .", "#,o _,."]
    assert clues[:6] == [". . . .", *slide, ". . . .", slide[0]]


@pytest.mark.parametrize("build", WITH_LEDS)
def test_every_build_shows_every_film(build):
    simulator = playing(build=build)
    for level in (17, 105) if "keypad" in build else (17, 97, 105):
        simulator.type(f"set level {level}")
        assert len(pictures(simulator, 4400, 1100)) > 1


def test_counted_clues_are_explained_twice_however_many_first_levels_were_played():
    simulator = playing()
    for level in (1, 2, 1):
        simulator.type(f"set level {level}")
        simulator.guess(secret_of(simulator))
    after_the_intro = []
    for _ in range(3):
        simulator.hold("back")
        choose(simulator, "classic")
        simulator.press("ok")
        after_the_intro.append(screen(simulator))
        simulator.reboot()
        simulator.guess(secret_of(simulator))
    assert after_the_intro == ["chapter", "chapter", "guess"]


def test_a_chapter_can_be_seen_again_from_any_of_its_levels():
    simulator = playing("set level 19")
    simulator.hold("back")
    choose(simulator, "levels")
    simulator.hold("ok")
    simulator.press("ok")
    assert "New: the lights tell only how many" in simulator.caption


def test_after_a_replay_comes_the_next_level_that_has_not_been_passed():
    simulator = playing()
    for level in (1, 2, 3, 4, 1):
        simulator.type(f"set level {level}")
        simulator.guess(secret_of(simulator))
    simulator.press("ok")
    assert simulator.progress["level"] == 5


def test_in_a_level_the_menu_agrees_with_settings_and_goes_on_from_there():
    simulator = playing("set level 1", "settings")
    listed = simulator.output
    from_home(simulator, "settings")
    for entry in simulator.view()["choices"][:-2]:
        assert "{:13} {}\n".format(*entry.split(": ")) in listed
    press(simulator, "right right up")
    assert simulator.caption == "Settings, pegs: 4"
    press(simulator, "ok")
    assert (simulator.progress["level"], str(simulator.session.game.rules)) == (
        0,
        "4 pegs, 3 colours",
    )


def test_the_lesson_takes_what_is_typed():
    simulator = built("layout=panel", guided=True)
    simulator.type("green red red")
    assert simulator.caption.startswith("A white light: green")
    simulator.type("red red green green")
    assert "needs 3" in simulator.caption and simulator.progress["lesson_due"]
    for line, caption in (
        ("ggg", "Not yet"),
        ("120", "An amber"),
        ("green yellow blue", "All three"),
    ):
        simulator.type(line)
        assert simulator.caption.startswith(caption)


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        (["two players"], "5 pegs, 8 colours"),
        (["it guesses"], "5 pegs, 8 colours"),
        (["match", "easy"], "5 pegs, 8 colours"),
        (["puzzle", "grade 1"], "4 pegs, 6 colours"),
        (["classic"], "4 pegs, 6 colours"),
    ],
)
def test_home_keeps_the_chosen_rules_where_it_can_and_says_which_apply(choices, rules):
    simulator = playing("set game super")
    from_home(simulator, *choices)
    assert str(simulator.session.game.rules) == rules
    assert "{} pegs, made from {} colours".format(*rules.split()[::2]) in simulator.output


def test_a_round_in_which_both_run_out_has_one_result():
    simulator = started("guesses 1", "mode match", secret="5555")
    for line in ("0011", "new"):
        simulator.type(line)
    simulator.read_cues()
    simulator.type("1 0")
    assert simulator.caption == (
        "Neither of us found the code in 1 guess. That is a tie. Score: you 0, Pico 0. "
        "Press ok for the next round."
    )
    assert "win" not in simulator.read_cues() and lights(simulator)[0].endswith("#~#~#~#~")


def test_the_review_of_a_last_guess():
    simulator = started(secret="0123")
    for line in ("0132", "1023", "3120", "0213", "5555", "0123", "review"):
        simulator.type(line)
    assert (
        "5 was cyan cyan cyan cyan. The only code left was red green blue yellow."
        in simulator.output
    )
    assert "Guess 6, red green blue yellow: that was the only code left." in simulator.output


@pytest.mark.parametrize("build", [KEYPAD, "layout=stick"])
def test_a_puzzles_rows_are_shown_first_where_they_do_not_fit(build):
    simulator = playing("set level 57", build=build)
    simulator.press("ok")
    shown = [picture[0][:8:2] for picture in pictures(simulator, 20000) if picture]
    rows = ["".join("RGBYMC"[int(peg)] for peg in row["guess"]) for row in simulator.history]
    assert [code for code in shown if code != "...."][: len(rows)] == rows


def test_a_keypads_old_clue_fades_once_the_pegs_differ():
    simulator = playing(build=KEYPAD)
    simulator.start(secret="0123")
    simulator.guess("0132")
    bright = simulator.grid[1]
    simulator.press("cyan")
    assert all(
        0 < max(now) < max(then) for now, then in zip(simulator.grid[1], bright, strict=True)
    )


def test_a_panel_parts_a_clue_from_its_guess_and_keeps_the_dots_out_of_it():
    simulator = playing()
    simulator.start(secret="0123")
    for code in ("4455", "0011", "1230", "2222", "3333", "1111", "0000"):
        simulator.guess(code)
    assert lights(simulator)[:3] == ["M M C C . _,_,_,", "R R G G .,.,#,o", "G B Y R o o o o"]
    assert "+" not in "".join(lights(simulator))
    assert ["+,+,. . . . . ."] in pictures(simulator, 8000)
    simulator.type("set level 10")
    simulator.guess("0123")
    assert [line[8:12] for line in lights(simulator)[:2]] == [". . "] * 2  # marks lie under pegs


def test_a_panels_clue_has_white_first_and_a_touch_takes_the_light_that_it_is_on():
    simulator = playing("set mode pico-guesses")
    press(simulator, "up right right")
    assert lights(simulator)[0][8:] == ". #,o o"
    assert [simulator.touch_at(led) for led in (5, 6, 7)] == ["clue1", "clue2", "clue2"]


@pytest.mark.parametrize("line", ["set level 41", "set mode match", "set mode two-player"])
def test_no_key_is_listed_for_a_hint_that_would_be_refused(line):
    simulator = playing(line, "0011")
    uses = [use for _, use in simulator.view()["keys"]]
    simulator.type("set mode you-guess")
    assert "hint" not in uses and "hint" in [use for _, use in simulator.view()["keys"]]


def test_home_on_a_keypad_has_a_key_of_its_own_colour_for_each_choice():
    keys = [*(kind + place for kind in ("peg", "clue") for place in "1234"), "red"]
    reached = []
    for key in keys:
        simulator = playing(build=KEYPAD)
        simulator.hold("back")
        lit = simulator.leds[:9]
        simulator.press(key)
        reached.append((screen(simulator), simulator.session.setup.mode))
    assert len(set(map(tuple, lit))) == len(set(reached)) == 9
    assert [name for name, _ in reached[3:5] + reached[6:]] == [
        *("grades", "opponents", "settings", "record", "lesson")
    ]


@pytest.mark.parametrize(("key", "place", "pegs"), [("green", 9, 3), ("blue", 10, 4)])
def test_so_have_the_choices_that_come_and_go(key, place, pegs):
    simulator = playing("set pegs 3", build=KEYPAD)
    simulator.hold("back")
    simulator.press("peg2")
    simulator.guess("0011")
    simulator.hold("back")
    assert simulator.view()["choices"][9:] == ["my rules", "new game"]
    assert any(simulator.leds[place]) and not any(simulator.leds[11])
    press(simulator, key + " ok")
    assert simulator.history == [] and simulator.session.game.rules.pegs == pegs


def test_colours_and_pegs_work_over_a_repeated_guess():
    simulator = playing("0011", "0011")
    assert screen(simulator) == "objection" and len(simulator.view()["palette"]) == 6
    assert simulator.touch_at(8 + 2) == "peg3"
    simulator.wait(300)
    simulator.touch("peg3")
    simulator.settle()
    assert simulator.caption == "Guess 2 of 10: red red [green] green"


def test_a_preference_is_kept_although_the_menu_is_still_open():
    simulator = playing()
    from_home(simulator, "settings")
    for _ in range(2):
        simulator.wait(300)
        simulator.touch("choice10")
        simulator.settle()
    simulator.reboot()
    assert simulator.session.preferences.colour_blind


def test_the_view_tells_costs_and_how_a_match_stands():
    simulator = playing("set level 2", "000")
    assert simulator.view()["costs"] == {
        "hint": "It costs a star.",
        "undo": "It costs a star.",
        "why": "It costs a star.",
        "resign": None,
        "leave": "It counts as a loss.",
    }
    simulator.type("hint")
    assert simulator.view()["costs"]["hint"] == "It costs nothing."
    simulator.type("set mode match")
    assert simulator.view()["costs"] == dict.fromkeys(("hint", "undo", "why", "resign", "leave"))
    for line in ("5544", secret_of(simulator), "ok"):
        simulator.type(line)
    assert simulator.view()["standing"].endswith(
        "3 points win. Guessing now: Pico. To beat: 2 guesses."
    )
