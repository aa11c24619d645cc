"""How the page explains each screen, on a phone."""

import contextlib
import json
import re

import pytest

from handheld_page import GAME, SECRET, digits
from picomind.board.settings import parse_settings
from picomind.text.catalogue import Catalogue
from picomind_sim.colours import MARKS, label
from reference import COLOUR_NAMES, score

pytestmark = pytest.mark.long
HINT = re.compile("^Hint")
# The ink of the first light and of the first colour to tap, each without its brightness.
HUES = """() => [".led", "#palette [data-touch=green] .disc"].map((selector) => {
  const ink = getComputedStyle(document.querySelector(selector)).backgroundColor;
  const parts = ink.match(/\\d+/g).map(Number);
  return [0, 1, 2].sort((one, other) => parts[one] - parts[other]).join("") + " " + ink;
})"""


def explained(handheld):
    """The screen's name, once what to do and what the buttons do are seen to be in sight."""
    for selector in ("#title", "#next", "#keys"):
        box = handheld.page.locator(selector).bounding_box()
        assert handheld.text(selector) and 0 <= box["y"] <= 720 - box["height"], selector
    assert not re.search(r"\d{3}|[0-9A-Z]{5}-[0-9A-Z]{5}", handheld.text("main"))
    return handheld.screen


def helped(handheld):
    """What Help says, once it is seen to make no move."""
    before = handheld.screen, handheld.caption, handheld.stored()
    handheld.tap("Help")
    handheld.until(".")
    assert (handheld.screen, handheld.caption, handheld.stored()) == before
    return handheld.text("#notice")


def test_lists_are_tapped(visit):
    handheld = visit(touch=True)
    assert explained(handheld) == "lesson" and handheld.field.is_hidden()
    for _ in range(2):
        handheld.tap("Home")
        handheld.until("^Home")
    assert explained(handheld) == "home"
    handheld.choose("record")
    assert explained(handheld) == "record" and "wins 0" in handheld.text("#list").lower()
    for screen in ("guess", "ladder"):  # a newcomer goes straight into level 1
        handheld.choose("levels")
        assert explained(handheld) == screen
    handheld.choose("classic")
    handheld.choose("settings")
    assert explained(handheld) == "settings"
    for _ in range(2):
        handheld.tap("pegs: 4")
        handheld.until("pegs")
    handheld.press("ok")
    handheld.until(".")
    handheld.begin()
    assert "5 pegs" in handheld.caption


def test_codes_are_pegs_with_names_and_a_repeat_can_be_changed(visit):
    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    assert explained(handheld) == "guess"
    assert handheld.text("#rows .code").split() == ["red", "red", "green", "green"]
    assert [handheld.page.locator(f"#rows .{kind}").count() for kind in ("exact", "misplaced")] == [
        1,
        2,
    ]
    handheld.guess("0011", "Change a peg")
    assert explained(handheld) == "objection"
    handheld.tap("Peg 3: green")
    handheld.guess("5", "red red cyan green.*Guess 3")
    handheld.guess(SECRET, "You found")
    assert explained(handheld) == "ending"
    pegs = handheld.page.locator("#caption .inline:has(.disc)").all_inner_texts()
    assert digits(" ".join(pegs)) == SECRET and len(handheld.rows()) == 3


def test_costs_are_told_first_and_help_makes_no_move(visit):
    handheld = visit(touch=True)
    handheld.choose("classic")
    handheld.guess("0011", "Guess 2")
    for tool in ("#hint", "#undo"):
        assert "not count for your streak" in handheld.text(tool)
    handheld.press("yellow", "ok")
    handheld.wait(300)
    handheld.tap(HINT)  # while the device answers
    handheld.until("^Guess 3.*Try")
    assert "costs nothing" in handheld.text("#undo")
    handheld.choose("two players", "Leave this game. It counts as a loss")
    assert explained(handheld) == "start" and "give it up" in helped(handheld)
    handheld.press("ok")
    handheld.until("Get ready")
    assert explained(handheld) == "intro"
    handheld.begin()
    assert explained(handheld) == "hide" and "looks away" in helped(handheld)
    handheld.choose("it guesses")
    assert explained(handheld) == "clue" and "Compare my guess" in helped(handheld)
    handheld.type("set level 9", "Level 9")
    handheld.begin()
    assert "costs a star" in handheld.text("#hint")


