import pytest

from handheld_page import GAME, SECRET

pytestmark = pytest.mark.long
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(handheld):
    handheld.menu("Copy link")
    handheld.notice.filter(has_text="Copied").wait_for()
    return handheld.page.evaluate("navigator.clipboard.readText()")


def test_a_link_opens_its_puzzle_and_a_bad_one_keeps_the_game(visit, cli):
    puzzle = cli("puzzle", "--seed", 3, "--json").json()
    handheld = visit(f"?id={puzzle['id'].lower()}.", touch=True, permissions=CLIPBOARD)
    link = f"{handheld.page.url}?id={puzzle['id']}"
    assert "Just one code fits" in handheld.caption and copied(handheld) == link
    for bad in ("<b>x</b>", "", "x%0Anew", "x" + "😀" * 300, "00000-00000"):
        handheld.follow("?id=" + bad)
        assert "is not a game's ID" in handheld.text("#notice")
        assert handheld.page.locator("#status b").count() == 0
    handheld.reload("Just one code fits")
    assert copied(handheld) == link


def test_a_bad_link_keeps_the_lesson_and_home_works_after_tab(visit):
    handheld = visit("?id=oops")
    handheld.reload("^Lesson")
    handheld.button("Home").press("Enter")
    handheld.until("^Home")
    handheld.press("right", "ok")
    assert handheld.until("I have hidden a code of 4 pegs")


def test_in_mid_game_a_link_asks_first_unless_it_is_this_games(visit, cli):
    other = "?id=" + cli("puzzle", "--seed", 3, "--json").json()["id"]
    handheld = visit(GAME, touch=True)
    handheld.guess(SECRET, "You found")
    handheld.type("new", "Guess 1")
    handheld.type("new " + GAME[4:], "Guess 1")
    handheld.guess("0011", "Guess 2")
    before = handheld.stored()
    handheld.follow(GAME, "Guess 2")
    assert not handheld.page.locator("dialog[open]").count()
    handheld.follow(other)
    assert "It counts as a loss" in handheld.text("#question")
    handheld.tap("Play on")
    assert handheld.until("Guess 2") and handheld.stored() == before
    handheld.follow(other)
    handheld.tap("Leave it")
    assert handheld.until("Just one code fits")


def test_the_link_is_this_games_and_its_notice_covers_nothing(visit):
    handheld = visit(GAME, touch=True, permissions=CLIPBOARD)
    assert copied(handheld).endswith(GAME)
    handheld.type("new", "Guess 1")  # which reads just as the last game did
    assert not copied(handheld).endswith(GAME)
    notice = handheld.notice.bounding_box()
    for selector in ("#case", "#title", "#line", "#tools"):
        box = handheld.page.locator(selector).bounding_box()
        assert box["y"] + box["height"] <= notice["y"] or notice["y"] + notice["height"] <= box["y"]
