"""The page in headless Chromium, served from loopback."""

import os
import re
import shutil
import threading
import time

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from dev.bench.figure import Figure
from picomind_tools.io.errors import Failure
from picomind_tools.web.server import make_server
from picomind_tools.web.site import site_files

_TRIES = 5
_REST_SECONDS = 5
_UNTIL_SHOWN = """(colour) => new Promise((done) => {
  const start = performance.now();
  const before = document.querySelector(".draft").innerHTML;
  document.querySelector(`[data-tap=${colour}]`).click();
  (function look() {
    if (document.querySelector(".draft").innerHTML !== before) done(performance.now() - start);
    else requestAnimationFrame(look);
  })();
})"""
_UNTIL_HINT = """() => new Promise((done) => {
  const start = performance.now();
  let last = start, stall = 0;
  document.querySelector("[data-tap='/hint']").click();
  document.querySelector("dialog[open] #yes")?.click();
  (function look() {
    const now = performance.now();
    stall = Math.max(stall, now - last);
    last = now;
    if (document.getElementById("told").textContent.includes("Try")) done([now - start, stall]);
    else requestAnimationFrame(look);
  })();
})"""
_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# A game, and a first guess that leaves the books.
_CLASSIC = ("classic", "0000")
_LARGE = (("super", "00000"), ("super", "01234"), ("words-5", "tarot"), ("words-6", "stream"))


def _open(browser: Browser, address: str) -> tuple[Page, float]:
    page = browser.new_context(locale="en").new_page()
    page.goto(address, wait_until="commit")
    return page, page.wait_for_function(
        "() => document.body?.dataset.screen && performance.now()"
    ).json_value()


def _type(page: Page, line: str, answer: str) -> None:
    page.fill("#line", line)
    page.press("#line", "Enter")
    page.locator("#log", has_text=re.compile(answer + r".*\s*$")).wait_for()
    page.wait_for_timeout(400)


def _taps(page: Page) -> float:
    """The slowest, in filling a row."""
    _type(page, "new", "Guess 1")
    slowest = 0.0
    for colour in ("green", "blue", "yellow", "red"):
        page.wait_for_timeout(300)
        slowest = max(slowest, page.evaluate(_UNTIL_SHOWN, colour))
    return slowest


def _hint(page: Page, game: str, guess: str) -> tuple[float, float]:
    _type(page, "/resign", "")  # so that nothing is asked
    _type(page, "set game " + game, "")
    _type(page, "new", "Guess 1")
    _type(page, guess, "Guess 2")
    waited, stalled = page.evaluate(_UNTIL_HINT)
    return waited, stalled


def _busy_percent(session: CDPSession) -> float:
    def seconds() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))

    time.sleep(2)
    before = seconds()
    time.sleep(_REST_SECONDS)
    return 100 * (seconds() - before) / _REST_SECONDS


def _measure(browser: Browser, address: str, drowsy: str) -> list[Figure]:
    loads = []
    for _ in range(_TRIES):
        page, loaded = _open(browser, address)
        loads.append(loaded)
        page.context.close()
    page, _ = _open(browser, address)
    page.click("#more")
    page.click("#typing")
    press = max(_taps(page) for _ in range(3))
    classic = max(_hint(page, *_CLASSIC)[0] for _ in range(_TRIES))
    large = [_hint(page, *game) for game in _LARGE for _ in range(3)]
    session = browser.new_browser_cdp_session()
    page.evaluate(_HIDE)
    hidden = _busy_percent(session)
    page.context.close()
    page, _ = _open(browser, drowsy)
    return [
        Figure("web_load_ms", "From a cold load to a playable page", max(loads), "ms", 1500),
        Figure("web_press_ms", "From a tap to its peg", press, "ms", 50),
        Figure("web_hint_ms", "A classic hint", classic, "ms", 300),
        Figure("web_large_hint_ms", "Any other hint", max(large)[0], "ms", 3000),
        Figure("web_stall_ms", "Between two frames meanwhile", max(s for _, s in large), "ms", 100),
        Figure("web_hidden_percent", "Of a core, while hidden", hidden, "%", 1),
        Figure("web_asleep_percent", "Of a core, left alone", _busy_percent(session), "%", 1),
    ]


def measure() -> list[Figure]:
    chromium = shutil.which(os.environ.get("PICOMIND_CHROMIUM", "chromium"))
    if chromium is None:
        raise Failure("timing the page needs chromium on PATH, or named in PICOMIND_CHROMIUM")
    files = site_files()
    drowsy = {"drowsy/" + name: data for name, data in files.items()}
    drowsy["drowsy/worker.js"] = re.sub(rb"(RESTS_AFTER_MS =) \d+", rb"\1 500", files["worker.js"])
    drowsy["drowsy/offline.js"] = b""  # which would refuse that file
    with make_server(files | drowsy, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        with playwright.chromium.launch(executable_path=chromium) as browser:
            figures = _measure(browser, address, address + "drowsy/index.html")
        server.shutdown()
    return figures
