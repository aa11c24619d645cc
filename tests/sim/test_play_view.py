"""Random taps on all that the page's Play view offers, with no browser."""

import json
import random
import re

import pytest

from picomind.game.save_fields import snapshot
from picomind_sim.browser.front_end import Browser

OF_BUTTONS = re.compile(r"(?i)\b(press|hold) (ok|back|up|right)|type help|green dots")


class Visitor:
    def __init__(self, seed, settings):
        start = {"settings": settings, "seed": seed, "files": {}, "today": "2026-12-30"}
        self.browser = Browser(json.dumps(start))
        self.look()

    def look(self):
        for _ in range(2):
            self.browser.pass_time(250)
            while self.browser.think():
                pass
        self.state = json.loads(self.browser.changes()).get("state") or self.state
        return self.state

    def offered(self):
        """Taps, in groups that are equally likely."""
        play = self.state["play"]
        board = play.get("board", {})
        things = play.get("choices", []) + play.get("levels", [])
        things += [value for setting in play.get("settings", []) for value in setting["values"]]
        groups = [
            [each["tap"] for each in things if each["tap"] not in ("", "words6")],
            [each["tap"] for each in play["buttons"] if each["tap"] not in ("notes", "share")],
            [each["tap"] for each in play["buttons"][:1] if each["tap"] != "share"],
            [f"row{n + 1}" for n in range(len(board["rows"]))] if board.get("choosable") else [],
            ["exact", "misplaced"] if board.get("entry") == "lights" else [],
            *[board.get("palette")] * 6,
        ]
        return [group for group in groups if group]


@pytest.mark.parametrize(
    ("seed", "settings"), list(enumerate(["layout = panel"] * 3 + ["kit = rgb-keypad"]))
)
def test_any_taps_lead_somewhere_and_their_script_plays_the_same_game(seed, settings, cli):
    rng, visitor = random.Random(seed), Visitor(seed, settings + "\nguided = yes")
    browser, screens = visitor.browser, set()
    for _ in range(250):
        play, groups = visitor.state["play"], visitor.offered()
        screens.add(visitor.state["screen"])
        assert groups or visitor.state["screen"] == "record" or visitor.state["answering"]
        assert not OF_BUTTONS.search("".join(words for words, _ in play["advice"]))
        name = rng.choice(rng.choice(groups)) if groups and rng.random() > 0.05 else "home"
        browser.tap(name, play["occasion"])
        visitor.look()
    assert len(screens) > 6 and not browser._simulator._device.crashes

    before = snapshot(browser._simulator.session)
    for as_handheld in (True, False):
        browser.watch(as_handheld)
        assert ("keys" in visitor.look()) == as_handheld
    assert snapshot(browser._simulator.session) == before
    replayed = cli("run", "-", "--json", stdin=browser.script()).json()
    assert replayed["caption"] == visitor.state["caption"]
    browser.close()
