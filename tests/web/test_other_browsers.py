"""A short game in Firefox and in WebKit, each driven through its own WebDriver."""

import contextlib
import json
import os
import socket
import subprocess
import time
import urllib.error
import urllib.request

import pytest

from handheld_page import GAME, SECRET, STEPPED_CLOCK, UNTIL
from reference import COLOUR_NAMES

pytestmark = pytest.mark.long
_HANG_SECONDS = 300


class Session:
    """The few commands of the W3C protocol that a game needs."""

    def __init__(self, port, capabilities):
        self._address = f"http://127.0.0.1:{port}/session"
        wanted = capabilities | {"timeouts": {"script": 1000 * _HANG_SECONDS}}
        self._address += "/" + self.ask("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def ask(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self._address + path, data, headers, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(request, timeout=_HANG_SECONDS) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            pytest.fail(error.read().decode())

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.ask("/execute/sync", script=script, args=arguments)

    def click(self, selector):
        [element] = self.ask("/element", using="css selector", value=selector).values()
        self.ask(f"/element/{element}/click")

    def guess(self, code, pattern):
        for peg in code:
            self.click(f".palette [data-tap={COLOUR_NAMES[int(peg)]}]")
        self.click("#confirm")
        return self.run(UNTIL, pattern)


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def driving(driver, capabilities, home, **variables):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    variables = os.environ | {"HOME": str(home), "LANGUAGE": "en"} | variables
    with running(driver, f"--port={port}", env=variables) as process:
        while process.poll() is None:
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.05)
        session = Session(port, capabilities)
        try:
            yield session
        finally:
            session.ask("", "DELETE")


@pytest.fixture
def firefox(program, tmp_path):
    program("firefox", "firefox-esr")  # the driver finds it for itself
    options = {"args": ["-headless"], "prefs": {"intl.accept_languages": "en"}}
    with driving(program("geckodriver"), {"moz:firefoxOptions": options}, tmp_path) as session:
        yield session


@pytest.fixture
def webkit(program, tmp_path):
    driver = program("WebKitWebDriver")
    with running(program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        display = ":" + screen.stdout.readline().strip()
        with driving(driver, {}, tmp_path, DISPLAY=display, GDK_BACKEND="x11") as session:
            yield session


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_short_game_with_a_reload(name, server, request):
    server.heads["start.js"] = STEPPED_CLOCK.encode()
    session = request.getfixturevalue(name)
    session.ask("/url", url=f"http://127.0.0.1:{server.server_port}/some/path/{GAME}")
    assert "Find my secret code" in session.run(UNTIL, "Find my secret code")
    session.click("#rules button")
    assert "1 in place, 2 misplaced. Guess 2" in session.guess("0011", "Guess 2")
    session.ask("/refresh")
    assert "Guess 2" in session.run(UNTIL, "Guess 2")
    assert "You found it in 2 guesses" in session.guess(SECRET, "You found")
    assert session.run("() => document.querySelectorAll('.played .exact').length") == 5
