"""What is in sight, how large it is, and what axe makes of it."""

import json

import pytest

from handheld_page import DESKTOP, GAME, PHONE, SECRET, is_in_sight
from picomind.text.languages import LANGUAGES

pytestmark = pytest.mark.long
SMALL_PHONE = {"width": 360, "height": 640}
CUT_OFF = """() => [...document.querySelectorAll("body *")].filter((element) => {
  if (element.closest("#window *, .spoken, svg") || !element.checkVisibility()) return false;
  const box = element.getBoundingClientRect();
  const spills = element.matches("button:not(.led), p, h2") && element.scrollWidth > box.width + 1;
  return spills || box.left < 0 || box.right > innerWidth;
}).map((element) => element.outerHTML.slice(0, 80))"""
TOO_SMALL = """() => [...document.querySelectorAll("body *")].filter((element) => {
  if (!element.checkVisibility() || element.closest("svg")) return false;
  const box = element.getBoundingClientRect();
  const target = element.matches("button, select, a, summary, #word, #line, .option");
  const tiny = parseFloat(getComputedStyle(element).fontSize) < 12;
  return tiny || (target && Math.min(box.width, box.height) < 43.9);
}).map((element) => element.outerHTML.slice(0, 80))"""


def faults(handheld, axe=None):
    page = handheld.page
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    found = page.evaluate(CUT_OFF) + page.evaluate(TOO_SMALL)
    if axe:
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        violations = page.evaluate("axe.run()")["violations"]
        found += [(each["id"], [node["target"] for node in each["nodes"]]) for each in violations]
    return found


def test_a_whole_classic_game_is_in_sight_on_a_phone(visit):
    handheld = visit(GAME, touch=True, locale="fr")
    for turn in range(10):
        if turn in (0, 9):
            handheld.type("hint", "Essaie")
            assert handheld.page.locator(".board .row").count() == 10
            assert is_in_sight(handheld.page, ".board .row, .palette button, #confirm, #status")
        handheld.type(f"{turn // 6}{turn % 6}55")
    assert handheld.page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_small_phone_five_rows_are_in_sight_in_every_mode(visit, language):
    handheld = visit(touch=True, viewport=SMALL_PHONE, locale=language)
    for lines in (
        ["set level 51", "0000", "0001", "0002", "0003"],
        ["set mode match", "0000", "0001", "0002", "0003", "0004"],
        ["set mode two-player", "5555", "0000", "0001", "0002", "0003"],
        ["set mode pico-guesses", "set strategy lexicographic", "0 0", "0 0", "0 0", "0 0"],
        ["set level 82", "why"],
        ["set game words-6", "aaaaaa", "bbbbbb", "cccccc", "dddddd"],
        ["set colours 8", "set pegs 6", *(f"00000{peg}" for peg in range(8)), "hint"],
    ):
        for line in lines:
            handheld.type("/" + line if line.isalpha() and len(line) < 5 else line)
            if handheld.screen == "start":
                handheld.type("/ok")
        latest = ".draft, .played:nth-last-child(-n + 4 of .played), #confirm, #entry button"
        assert handheld.page.is_visible(".draft"), lines
        assert is_in_sight(handheld.page, latest) and not faults(handheld), lines


def test_in_a_tiny_window_the_words_and_the_buttons_are_in_sight(visit):
    handheld = visit(GAME, touch=True, locale="fr")
    page = handheld.page
    for turn, (width, height) in enumerate([(568, 320), (320, 568), (802, 300)]):
        page.set_viewport_size({"width": width, "height": height})
        handheld.guess([turn, 0, 1, 1], ".")
        assert is_in_sight(page, "#told p, .draft, #controls button") and not faults(handheld)
        for opener in ("#how", "#more", "#home"):
            page.tap(opener)
            handheld.until(".")
            assert not faults(handheld), (width, opener)
            page.keyboard.press("Escape")
        handheld.until("^guess")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_kind_of_screen_passes_axe(visit, axe, theme):
    handheld = visit(touch=True, color_scheme=theme)
    page = handheld.page
    dark = page.evaluate("getComputedStyle(document.documentElement).backgroundColor") < "rgb(22"
    assert dark == (theme == "dark")
    for act in (
        lambda: handheld.guess("100", "A white light"),
        handheld.home,
        lambda: handheld.choose("settings"),
        lambda: handheld.type("set level 17", "^chapter"),
        lambda: handheld.choose("levels", "^ladder"),
        lambda: handheld.type("set mode pico-guesses"),
        lambda: handheld.type("set game words-5"),
        lambda: (handheld.type("new " + GAME[4:]), handheld.guess("0011", "Guess 2")),
        lambda: handheld.tap("Notes"),
        lambda: (handheld.type(SECRET), handheld.tap("review"), handheld.until("^review")),
        lambda: handheld.tap("How to play"),
        lambda: (handheld.tap("Close"), handheld.tap("More")),
        lambda: handheld.tap("Console"),
        lambda: (handheld.switch(), handheld.tap("Make it a gift"), page.check("[value=panel]")),
        lambda: handheld.tap("Next"),
        lambda: (handheld.tap("Next"), page.wait_for_selector("#gift a")),
        lambda: handheld.tap("Player's card"),
    ):
        act()
        assert not faults(handheld, axe), handheld.screen


def test_every_build_fits_every_window(visit, site, axe):
    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    page = handheld.page
    for build in json.loads((site / "some/path/builds.json").read_text("utf-8")):
        handheld.pick(build["name"], **{"display": True} if "display" in build["variants"] else {})
        assert len(handheld.labels()) == len(build["places"])
        for size in (DESKTOP, {"width": 640, "height": 360}, SMALL_PHONE, PHONE):
            page.set_viewport_size(size)
            assert not faults(handheld), (build["name"], size)
            assert page.eval_on_selector("#window", "it => it.scrollWidth <= it.clientWidth")
        assert is_in_sight(page, "#case, #caption, #give"), build["name"]
        if build["name"] in ("panel", "rgb-keypad", "pico-lcd-1.3"):
            assert not faults(handheld, axe)
