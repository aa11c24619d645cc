import json
import shlex

import pytest
import typer

from handheld_page import DESKTOP, GAME, PHONE
from picomind.board.settings import parse_settings
from picomind_tools.cli import _app

pytestmark = pytest.mark.long
# The page scrolls only down, and only the window of the lights scrolls across.
CUT_OFF = """() => [...document.querySelectorAll("body *")].filter((element) => {
  if (element.closest("#window *, .spoken") || !element.checkVisibility()) return false;
  const box = element.getBoundingClientRect();
  const spills = element.matches("button:not(.led), p, h2") && element.scrollWidth > box.width + 1;
  return spills || box.left < 0 || box.right > innerWidth;
}).map((element) => element.outerHTML.slice(0, 80))"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, select, #line, label:has(input)")]
  .filter((target) => {
    const box = target.getBoundingClientRect();
    return target.checkVisibility() && Math.min(box.width, box.height) < 43.9;
  }).map((target) => target.outerHTML.slice(0, 80))"""


def violations(handheld, axe):
    if not handheld.page.evaluate("'axe' in window"):
        handheld.page.evaluate(axe)
    found = handheld.page.evaluate("axe.run()")["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]


def test_every_build_fits_every_window(visit, site, axe):
    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    handheld.menu("Labels")
    page = handheld.page
    for build in json.loads((site / "some/path/builds.json").read_text("utf-8")):
        handheld.pick(build["name"], display=True)
        assert page.locator("#lights .cursor").count()
        assert len(handheld.labels()) == len(build["places"])
        for size in (DESKTOP, {"width": 640, "height": 360}, {"width": 360, "height": 640}, PHONE):
            page.set_viewport_size(size)
            assert not page.evaluate(CUT_OFF), (build["name"], size)
            assert page.eval_on_selector("#window", "it => it.scrollWidth <= it.clientWidth")
            if size in (DESKTOP, PHONE):
                box = page.locator("#keys").bounding_box()
                assert box["y"] + box["height"] <= size["height"]
                assert not page.evaluate(SMALL_TARGETS)
                if build["name"] in ("panel", "rgb-keypad"):
                    assert not violations(handheld, axe)


def test_in_a_small_window_it_scrolls_and_can_be_played(visit):
    handheld = visit(GAME, touch=True, locale="fr")
    page = handheld.page
    for turn, (width, height) in enumerate([(195, 360), (802, 293), (320, 460)]):
        page.set_viewport_size({"width": width, "height": height})
        handheld.guess([turn, 0, 1, 1], ".")
        assert len(handheld.spoken_rows()) == turn + 1
        assert page.locator(".led").first.bounding_box()["width"] >= 12
        assert not page.evaluate(CUT_OFF)
        for opener in ("#how", "#more", "#home"):
            page.tap(opener)
            handheld.until(".")
            assert not page.evaluate(CUT_OFF), (width, opener)
            page.keyboard.press("Escape")
        handheld.until(".")


def test_lists_and_dialogs_have_large_targets_and_pass_axe(visit, axe):
    def faults():
        page = handheld.page
        return violations(handheld, axe) + page.evaluate(SMALL_TARGETS) + page.evaluate(CUT_OFF)

    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    handheld.menu("Console")
    for name in ("levels", "settings", "Any 5 letters"):  # the last one asks a question
        handheld.choose(name)
        assert not faults(), name
    handheld.tap("Play on")
    handheld.type("set game super", "Leave this game")
    handheld.type("ok", "8 colours")
    assert not faults()
    handheld.tap("How to play")
    assert not faults()
    handheld.tap("Close")
    handheld.tap("More")
    assert not faults()
    handheld.tap("Builds")
    assert not faults()


def test_the_picker_gives_a_command_and_a_file_that_work(visit, tmp_path, cli):
    handheld = visit()
    handheld.pick("rgb-keypad", display=True)
    handheld.menu("Builds")
    path = handheld.download("Download picomind.ini", tmp_path)
    settings = parse_settings(path.read_bytes())
    assert (settings.kit, settings.display, settings.problems) == ("rgb-keypad", "ssd1306", [])
    _, name, *words = shlex.split(handheld.page.inner_text("#command"))
    command = typer.main.get_command(_app()).commands[name]
    assert command.make_context(name, words).params["kit"] == "rgb-keypad"
