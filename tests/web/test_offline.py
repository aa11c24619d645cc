"""The page, when its server fails or changes."""

import threading

import pytest

from handheld_page import GAME, HandheldPage

pytestmark = pytest.mark.long


def refusing(ending=""):
    def trouble(request):
        if refused := request.path.endswith(ending):
            request.send_error(503)
        return refused

    return trouble


def to_the_folder(request):
    if moved := request.path.endswith("/index.html"):
        request.send_response(308)
        request.send_header("Location", "./")
        request.end_headers()
    return moved


def kept(handheld):
    handheld.page.wait_for_function("() => navigator.serviceWorker.controller")
    return handheld


def test_the_kept_game_opens_when_the_server_refuses_hangs_or_is_gone(visit, server):
    server.trouble = to_the_folder
    handheld = kept(visit(GAME, touch=True))
    before = handheld.guess("0011", "red red green green.*Guess 2")[0]
    server.trouble = refusing()
    assert handheld.reload("red red green green.*Guess 2")[0] == before
    over = threading.Event()
    server.trouble = lambda request: over.wait()
    try:
        assert handheld.reload("Guess 2")
    finally:
        over.set()
    server.shutdown()
    server.server_close()
    assert handheld.reload("Guess 2")
    assert HandheldPage(handheld.page.context, handheld.page.url + GAME).until("Guess 2")
    handheld.page.bring_to_front()
    handheld.give("rgb-keypad").locator(".news", has_text="needs the network").wait_for()
    handheld.tap("Player's card")
    assert "I hide a code" in handheld.text("#card")


def test_a_new_site_comes_whole_or_not_at_all(visit, server, publish):
    def versions():
        """Whether the running game and the firmware's files each know of the list of words."""
        handheld.home()
        return handheld.page.evaluate("""async () => [
          document.body.textContent.includes("Words of 5"),
          (await (await fetch("picomind.json")).text()).includes("_data/words5"),
        ]""")

    handheld = kept(visit(GAME, touch=True))
    publish("tarot", "month", "zebra")
    server.trouble = refusing("picomind.json")
    handheld.reload("Guess 1")
    handheld.page.evaluate("""async () => {
      const newer = (await (await navigator.serviceWorker.ready).update()).installing;
      while (newer?.state === "installing") await new Promise((go) => setTimeout(go, 10));
    }""")
    assert versions() == [False, False]
    server.trouble = lambda request: False
    handheld.reload("^home")
    handheld.notice.filter(has_text="A new version is ready").wait_for()
    handheld.choose("continue")
    handheld.guess("0011", "Guess 2")
    while handheld.page.evaluate("async () => (await caches.keys()).length") > 1:
        handheld.wait(100)
    server.trouble = refusing()
    handheld.reload("Guess 2")
    assert versions() == [True, True]


@pytest.mark.parametrize("name", ["builds.json", "picomind.json", "worker.js"])
def test_a_file_that_fails_is_named_and_a_retry_still_opens_the_link(visit, server, name):
    server.trouble = refusing(name)
    handheld = visit(GAME, touch=True, starts=False)
    handheld.button("Try again").wait_for()
    handheld.tap("Home")
    assert name in handheld.text("#starting")
    server.trouble = lambda request: False
    with handheld.page.expect_navigation():
        handheld.tap("Try again")
    assert handheld.until("Find my secret code")
