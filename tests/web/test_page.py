import json
import shlex

import pytest
import typer

from handheld_page import DESKTOP, PHONE
from picomind.board.settings import parse_settings
from picomind_tools.cli import _app

OUT_OF_SIGHT = """() => [...document.querySelectorAll("main *")].filter((element) => {
  const box = element.getBoundingClientRect();
  return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).map((element) => element.outerHTML.slice(0, 60))"""


def violations(handheld, axe):
    handheld.page.evaluate(axe)
    found = handheld.page.evaluate("axe.run()")["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]


@pytest.mark.parametrize("size", [DESKTOP, PHONE, {"width": 640, "height": 360}], ids=str)
@pytest.mark.long
def test_every_build_fits_and_passes_axe(visit, site, axe, size):
    handheld = visit("?id=6RZVM-RFMY3", viewport=size)
    handheld.notice.click()
    handheld.button("Labels").click()
    for build in json.loads((site / "some/path/builds.json").read_text()):
        handheld.pick(build["name"], display=True)
        handheld.wait(100)
        assert handheld.page.locator("#lights .cursor").count()
        assert len(handheld.labels()) == len(build["places"])
        assert not handheld.page.evaluate(OUT_OF_SIGHT)
        if build["name"] in ("panel", "rgb-keypad"):
            assert not violations(handheld, axe)
    handheld.button("Builds").click()
    assert not violations(handheld, axe)


@pytest.mark.long
def test_the_picker_gives_a_command_and_a_file_that_work(visit, tmp_path, cli):
    handheld = visit()
    handheld.pick("rgb-keypad", display=True)
    handheld.button("Builds").click()
    path = handheld.download("Download picomind.ini", tmp_path)
    settings = parse_settings(path.read_bytes())
    assert (settings.kit, settings.display, settings.problems) == ("rgb-keypad", "ssd1306", [])
    _, name, *words = shlex.split(handheld.page.inner_text("#command"))
    command = typer.main.get_command(_app()).commands[name]
    assert command.make_context(name, words).params["kit"] == "rgb-keypad"
