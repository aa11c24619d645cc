"""Redraws the page's pictures in docs/images. Run it from the top of the checkout."""

import os
import shutil
import threading

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from picomind_tools.web.server import make_server
from picomind_tools.web.site import site_files

_GUESSES = ("yellow yellow magenta cyan", "red red green green", "green blue red yellow")


def _play(page: Page) -> None:
    page.click("#rules button")
    for turn, guess in enumerate(_GUESSES, 1):
        for colour in guess.split():
            page.click(f"#palette [data-touch={colour}]")
        page.click("[data-button=ok]")
        page.locator("#title", has_text=f"Guess {turn + 1}").wait_for()
        page.wait_for_timeout(2000)
    page.mouse.move(0, 0)


def _open(browser: Browser, address: str, width: int, height: int) -> Page:
    size: ViewportSize = {"width": width, "height": height}
    page = browser.new_page(viewport=size, device_scale_factor=1.4, locale="en")
    page.goto(address)
    page.wait_for_selector("[data-screen]")
    return page


def _card(page: Page, build: str, name: str) -> None:
    for target in ("#more", "#pick", f"[value={build}]", "#picked", "#more", "#print"):
        page.click(target)
    page.wait_for_selector("#card")
    page.emulate_media(media="print")
    page.locator("#card").screenshot(path=f"docs/images/card-{name}.png")


if __name__ == "__main__":
    _chromium = shutil.which(os.environ.get("PICOMIND_CHROMIUM", "chromium"))
    with make_server(site_files(), 0) as _server, sync_playwright() as _playwright:
        threading.Thread(target=_server.serve_forever, daemon=True).start()
        _browser = _playwright.chromium.launch(executable_path=_chromium)
        _address = f"http://127.0.0.1:{_server.server_port}/"
        _page = _open(_browser, _address + "?id=6RZVM-RFMY3", 760, 500)
        _play(_page)
        _page.screenshot(path="docs/images/web.jpg", quality=80)
        _card(_open(_browser, _address, 560, 1000), "rgb-keypad", "keypad")
        _card(_open(_browser, _address, 560, 1000), "panel", "panel")
        _server.shutdown()