def test_a_wrong_clue_is_mended_by_its_row_or_by_showing_the_code(visit):
    handheld = visit(touch=True)
    handheld.choose("it guesses")
    while handheld.screen == "clue":  # "no lights", again and again
        handheld.press("ok")
        handheld.until(".")
    assert explained(handheld) == "contradiction"
    handheld.tap(re.compile("^Row 1,"))
    handheld.until("Give row 1")
    handheld.press("exact")
    handheld.until("1 in place, 0 misplaced\\?")
    handheld.tap("Take away: in place")
    handheld.until("0 in place, 0 misplaced\\?")
    handheld.press("ok")
    handheld.until("No code fits")
    handheld.tap("Show my code")
    handheld.until("Enter your secret code")
    handheld.guess("2035", "should be")
    assert explained(handheld) == "audit"
    handheld.press("ok")
    handheld.until(".")
    handheld.give_clues("2035")
    assert "I found your code" in handheld.caption


def test_a_match_shows_how_it_stands(visit):
    handheld = visit(touch=True)
    handheld.choose("match")
    assert explained(handheld) == "opponents"
    handheld.tap("perfect")
    handheld.until("Get ready")
    handheld.begin()
    for words in ("you: 0 \N{EN DASH} Pico: 0", "fewer guesses takes a point", "Guessing now: you"):
        assert words in handheld.text("#match")
    handheld.win()
    turns = len(handheld.rows())
    handheld.press("ok")
    handheld.until(".")
    handheld.begin()
    assert f"Guessing now: Pico. To beat: {turns} guess" in handheld.text("#match")
    handheld.hold("back", "^Home")
    assert handheld.page.text_content("#match") == ""


def test_how_to_play_has_a_true_example_and_makes_no_move(visit):
    handheld = visit(GAME, touch=True)
    handheld.tap("How to play")
    secret, guess, _ = map(digits, handheld.page.locator("#example dd").all_inner_texts())
    lights = [handheld.page.locator(f"#example .{kind}").count() for kind in ("exact", "misplaced")]
    assert tuple(lights) == score(guess, secret) == (1, 1)
    assert "One side hides a code" in handheld.text("#rules")
    handheld.page.keyboard.press("Escape")
    assert handheld.until("Find my secret code") and not handheld.rows()


def test_left_alone_its_time_stops_before_it_could_sleep_and_the_next_tap_counts(visit, site):
    rest_seconds = 300
    for build in json.loads((site / "some/path/builds.json").read_text("utf-8")):
        for variant in build["variants"].values():
            settings = parse_settings(variant["settings"].encode())
            assert min(settings.dim_seconds, settings.sleep_seconds) > rest_seconds
    handheld = visit(GAME, touch=True)
    handheld.wait(2000)
    handheld.page.evaluate("(ms) => pass(ms, true)", 1000 * rest_seconds)
    lights = handheld.page.inner_html("#lights")
    handheld.wait(300)
    assert handheld.page.inner_html("#lights") == lights
    assert explained(handheld) == "guess" and "Asleep" not in handheld.text("main")
    handheld.press("blue")
    assert handheld.until("blue red red red")


def test_a_screen_readers_tap_is_one_press(visit):
    handheld = visit(GAME, touch=True)
    handheld.button("up").evaluate("""(button) => {
      for (const kind of ["pointerdown", "pointerup"]) {
        button.dispatchEvent(new PointerEvent(kind, { bubbles: true, width: 0, height: 0 }));
      }
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }""")
    handheld.wait(500)
    assert handheld.until("green red red red")


def test_colour_blind_inks_are_kept_and_match_the_lights_and_labels_differ(visit):
    handheld = visit(GAME, touch=True, reduced_motion="reduce")
    handheld.press("green")
    usual = handheld.page.evaluate(HUES)
    handheld.choose("settings")
    for _ in range(2):
        handheld.tap("colour-blind: off")
        handheld.until("colour-blind")
    handheld.reload("colour-blind: on")
    handheld.press("back")
    handheld.until("green red")
    light, button = handheld.page.evaluate(HUES)
    assert light[:3] == button[:3] and light != usual[0] and button != usual[1]
    handheld.menu("Labels")
    handheld.type("set game super", "8 colours")
    letters = handheld.page.locator("#palette .disc").evaluate_all(
        "all => all.map((disc) => getComputedStyle(disc, '::after').content[1])"
    )
    assert len(set(letters)) == 8 and letters[: len(COLOUR_NAMES)] == list("RGBYMC")
    assert not any(label(mark).isalnum() for mark in MARKS)


def test_the_language_is_the_browsers_until_one_is_chosen(visit):
    def speaks(language):
        words = Catalogue(language)
        with contextlib.closing(words):
            handheld.until("^" + words.text("title.lesson"))
            assert handheld.text("#how") == words.text("page.how")
            assert handheld.text("#palette").split()[0] == words.text("colour.red")
        return handheld.page.get_attribute("html", "lang") == language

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
