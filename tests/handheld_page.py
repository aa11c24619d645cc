"""A player of the web page, by keyboard or by touch.

The page's clock stands still unless the player waits, so no test depends on the machine's speed.
"""

import contextlib
import functools
import http.server
import re
import threading
from pathlib import Path

from picomind_tools.web.integrity import integrity
from reference import COLOUR_NAMES, all_codes, fitting, score

PHONE = {"width": 390, "height": 720}
DESKTOP = {"width": 1280, "height": 720}
KEYS = {"ok": "Enter", "back": "Escape"}
GAME = "?id=6RZVM-RFMY3"
SECRET = "2110"

_ROW = r", ([a-z ]+): (\d) in place, (\d) misplaced"
_LONGEST_WAIT_MS = 30_000  # of the page's time
_DOUBLE_TAP_MS = 725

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
        now += event.data[2] ? end - now : (timer?.ms ?? end - now);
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
    this.addEventListener("message", ({ data }) => data.state && (window.state = data.state));
    if (window.pass) return; // this one makes a file
    window.pass = (ms, inOneLeap) => new Promise((passed) => {
      const listener = ({ data }) => {
        if (!data.passed) return;
        this.removeEventListener("message", listener);
        passed();
      };
      this.addEventListener("message", listener);
      this.postMessage(["pass", ms, inOneLeap]);
    });
  }
};
"""
_SAME_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(20);"
_COMMAND = """(line) => {
  document.getElementById("line").value = line;
  document.getElementById("command").requestSubmit();
}"""
_WAIT = """async (ms) => {
  while (!window.state) await new Promise((later) => setTimeout(later, 10));
  await pass(ms);
}"""
# It ends by waiting as a person would, so that the next `ok` is no double tap.
UNTIL = f"""async (pattern) => {{
  const said = () => `${{state.screen}}: ${{state.caption}}`.replace(/[[\\]]/g, "");
  const done = () => !state.answering && new RegExp(pattern).test(said());
  let waited = 0;
  do await ({_WAIT})(100);
  while (!done() && (waited += 100) < {_LONGEST_WAIT_MS});
  await pass({_DOUBLE_TAP_MS});
  return said();
}}"""


class _Server(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        if self.server.trouble(self):
            return
        if path.name not in (*self.server.heads, "offline.js"):
            super().do_GET()
            return
        data = self.server.heads.get(path.name, b"") + path.read_bytes()
        if path.name == "offline.js":  # which knows the hash of each file
            for name, head in self.server.heads.items():
                plain = path.with_name(name).read_bytes()
                data = data.replace(integrity(plain).encode(), integrity(head + plain).encode())
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """A plain file server, on loopback.

    Its `heads` go before the scripts that they name. Its `trouble` sees each request first, and
    returns whether it has dealt with it.
    """
    handler = functools.partial(_Server, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.heads = {"worker.js": _WORKERS_CLOCK}
        server.trouble = lambda request: False
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


def digits(names):
    return "".join(str(COLOUR_NAMES.index(name)) for name in names.split())


class HandheldPage:
    def __init__(self, context, address, touch=False, starts=True):
        self.page = context.new_page()
        self.touch = touch
        self.page.add_init_script(STEPPED_CLOCK + _SAME_SEED)
        self.page.goto(address)
        if starts:
            self._arrive(".")

    def _arrive(self, pattern):
        for _ in ("the device starts", "it reads any link"):
            self.wait(0)
        if self.page.is_visible("#rules"):  # with which a link greets a beginner
            self.page.keyboard.press("Escape")
        return self.until(pattern)

    @property
    def caption(self):
        """What the device says, whichever view is open."""
        return self.page.evaluate("state.caption")

    @property
    def advice(self):
        return self.text("#told p")

    @property
    def screen(self):
        return self.page.get_attribute("body", "data-screen")

    @property
    def notice(self):
        return self.page.locator("#notice")

    @property
    def field(self):
        return self.page.locator("#word")

    def text(self, selector):
        """Only what is drawn."""
        assert self.page.is_visible(selector), selector
        return self.page.inner_text(selector).replace("\N{NO-BREAK SPACE}", " ")

    def wait(self, duration_ms):
        self.page.evaluate(_WAIT, duration_ms)

    def until(self, pattern):
        """In the screen's name and the caption, once the device has given its answer."""
        said = self.page.evaluate(UNTIL, pattern)
        found = re.search(pattern, said)
        assert found, said
        return found

    def reload(self, pattern):
        self.page.reload()
        return self.until(pattern)

    def follow(self, query, pattern="."):
        self.page.goto(self.page.url + query)
        return self._arrive(pattern)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, target):
        """A button by its name, or anything by its locator."""
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        (target.tap if self.touch else target.click)()

    def menu(self, name):
        self.page.click("#more")
        self.button(name).click()

    def play(self, *names):
        """In the Play view: colours, `exact`, `misplaced` and `ok`."""
        for name in names:
            target = self.page.locator("#confirm" if name == "ok" else f"[data-tap='{name}']")
            if self.touch:
                target.tap(force=True)
            else:
                self.page.keyboard.press(
                    "Enter" if name == "ok" else target.get_attribute("data-key")
                )
            self.wait(0)

    def switch(self):
        """To the other view."""
        self.tap(self.page.locator("#view"))
        self.wait(100)

    def press(self, *names):
        """In the Handheld view."""
        for name in names:
            if self.touch:
                self.page.tap(f"[data-button={name}]")
            else:
                self.page.keyboard.press(KEYS.get(name, "Arrow" + name.title()))
            self.wait(0)

    def hold(self, name, pattern):
        """The finger or key stays down until that has been said."""
        if self.touch:
            box = self.page.locator(f"[data-button={name}]").bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            session = self.page.context.new_cdp_session(self.page)
            session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
            self.until(pattern)
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.keyboard.down(KEYS[name])
            self.until(pattern)
            self.page.keyboard.up(KEYS[name])

    def type(self, line, pattern="."):
        """A command, with the console left closed."""
        self.page.evaluate(_COMMAND, line)
        return self.until(pattern)

    def begin(self):
        """Closes the screens that explain a new game."""
        while self.screen in ("intro", "chapter"):
            self.play("ok")
            self.until(".")

    def home(self):
        self.tap(self.page.locator("#home"))
        self.until("^home")

    def choose(self, name, pattern="."):
        """From Home."""
        self.home()
        self.tap(re.compile(f"^{name}", re.IGNORECASE))
        self.until(".")
        self.begin()
        return self.until(pattern)

    def agree(self, pattern="."):
        self.tap(self.page.locator("#yes"))
        self.page.wait_for_function("() => new Promise((later) => setTimeout(later, 20, true))")
        return self.until(pattern)

    def guess(self, code, pattern):
        self.play(*(COLOUR_NAMES[int(peg)] for peg in code), "ok")
        return self.until(pattern)

    def spoken_rows(self):
        return self.page.locator(".played").evaluate_all("all => all.map((row) => row.ariaLabel)")

    def rows(self):
        return rows_in(self.spoken_rows())

    def draft(self):
        """The initial of each peg, and a dot for a hole."""
        letters = "all => all.map((peg) => peg.dataset.letter || peg.textContent || '.').join('')"
        return self.page.locator(".draft .peg").evaluate_all(letters)

    def win(self, codes=None):
        codes = codes or all_codes(4, 6)
        while self.screen != "ending":
            codes = fitting(codes, self.rows())
            self.guess(codes[len(codes) // 27], ".")

    def give_clues(self, secret):
        while self.screen == "clue":
            exact, misplaced = score(
                ["RGBYMC".index(peg) for peg in self.draft()], list(map(int, secret))
            )
            self.play(*["exact"] * exact, *["misplaced"] * misplaced, "ok")
            self.until(".")

    def _open_kits(self, opener, build, extras):
        if self.page.is_hidden("#handheld"):
            self.switch()
        self.page.click(opener)
        self.page.check(f'[value="{build}"]')
        for name, fitted in extras.items():
            self.page.set_checked(f"[name={name}]", fitted)

    def pick(self, build, **extras):
        """It ends in the Handheld view."""
        self._open_kits("#pick", build, extras)
        self.page.click("#gift .primary")
        self.until(".")

    def give(self, build, *values, **extras):
        """To the last step of a gift. `values` are those to tick, or their names, in the second."""
        self._open_kits("#give", build, extras)
        self.page.click("#gift .primary")
        for value in values:
            self.page.check(f"#gift :is([value={value}], [name={value}])")
        self.page.click("#gift .primary")
        return self.page

    def download(self, name, folder):
        """With a button of the dialog that is open, or else of the menu."""
        with self.page.expect_download() as started:
            (self.tap if self.page.locator("dialog[open]").count() else self.menu)(name)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def labels(self):
        """Of the LEDs, in the Handheld view."""
        return self.page.locator(".led").evaluate_all(
            "all => all.map(e => e.dataset.label).join('')"
        )


def rows_in(spoken):
    found = (re.search(_ROW, row).groups() for row in spoken)
    return [(tuple(map(int, digits(code))), (int(one), int(other))) for code, one, other in found]


def is_in_sight(page, selector):
    """Whether there is any such element, and the top and bottom of each can be seen."""
    seen = """all => all.length > 0 && all.every((it) => {
      const { left, width, top, bottom } = it.getBoundingClientRect();
      const shows = (y) => it.contains(document.elementFromPoint(left + width / 2, y));
      return shows(top + 2) && shows(bottom - 2);
    })"""
    return page.locator(selector).evaluate_all(seen)
