"""The Play view, as a player meets it."""

import re

import pytest

from handheld_page import GAME, SECRET, is_in_sight
from picomind.text.catalogue import Catalogue
from reference import all_codes, fitting, score

long = pytest.mark.long


def win_a_level_with_marks(handheld):
    code = [0, 0, 0]
    while handheld.guess(code, "^guess|^ending")[0] == "guess":
        marks = handheld.spoken_rows()[-1].split(": ")[1].split(", ")
        code = [peg + (mark != "in place") for peg, mark in zip(code, marks, strict=True)]


def test_from_the_lesson_to_a_win_its_review_and_the_next_level(visit):
    handheld = visit(touch=True)
    assert "find them" in handheld.advice and handheld.page.is_visible("#view")
    for code in ("100", "120", "132"):
        assert handheld.draft() == "..."
        handheld.guess(code, "Press ok to go on")
        handheld.play("ok")
        handheld.until(".")
    assert handheld.page.locator(".choices .label").first.inner_text() == "Continue"
    handheld.play("continue")
    handheld.until("^guess")
    assert re.match(r"Level 1\s+★ 0\s+★★★ .* 4 guesses", handheld.text("#status"))
    win_a_level_with_marks(handheld)
    assert handheld.text(".result .stars") == "★★★"
    handheld.tap("review")
    handheld.until("^review: Guess 1.* of 27 possible")
    handheld.tap("Done")
    handheld.until("^ending")
    handheld.reload("3 stars")
    handheld.tap("Next level")
    handheld.until("^guess: Level 2")
    assert handheld.text("#score") == "★ 3"


@long
@pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])
def test_both_roles(visit, touch):
    handheld = visit(touch=touch)
    handheld.choose("classic", "Find my secret code")
    assert handheld.page.locator("kbd:visible").count() == (0 if touch else 6)
    handheld.win()
    assert "You found it" in handheld.advice
    handheld.choose("it guesses", "My guess 1")
    handheld.give_clues("2035")
    assert re.search("I found your code .*: blue red yellow cyan", handheld.caption)


@long
def test_a_colour_fills_the_next_hole_and_a_peg_can_be_changed(visit):
    handheld = visit(GAME)
    handheld.play("green", "blue", "ok")
    assert handheld.draft() == "GB.." and "every hole" in handheld.text("#notice")
    handheld.tap("Peg 1: green")
    handheld.play("cyan", "yellow")
    assert handheld.draft() == "CBY."
    for key in ("Backspace", "ArrowRight", "m", "R"):
        handheld.page.keyboard.press(key)
        handheld.wait(0)
    assert handheld.draft() == "CBRM" and not handheld.rows()
    handheld.play("ok")
    handheld.until("Guess 2")
    assert handheld.draft() == "...."


@long
def test_quick_guesses_are_all_played_and_a_double_tap_is_one(visit):
    handheld = visit(GAME)
    for keys in ("1122", "3344", "5566", "3221"):
        handheld.page.keyboard.type(keys + "\n")
        handheld.wait(100)
    handheld.page.keyboard.type("1111\n")
    handheld.until("You found it in 4")
    handheld.choose("it guesses", "My guess 1")
    handheld.play("exact", "ok")
    handheld.wait(400)
    handheld.play("ok")
    assert handheld.until("My guess 2") and len(handheld.rows()) == 1


@long
def test_a_reload_keeps_pegs_and_a_hint_whose_cost_was_told_first(visit):
    handheld = visit(touch=True)
    handheld.type("set level 26", "Level 26")
    handheld.play("green", "blue")
    handheld.wait(25)
    handheld.reload(".")
    assert handheld.draft() == "GB.."
    handheld.tap("Hint")
    assert "costs a star" in handheld.text("#question") and handheld.draft() == "GB.."
    handheld.agree("Try")
    hint = handheld.draft(), handheld.advice
    handheld.reload("Try")
    assert (handheld.draft(), handheld.advice) == hint and "★★☆" in handheld.text("#target")


@long
def test_a_wrong_clue_shows_no_old_guess_and_its_row_is_in_sight(visit):
    handheld = visit(GAME, touch=True, viewport={"width": 568, "height": 320})
    handheld.choose("it guesses", "My guess 1")
    handheld.play(*["misplaced"] * 4, "ok")
    while handheld.screen == "clue":
        handheld.wait(500)
        shown, turn = handheld.draft(), len(handheld.rows()) + 1
        names = handheld.until(f"My guess {turn} .*?is ([a-z ]+)")[1].split()
        assert shown in ("....", "".join(name[0].upper() for name in names))
        exact = handheld.draft().count("C")
        handheld.play(*["exact"] * exact, "ok")
        handheld.wait(500)
    handheld.until("In row 1 you said")
    assert is_in_sight(handheld.page, ".marked")


