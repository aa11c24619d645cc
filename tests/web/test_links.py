"""Links, today's puzzle, and the notes that neither may lose."""

import pytest

from handheld_page import GAME, SECRET, is_in_sight

pytestmark = pytest.mark.long
CLIPBOARD = ["clipboard-read", "clipboard-write"]
ON_THE_DAY = "Date = class extends Date { constructor() { super(2026, 11, 30, 23, 30); } };"


def copied(handheld, act=lambda handheld: handheld.menu("Copy link")):
    act(handheld)
    handheld.notice.filter(has_text="Copied").wait_for()
    return handheld.page.evaluate("navigator.clipboard.readText()")


def cross_off(handheld):
    for name in ("Notes", "Peg 1 is not red", "Notes"):
        handheld.tap(name)
    handheld.wait(50)


def has_notes(handheld):
    return handheld.page.locator(".crossed").count() == 1


@pytest.fixture
def puzzle(cli):
    return "?id=" + cli("puzzle", "--seed", 3, "--json").json()["id"]


def test_a_link_opens_its_puzzle_and_a_bad_one_keeps_the_game(visit, puzzle):
    handheld = visit(puzzle.lower() + ".", touch=True, permissions=CLIPBOARD)
    link = handheld.page.url + puzzle
    assert "Just one code fits" in handheld.caption and copied(handheld) == link
    for bad in ("<b>x</b>", "", "x%0Anew", "x" + "😀" * 300, "00000-00000"):
        handheld.follow("?id=" + bad)
        assert "is not a game's ID" in handheld.text("#notice")
        assert handheld.page.locator("#notice b").count() == 0
    for day, said in (("soon", "is not a date"), ("2999-01-01", "not out yet")):
        handheld.follow("?day=" + day)
        assert said in handheld.text("#notice")
    handheld.reload("Just one code fits")
    assert copied(handheld) == link
    handheld.type("new", "Just one code fits")
    assert copied(handheld) != link


def test_a_bad_link_keeps_the_lesson(visit):
    assert visit("?id=oops").reload("^lesson")


def test_in_mid_game_a_link_asks_first_unless_it_is_this_games(visit, puzzle):
    handheld = visit(GAME, touch=True)
    handheld.guess(SECRET, "You found")
    handheld.type("new", "Guess 1")
    handheld.type("new " + GAME[4:], "Guess 1")
    handheld.play("blue")
    handheld.wait(50)
    handheld.follow(puzzle)
    handheld.tap("Play on")
    handheld.guess("011", "Guess 2")
    before = handheld.stored()
    handheld.follow(GAME, "Guess 2")
    assert not handheld.page.locator("dialog[open]").count()
    handheld.follow(puzzle)
    assert "It counts as a loss" in handheld.text("#question")
    handheld.tap("Play on")
    assert handheld.until("Guess 2") and handheld.stored() == before
    handheld.follow(puzzle)
    assert handheld.agree("Just one code fits")


def test_notes_are_not_left_without_a_question(visit, puzzle):
    handheld = visit(puzzle, touch=True)
    cross_off(handheld)
    handheld.follow(GAME)
    handheld.tap("Play on")
    assert has_notes(handheld)
    handheld.choose("classic", "Leave this game")
    handheld.play("ok")
    handheld.until("^intro")
    handheld.follow(puzzle, "Just one code fits")
    assert has_notes(handheld)


def test_todays_puzzle_is_solved_beside_the_game_under_way_and_shared(visit, puzzle):
    handheld = visit(GAME, touch=True, before=ON_THE_DAY, permissions=CLIPBOARD)
    handheld.guess("0011", "Guess 2")
    handheld.choose("today's puzzle", "one code fits")
    handheld.tap("Why?")
    handheld.agree("Row 1 had nothing in place, so peg 1 is not red")
    assert handheld.page.get_attribute(".marked", "aria-label").startswith("Row 1")
    cross_off(handheld)
    handheld.follow(puzzle)
    handheld.tap("Play on")
    assert handheld.text("#heading") == "Puzzle of 2026-12-30" and has_notes(handheld)
    assert is_in_sight(handheld.page, ".marked")
    handheld.guess("1424", "Solved")
    result, link = copied(handheld, lambda handheld: handheld.tap("Copy my result")).split("\n")
    assert result == "picomind: Puzzle of 2026-12-30 ★★☆ Days in a row: 1"
    handheld.choose("continue", "Guess 2")
    assert not has_notes(handheld)

    friend = visit("?" + link.split("?")[1], touch=True, before=ON_THE_DAY.replace("30,", "31,", 1))
    friend.reload("one code fits")
    assert friend.text("#heading") == "Puzzle of 2026-12-30"


def test_giving_up_shows_the_way_and_the_pages_script_plays_it_again(visit, cli, tmp_path):
    handheld = visit(GAME, touch=True, before=ON_THE_DAY)
    handheld.choose("today's puzzle", "one code fits")
    handheld.tap("Give up")
    handheld.agree("the way to it")
    assert handheld.advice.split("\n")[-1].endswith("show that peg 1 is green.")
    assert cli("run", handheld.download("Download script", tmp_path)).status == 0
