import json
import re
from pathlib import Path

import pytest

from handheld_page import HandheldPage
from picomind_sim._portable.job import Job
from picomind_sim._portable.script import parse_script, take_head
from reference import all_codes, fitting

FIXTURE = Path(__file__).parents[1] / "fixtures" / "browser-storage1.json"
STORED = sorted(FIXTURE.parent.glob("*/page-storage.json"))
either_way = pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])
PLAN = dict.fromkeys(("seed", "layout", "kit", "guided", "state", "setup", "puzzle"))
PLAN |= {"files": {}, "preferences": {}, "erase_ms": 0, "live": False, "lit": True, "resume": False}
FILMING = """
window.film = [];
window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({ data }) => data.lights && film.push(data.lights));
  }
};"""


@pytest.mark.parametrize(
    "touch",
    [pytest.param(False, id="keyboard", marks=pytest.mark.long), pytest.param(True, id="touch")],
)
def test_both_roles(visit, touch):
    handheld = visit(touch=touch)
    assert handheld.caption.startswith("Lesson")
    handheld.choose(1, "find my code")
    handheld.win()
    handheld.choose(2, "Think of a code")
    handheld.give_clues("2035")
    assert "I found your code, 2035" in handheld.caption


@either_way
@pytest.mark.long
def test_a_level_and_a_puzzle_and_the_stars_survive_a_reload(visit, touch):
    handheld = visit(touch=touch)
    handheld.choose(0, "Level 1, par")
    code = [0, 0, 0]
    while marks := handheld.guess(code, "".join(map(str, code)) + r": (.*?)\.|Solved")[1]:
        code = [peg + (mark != "exact") for peg, mark in zip(code, marks.split(), strict=True)]
    assert "3 stars" in handheld.caption
    handheld.choose(3, "grade 1")
    handheld.press("ok")
    handheld.until("one code fits")
    [answer] = fitting(all_codes(4, 6), handheld.rows(handheld.caption))
    handheld.guess(answer, "Solved")
    handheld.page.reload()
    handheld.until("Solved")
    assert handheld.choose(7, "Record: stars 3")


@pytest.mark.long
def test_a_peg_can_be_touched_and_a_keypad_has_real_keys(visit):
    handheld = visit(touch=True)
    handheld.type("new", "Guess 1")
    handheld.page.locator(".led").nth(2).tap()
    handheld.press("cyan")
    handheld.until(r"red red cyan \[red\]")
    handheld.pick("rgb-keypad")
    handheld.until("find my code")
    handheld.page.locator("#lights [data-button=yellow]").tap()
    assert handheld.until(r"yellow \[red\]")


@pytest.mark.parametrize(
    "after_ms", [300, *(pytest.param(ms, marks=pytest.mark.long) for ms in (0, 450))]
)
def test_taps_just_after_ok_wait_for_the_answer_as_keys_do(visit, after_ms):
    handheld = visit("?id=6RZVM-RFMY3", touch=True)
    handheld.press("ok")
    handheld.wait(after_ms)
    for name in ("green", "blue"):  # where the button is, whether or not it takes a tap
        box = handheld.button(name).bounding_box()
        handheld.page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    assert handheld.until(r"Guess 2 of 10: green blue \[red\] red")


@pytest.mark.long
def test_a_reload_in_mid_game_and_then_offline(visit, server):
    handheld = visit()
    handheld.type("new 6RZVM-RFMY3", "Guess 1")
    before = handheld.guess("0011", "0011.*Guess 2")[0]
    handheld.page.wait_for_function("() => navigator.serviceWorker.controller")
    server.shutdown()
    server.server_close()
    handheld.page.reload()
    assert handheld.until("0011.*Guess 2")[0] == before
    assert HandheldPage(handheld.page.context, handheld.page.url + "?id=6RZVM-RFMY3").until(
        "Guess 2"
    )


@pytest.mark.long
def test_a_second_tab_loses_nothing(visit):
    first = visit("?id=6RZVM-RFMY3")
    first.guess("0011", "Guess 2")
    second = HandheldPage(first.page.context, first.page.url)
    second.guess("1122", "Guess 3")
    first.until("Guess 3")
    first.guess("2233", "Guess 4")
    second.page.reload()
    assert second.until("2233.*Guess 4")


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })",
    ],
)
@pytest.mark.long
def test_blocked_or_full_storage_does_not_stop_play(visit, fault):
    handheld = visit("?id=6RZVM-RFMY3", before=fault, service_workers="block")
    assert "not saved" in handheld.notice.inner_text()
    handheld.guess("0011", "Guess 2")
    handheld.pick("stick")
    assert handheld.until("Guess 2")


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.parent.name)
def test_a_releases_stars_and_game_open(visit, path):
    handheld = visit(before=f"location.host && Object.assign(localStorage, {path.read_text()})")
    assert "Guess 3" in handheld.caption and len(handheld.labels()) == 64
    assert handheld.choose(7, "Record: stars 1")


def test_what_a_release_stored_opens(visit):
    handheld = visit(before=f"location.host && Object.assign(localStorage, {FIXTURE.read_text()})")
    assert "My guess 2" in handheld.caption and len(handheld.labels()) == 8