@long
def test_a_wrong_clue_is_mended_by_its_row_or_by_showing_the_code(visit):
    handheld = visit(touch=True)
    handheld.choose("it guesses")
    while handheld.screen == "clue":  # "no lights", again and again
        handheld.play("ok")
        handheld.until(".")
    handheld.tap(re.compile("^Row 1,"))
    handheld.until("Give row 1")
    handheld.play("exact", "exact", "less-exact")
    assert handheld.page.locator(".draft .exact").count() == 1
    handheld.tap("cancel")
    handheld.until("No code fits")
    handheld.tap("Show my code")
    handheld.until("Enter your secret code")
    handheld.guess("2035", "should be")
    handheld.play("ok")
    handheld.until(".")
    handheld.give_clues("2035")
    assert "I found your code" in handheld.caption


@long
def test_a_match_shows_how_it_stands_and_who_has_won(visit):
    handheld = visit(touch=True)
    handheld.choose("two players", "make a secret code")
    for turn in range(6):
        handheld.guess(SECRET, "The code is hidden")
        assert handheld.draft() == "...."
        if turn % 2:
            assert "To beat: 1 guess" in handheld.text("#target")
            handheld.guess("0000", "Guess 2")
        handheld.guess(SECRET, "You found")
        assert f"player 1 {(turn + 1) // 2}-0 player 2" == handheld.text("#score")
        if turn < 5:
            handheld.play("ok")
            handheld.until("^hide")
    assert handheld.text(".result") == "The match goes to player 1."


@long
def test_the_map_waits_and_shows_the_level_and_a_crown(visit):
    handheld = visit(touch=True)
    handheld.type("set level 41", "Level 41")
    handheld.begin()
    handheld.guess(fitting(all_codes(4, 4), handheld.rows())[0], "earned the crown")
    assert handheld.page.is_visible(".result .crown")
    handheld.choose("levels", "^ladder")
    handheld.wait(4000)
    assert is_in_sight(handheld.page, ".map [aria-current], .map button:has(.crown)")
    handheld.tap(re.compile("^Level 42"))
    handheld.until("^intro")


@long
def test_a_setting_takes_one_tap_and_back_returns_to_the_game(visit):
    def tap(setting, value):
        group = handheld.page.get_by_role("group", name=setting, exact=True)
        handheld.tap(group.get_by_role("button", name=value, exact=True))
        handheld.wait(0)

    ink = "peg => getComputedStyle(peg).backgroundColor"
    handheld = visit(GAME, touch=True)
    usual = handheld.page.locator(".palette .peg").first.evaluate(ink)
    handheld.home()
    handheld.page.go_back()
    handheld.until("^guess")
    handheld.choose("settings")
    assert all(handheld.page.locator(".setting small").all_inner_texts())
    for setting, value in (("colour-blind", "on"), ("pegs", "5"), ("colours", "8")):
        tap(setting, value)
    handheld.reload("^settings")
    handheld.tap("Play by these rules")
    handheld.until("^intro")
    handheld.begin()
    assert handheld.draft() == "....." and handheld.page.locator(".palette .peg").count() == 8
    assert handheld.page.locator(".palette .peg").first.evaluate(ink) != usual


@long
def test_how_to_play_has_a_true_example_and_makes_no_move(visit):
    handheld = visit(GAME, touch=True)
    handheld.tap("How to play")
    letters = handheld.page.locator("#rules .peg").evaluate_all("a => a.map(e => e.dataset.letter)")
    lights = [handheld.page.locator(f"#rules .{kind}").count() for kind in ("exact", "misplaced")]
    assert tuple(lights) == score(letters[4:], letters[:4]) == (1, 1)
    handheld.page.keyboard.press("Escape")
    assert handheld.until("Find my secret code") and not handheld.rows()


@long
def test_the_language_is_the_browsers_until_one_is_chosen(visit):
    def speaks(language):
        handheld.until("^lesson")
        words = Catalogue(language)
        shown = handheld.text("#heading"), handheld.text("#view")
        wanted = words.text("title.lesson"), words.text("page.handheld")
        words.close()
        return shown == wanted and handheld.page.get_attribute("html", "lang") == language

    handheld = visit(touch=True, locale="fr-CA")
    assert speaks("fr")
    handheld.page.tap("#more")
    handheld.page.select_option("#language", "id")
    handheld.page.keyboard.press("Escape")
    assert speaks("id")
    handheld.reload(".")
    assert speaks("id")
    handheld = visit(touch=True, locale="mi")
    assert speaks("en")
