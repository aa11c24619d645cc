"""Redraws the page's pictures in docs/images. Run it from the top of the checkout."""

import os
import shutil
import threading

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from picomind_tools.web.server import make_server
from picomind_tools.web.site import site_files

_GUESSES = (
    "yellow yellow magenta cyan",
    "red red green green",
    "green blue red yellow",
    "blue green",
)


def _play(page: Page) -> None:
    page.click("#rules button")
    for turn, guess in enumerate(_GUESSES):
        for colour in guess.split():
            page.click(f"[data-tap={colour}]")
        if turn < len(_GUESSES) - 1:
            page.click("#confirm")
        page.wait_for_timeout(1500)
    page.mouse.move(0, 0)


def _open(browser: Browser, address: str, width: int, height: int) -> Page:
    size: ViewportSize = {"width": width, "height": height}
    page = browser.new_page(viewport=size, device_scale_factor=1.4, locale="en")
    page.goto(address)
    page.wait_for_selector("[data-screen]")
    return page


def _card(page: Page, build: str, name: str) -> None:
    for target in ("#view", "#give", f'[value="{build}"]', "#gift .primary", "#gift .primary"):
        page.click(target)
    page.get_by_role("button", name="Player's card").click()
    page.wait_for_selector("#card")
    page.emulate_media(media="print")
    page.locator("#card").screenshot(path=f"docs/images/card-{name}.png")


if __name__ == "__main__":
    _chromium = shutil.which(os.environ.get("PICOMIND_CHROMIUM", "chromium"))
    with make_server(site_files(), 0) as _server, sync_playwright() as _playwright:
        threading.Thread(target=_server.serve_forever, daemon=True).start()
        _browser = _playwright.chromium.launch(executable_path=_chromium)
        _address = f"http://127.0.0.1:{_server.server_port}/"
        _page = _open(_browser, _address + "?id=6RZVM-RFMY3", 390, 720)
        _play(_page)
        _page.screenshot(path="docs/images/web.png")
        _card(_open(_browser, _address, 560, 1000), "rgb-keypad", "keypad")
        _card(_open(_browser, _address, 560, 1000), "pico-lcd-1.3", "screen")
        _server.shutdown()
