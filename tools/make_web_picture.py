"""Redraws docs/images/web.jpg. Run it from the top of the checkout."""

import os
import shutil
import threading

from playwright.sync_api import Page, sync_playwright

from picomind_tools._web.server import make_server
from picomind_tools._web.site import site_files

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


if __name__ == "__main__":
    _chromium = shutil.which(os.environ.get("PICOMIND_CHROMIUM", "chromium"))
    with make_server(site_files(), 0) as _server, sync_playwright() as _playwright:
        threading.Thread(target=_server.serve_forever, daemon=True).start()
        _page = _playwright.chromium.launch(executable_path=_chromium).new_page(
            viewport={"width": 760, "height": 500}, device_scale_factor=1.4, locale="en"
        )
        _page.goto(f"http://127.0.0.1:{_server.server_port}/?id=6RZVM-RFMY3")
        _play(_page)
        _page.screenshot(path="docs/images/web.jpg", quality=80)
        _server.shutdown()
