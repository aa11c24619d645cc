"""A player of the web page, by keyboard or by touch."""

import contextlib
import functools
import http.server
import re
import threading

from reference import all_codes, fitting, score

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 720}
COLOURS = ("red", "green", "blue", "yellow", "magenta", "cyan")
KEYS = {"ok": "Enter", "back": "Escape"}
ROW = r"(\d+): (\d) exact, (\d) misplaced"


class _Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """A plain file server, on loopback."""
    handler = functools.partial(_Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


class HandheldPage:
    def __init__(self, context, address, touch=False):
        self.page = context.new_page()
        self.touch = touch
        self.page.goto(address)
        self.until(r"\?|Lesson|Solved")

    @property
    def caption(self):
        return self.page.get_by_role("status").inner_text()

    @property
    def notice(self):
        return self.page.locator("#notice")

    def until(self, pattern):
        """Then waits as a person would, so that the next `ok` is no double tap."""
        self.page.get_by_role("status").filter(has_text=re.compile(pattern)).wait_for()
        self.page.wait_for_timeout(260)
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
