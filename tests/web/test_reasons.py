"""Why, the player's notes, a forgiven clue, crowns and today's puzzle, at phone size."""

import re

import pytest

from handheld_page import GAME
from reference import all_codes, fitting

ON_THE_DAY = "Date = class extends Date { constructor() { super(2026, 11, 30, 23, 30); } };"
WHY = re.compile("^Why")


def test_todays_puzzle_is_solved_with_facts_and_notes_beside_the_game_under_way(visit):
    permissions = ["clipboard-read", "clipboard-write"]
    handheld = visit(GAME, touch=True, before=ON_THE_DAY, permissions=permissions)
    handheld.guess("0011", "Guess 2")
    handheld.choose("today's puzzle", "one code fits")
    handheld.tap(WHY)
    handheld.until("Row 1 had nothing in place, so peg 1 is not red")
    assert handheld.page.locator(".cited").get_attribute("aria-label").startswith("Row 1")
    handheld.tap(handheld.page.locator("#notes summary"))
    handheld.tap("Peg 1 is not red")

    handheld.reload("Row 1 had nothing in place")
    crossed = handheld.page.locator("#crossings [aria-pressed=true]")
    assert crossed.get_attribute("aria-label") == "Peg 1 is not red"
    handheld.guess("1424", "Solved")
    handheld.tap("Copy my result")
    handheld.page.wait_for_selector("#notice:not(:empty)")
    copied = handheld.page.evaluate("navigator.clipboard.readText()")
    assert copied.split("\n")[0] == "picomind: Puzzle of 2026-12-30, grade 2. ★★☆ Days in a row: 1"

    handheld.tap("Back to my game")
    handheld.until("Guess 2")
    assert crossed.count() == 0 and handheld.page.is_hidden("#today")


@pytest.mark.long
def test_giving_up_shows_the_way_and_the_pages_script_plays_it_again(visit, cli, tmp_path):
    handheld = visit(GAME, touch=True, before=ON_THE_DAY)
    handheld.choose("today's puzzle", "one code fits")
    handheld.tap("Give up")
    handheld.page.click("#yes")
    handheld.until("the way to it")
    assert handheld.text("#caption").split("\n")[-1].endswith("show that peg 1 is green.")
    assert cli("run", handheld.download("Download script", tmp_path)).status == 0


@pytest.mark.long
def test_a_wrong_clue_is_forgiven_and_a_crown_is_on_the_map(visit):
    handheld = visit(GAME, touch=True)
    handheld.choose("it guesses", "My guess 1")
    handheld.press(*["misplaced"] * 4, "ok")
    handheld.until("My guess 2")
    handheld.give_clues("5555")
    assert "In row 1 you said" in handheld.caption and handheld.page.locator(".cited").count() == 1

    handheld.type("set level 42", "one code fits")
    handheld.guess(fitting(all_codes(4, 4), handheld.rows())[0], "earned the crown")
    handheld.choose("levels")
    assert handheld.page.locator(".map .crown").count() == 1
