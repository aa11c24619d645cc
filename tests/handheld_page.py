"""A player of the web page, by keyboard or by touch.

The page's clock stands still unless the player waits, so no test depends on the machine's speed.
"""

import contextlib
import functools
import http.server
import re
import threading
from pathlib import Path

from reference import all_codes, fitting, score

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 720}
COLOURS = ("red", "green", "blue", "yellow", "magenta", "cyan")
KEYS = {"ok": "Enter", "back": "Escape"}
ROW = r"(\d+): (\d) exact, (\d) misplaced"


_LONGEST_WAIT_MS = 30_000  # of the page's time
_DOUBLE_TAP_MS = 275

# Goes before the worker's own code. It is asked to let its timer ring, and answers when it has.
_WORKERS_CLOCK = b"""
if (self.name === "stepped") {
  let now = 0;
  let timer;
  performance.now = () => now;
  self.setTimeout = (ring, ms) => (timer = { ring, ms });
  self.clearTimeout = () => (timer = undefined);
  self.addEventListener("message", (event) => {
    if (event.data[0] !== "pass") return;
    event.stopImmediatePropagation();
    front.then(() => {
      for (const end = now + event.data[1]; now < end; ) {
        now += timer?.ms ?? end - now;
        timer?.ring();
      }
      postMessage({ passed: true });
    });
  });
}
"""
STEPPED_CLOCK = """
window.Worker = class extends Worker {
  constructor(address, options) {
    super(address, { ...options, name: "stepped" });
    window.pass = (ms) => new Promise((passed) => {
      this.addEventListener("message", ({ data }) => data.passed && passed());
      this.postMessage(["pass", ms]);
    });
  }
};
"""
_UNTIL = """async ([pattern, longest]) => {
  const said = () => document.querySelector("[role=status]").textContent;
  for (let waited = 0; waited < longest && !new RegExp(pattern).test(said()); waited += 100) {
    await pass(100);
  }
  return said();
}"""


class _Server(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.path.endswith("/worker.js"):
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(_WORKERS_CLOCK + Path(self.translate_path(self.path)).read_bytes())

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """A plain file server, on loopback."""
    handler = functools.partial(_Server, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


class HandheldPage:
    def __init__(self, context, address, touch=False):
        self.page = context.new_page()
        self.touch = touch
        self.page.add_init_script(STEPPED_CLOCK)
        self.page.goto(address)
        self.until(r"\?|Lesson|Solved")

    @property
    def caption(self):
        return self.page.get_by_role("status").inner_text()

    @property
    def notice(self):
        return self.page.locator("#notice")

    def wait(self, duration_ms):
        self.page.wait_for_selector(".led", state="attached")  # by then the device has been started
        self.page.evaluate("(ms) => pass(ms)", duration_ms)

    def until(self, pattern):
        """Then waits as a person would, so that the next `ok` is no double tap."""
        self.wait(0)
        said = self.page.evaluate(_UNTIL, [pattern, _LONGEST_WAIT_MS])
        assert re.search(pattern, said), said
        self.page.evaluate("(ms) => pass(ms)", _DOUBLE_TAP_MS)
        return re.search(pattern, self.caption)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            if self.touch:
                self.button(name).tap()
            elif name in COLOURS:
                self.page.keyboard.press(str(COLOURS.index(name)))
            else:
                self.page.keyboard.press(KEYS.get(name, "Arrow" + name.title()))

    def hold(self, name, pattern):
        """The finger or key stays down until that has been said."""
        if self.touch:
            box = self.button(name).bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            session = self.page.context.new_cdp_session(self.page)
            session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
            self.until(pattern)
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.keyboard.down(KEYS[name])
            self.until(pattern)
            self.page.keyboard.up(KEYS[name])

    def type(self, line, pattern):
        field = self.page.get_by_label("Console", exact=True)
        field.fill(line)
        field.press("Enter")
        found = self.until(pattern)
        field.blur()
        return found

    def choose(self, place, pattern):
        self.hold("back", "Home: ")
        self.press(*["right"] * place, "ok")
        return self.until(pattern)

    def guess(self, code, pattern):
        self.press(*(COLOURS[int(peg)] for peg in code), "ok")
        return self.until(pattern)

    def rows(self, text):
        found = re.findall(ROW, text)
        return [(tuple(map(int, code)), (int(one), int(other))) for code, one, other in found]

    def win(self):
        codes = all_codes(4, 6)
        while True:
            code = "".join(map(str, codes[len(codes) // 27]))
            if self.guess(code, f"{code}: .*Guess|Solved")[0] == "Solved":
                return
            codes = fitting(codes, self.rows(self.caption))

    def give_clues(self, secret):
        turn = 1
        while guess := self.until(rf"Solved|My guess {turn} of 10 is (\d+)")[1]:
            exact, misplaced = score(guess, secret)
            self.press(*["up"] * exact, *["right"] * misplaced, "ok")
            turn += 1

    def pick(self, build, **extras):
        self.button("Builds").click()
        self.page.check(f'[value="{build}"]')
        for name, fitted in extras.items():
            self.page.set_checked(f"[name={name}]", fitted)
        self.button("Play").click()

    def download(self, name, folder):
        with self.page.expect_download() as started:
            self.button(name).click()
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def labels(self):
        return self.page.locator(".led").evaluate_all(
            "all => all.map(e => e.dataset.label).join('')"
        )
