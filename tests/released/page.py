"""Plays a release's web page, and keeps what it stored and the script that it gave."""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from handheld_page import HandheldPage, serving
from picomind_tools._web.site import write_site


def _play(handheld):
    """Stars, a choice of build, and a game that is under way."""
    handheld.pick("rgb-keypad", display=True)
    handheld.type("set level 9", "Level 9")
    handheld.begin()
    while handheld.screen != "ending":
        turn = handheld.until(r"Guess (\d+) of")[1]
        code = handheld.type("hint", r"Try ([a-z ]+),")[1]
        handheld.type(code, rf"Guess {int(turn) + 1} of|You found")
    handheld.pick("panel", display=False)
    handheld.until("You found")
    handheld.type("new 6RZVM-RFMY3", "Guess 1")
    handheld.guess("0011", "Guess 2")
    handheld.press("up", "right", "down", "ok")
    handheld.until("Guess 3")


def record_page(target):
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_site(folder / "some" / "path")
        server = stack.enter_context(serving(folder))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        address = f"http://127.0.0.1:{server.server_port}/some/path/"
        handheld = HandheldPage(browser.new_context(), address)
        _play(handheld)
        shutil.copy(handheld.download("Download script", folder), target / "page-script.txt")
        stored = handheld.page.evaluate("({...localStorage})")
        (target / "page-storage.json").write_text(json.dumps(stored, indent=1) + "\n")
