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
    window.answering = true;
    this.addEventListener("message", ({ data }) => data.view && (answering = data.view.answering));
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
_WAIT = """async (ms) => {
  while (!document.querySelector(".led")) await new Promise((later) => setTimeout(later, 10));
  await pass(ms);
}"""
# It ends by waiting as a person would, so that the next `ok` is no double tap.
UNTIL = f"""async (pattern) => {{
  const words = (id) => document.getElementById(id).textContent;
  const said = () => `${{words("title")}}: ${{words("caption")}}`.replace(/[[\\]]/g, "");
  const done = () => !window.answering && new RegExp(pattern).test(said());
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
        return self.page.get_by_role("status").text_content()

    @property
    def screen(self):
        return self.page.get_attribute("body", "data-screen")

    @property
    def notice(self):
        return self.page.locator("#notice")

    @property
    def field(self):
        return self.page.locator("#line")

    def text(self, selector):
        """Only what is drawn."""
        assert self.page.is_visible(selector), selector
        return self.page.inner_text(selector).replace("\N{NO-BREAK SPACE}", " ")

    def wait(self, duration_ms):
        self.page.evaluate(_WAIT, duration_ms)

    def until(self, pattern):
        """In the title and the caption, once the device has given its answer."""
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

    def _key(self, name):
        return self.page.locator(f"#case :is([data-button={name}], [data-touch={name}]):visible")

    def press(self, *names):
        for name in names:
            if self.touch:
                self._key(name).first.tap()
            elif name in COLOUR_NAMES:
                self.page.keyboard.press(str(COLOUR_NAMES.index(name)))
            else:
                self.page.keyboard.press(KEYS.get(name, "Arrow" + name.title()))
            self.wait(0)

    def hold(self, name, pattern):
        """The finger or key stays down until that has been said."""
        if self.touch:
            self._key(name).scroll_into_view_if_needed()
            box = self._key(name).bounding_box()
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
        """Opens the console, if there is no field."""
        if self.field.is_hidden():
            self.page.click("#more")
            self.page.click("#typing")
        self.field.fill(line)
        self.field.press("Enter")
        found = self.until(pattern)
        self.field.blur()
        return found

    def begin(self):
        """Closes the screens that explain a new game."""
        while self.screen in ("intro", "chapter"):
            self.press("ok")
            self.until(".")

    def choose(self, name, pattern="."):
        """From Home: by a tap on the list, or with the arrows."""
        if self.screen != "home":
            self.hold("back", "^Home")
        if self.touch:
            self.tap(re.compile(f"^{name}", re.IGNORECASE))
        else:
            while not self.caption.startswith(f"Home: {name} "):
                self.press("right")
                self.until("^Home")
            self.press("ok")
        self.until(".")
        self.begin()
        return self.until(pattern)

    def guess(self, code, pattern):
        self.press(*(COLOUR_NAMES[int(peg)] for peg in code), "ok")
        return self.until(pattern)

    def spoken_rows(self):
        """The earliest first."""
        rows = self.page.locator("#rows li > *")
        return rows.evaluate_all("all => all.map((row) => row.ariaLabel).reverse()")

    def rows(self):
        return rows_in(self.spoken_rows())

    def win(self, codes=None):
        codes = codes or all_codes(4, 6)
        while self.screen != "ending":
            codes = fitting(codes, self.rows())
            self.guess(codes[len(codes) // 27], ".")

    def give_clues(self, secret):
        while self.screen == "clue":
            exact, misplaced = score(digits(self.until(r"My guess .*? is ([a-z ]+)")[1]), secret)
            if self.touch:
                self.press(*["exact"] * exact, *["misplaced"] * misplaced, "ok")
            else:
                self.press(*["up"] * exact, *["right"] * misplaced, "ok")
            self.until(".")

    def pick(self, build, **extras):
        self.menu("Builds")
        self.page.check(f'[value="{build}"]')
        for name, fitted in extras.items():
            self.page.set_checked(f"[name={name}]", fitted)
        self.button("Play").click()
        self.until(".")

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
        return self.page.locator(".led").evaluate_all(
            "all => all.map(e => e.dataset.label).join('')"
        )


def rows_in(spoken):
    found = (re.search(_ROW, row).groups() for row in spoken)
    return [(tuple(map(int, digits(code))), (int(one), int(other))) for code, one, other in found]