@pytest.mark.long
def test_a_link_opens_its_puzzle_and_a_bad_one_keeps_the_game(visit, cli):
    puzzle = cli("puzzle", "--seed", 3, "--json").json()
    handheld = visit(
        "?id=" + puzzle["id"].lower(), permissions=["clipboard-read", "clipboard-write"]
    )
    assert handheld.caption.startswith("Puzzle " + puzzle["id"])
    handheld.button("Copy link").click()
    handheld.notice.filter(has_text="Copied").wait_for()
    address = handheld.page.url
    assert (
        handheld.page.evaluate("navigator.clipboard.readText()") == f"{address}?id={puzzle['id']}"
    )
    for bad in ("<b>x</b>", "", "x%0Anew", "é" * 300, "00000-00000"):
        handheld.page.goto(f"{address}?id={bad}")
        handheld.notice.filter(has_text="is not a game's ID").wait_for()
        assert handheld.page.locator("#desk b").count() == 0
    handheld.page.reload()
    assert handheld.until("Puzzle " + puzzle["id"])


@pytest.mark.long
def test_the_console_plays_words_hides_a_secret_and_outlives_quit(visit):
    handheld = visit()
    handheld.type("set game words-5", "5 letters")
    handheld.type("tarot", "tarot: .*Guess 2")
    assert handheld.labels().startswith("TAROT") and handheld.page.locator(".labelled").count()
    handheld.page.keyboard.type("month\n")
    handheld.until("month: .*Guess 3")
    handheld.type("quit", ".")
    handheld.type("set mode two-player", "[Hh]ide")
    assert handheld.page.get_attribute("#line", "type") == "password"
    handheld.type("zebra", "Player")
    assert "zebra" not in handheld.page.inner_text("body")


@pytest.mark.long
def test_a_bad_link_keeps_the_lesson_and_home_works_after_tab(visit):
    handheld = visit("?id=oops")
    handheld.page.reload()
    handheld.until("Lesson")
    handheld.button("Home").press("Enter")
    handheld.until("Home")
    handheld.press("right", "ok")
    assert handheld.until("find my code")


@pytest.mark.long
def test_on_a_phone_a_long_answer_shows_until_it_is_tapped(visit):
    handheld = visit("?id=6RZVM-RFMY3.", touch=True)
    handheld.notice.filter(has_text="White is").tap()
    field, log = handheld.page.locator("#line"), handheld.page.locator("#log")
    field.fill("help")
    field.press("Enter")
    log.tap()
    assert log.is_hidden() and not handheld.notice.inner_text()


def film_on_cpython(script):
    events = []
    steps = parse_script(script)
    job = Job(events.append)
    job.answer(["launch", take_head(steps, PLAN), True])
    for _, verb, argument in steps:
        job.answer([verb, argument])
    assert all(event[1] == 0 for event in events if event[0] == "done")
    return [event[1] for event in events if event[0] == "frame"]


@pytest.mark.long
def test_the_downloaded_script_gives_the_same_frames_on_cpython(visit, cli, tmp_path):
    handheld = visit("?id=6RZVM-RFMY3", before=FILMING)
    handheld.guess("0011", "Guess 2")
    handheld.page.reload()
    handheld.until("Guess 2")
    handheld.press("up", "right", "down", "ok")
    handheld.until("Guess 3")
    handheld.type("what # is this", "Sorry")
    handheld.hold("ok", "Hint")
    handheld.choose(2, "Leave")
    handheld.press("ok")
    handheld.until("My guess 1")
    seen = handheld.page.evaluate("film")
    script = handheld.download("Download script", tmp_path)
    frames = film_on_cpython(script.read_text())
    assert len(seen) > 30
    for lights in seen:
        assert lights["leds"] == [frame[1] for frame in frames if frame[0] <= lights["at_ms"]][-1]
    assert cli("run", script, "--json").json()["caption"] == handheld.caption


def test_one_script_gives_the_same_frames_on_both(visit):
    script = "seed 5\nsetting kit = rgb-keypad\nsetting display = sh1106\nsetting guided = yes\n"
    script += "hold back\npress ok\nwait 4000\nguess 012\nhold ok\ntype set game super\ntype hint"
    steps = parse_script(script)
    requests = [["launch", take_head(steps, PLAN), True], *([*step[1:]] for step in steps)]
    source = f"""
import json
from picomind_sim._portable.job import Job
events = []
job = Job(events.append)
for request in {requests!r}:
    job.answer(request)
film = json.dumps([event[1] for event in events if event[0] == "frame"])
"""
    play = """async (source) => {
      const python = await (await import("./python.js")).loadPython();
      python.runPython(source);
      return python.globals.get("film");
    }"""
    assert json.loads(visit().page.evaluate(play, source)) == film_on_cpython(script)


@pytest.mark.long
def test_it_is_silent_until_sound_is_turned_on(visit):
    counting = "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
    handheld = visit("?id=6RZVM-RFMY3", before=counting + "OscillatorNode.prototype.stop = () => 0")
    handheld.guess("0011", "Guess 2")
    handheld.wait(1000)
    assert handheld.page.evaluate("notes") == 0
    handheld.button("Sound").click()
    handheld.press("up")
    handheld.wait(500)
    assert handheld.page.evaluate("notes") > 0


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.long
def test_with_reduced_motion_the_cursor_does_not_pulse(visit, motion):
    handheld = visit("?id=6RZVM-RFMY3", reduced_motion=motion)
    reds = []
    for _ in range(24):
        reds.append(int(re.search(r"rgb\((\d+)", handheld.page.get_attribute(".led", "style"))[1]))
        handheld.wait(100)
    assert (reds == sorted(reds)) == (motion == "reduce")


@pytest.mark.long
def test_with_its_own_clock_a_held_key_leads_home(visit):
    page = visit().page.context.new_page()
    page.goto(page.context.pages[0].url)
    status = page.get_by_role("status")
    status.filter(has_text="Lesson").wait_for()
    page.keyboard.down("Escape")
    status.filter(has_text="Home").wait_for()
    assert page.evaluate("window.pass") is None
