import json
import re

import pytest

from handheld_page import GAME
from picomind_sim.script.job import Job
from picomind_sim.script.steps import parse_script, take_head
from reference import all_codes, fitting

either_way = pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])
PLAN = dict.fromkeys(("seed", "layout", "kit", "guided", "settings", "state", "setup", "puzzle"))
PLAN |= {"files": {}, "preferences": {}, "erase_ms": 0, "live": False, "lit": True}
FILMING = """
window.film = [];
window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({ data }) => data.lights && film.push(data.lights));
  }
};"""
LISTENING = """
window.notes = 0;
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};
window.AudioContext = class extends AudioContext {
  state = "running";
  constructor() { window.audio = super(); }
  async resume() { this.state = "running"; }
};"""


@pytest.mark.parametrize(
    "touch",
    [pytest.param(False, id="keyboard", marks=pytest.mark.long), pytest.param(True, id="touch")],
)
def test_both_roles(visit, touch):
    handheld = visit(touch=touch)
    assert handheld.screen == "lesson"
    handheld.choose("classic", "Find my secret code")
    handheld.win()
    assert "You found it" in handheld.caption
    handheld.choose("it guesses", "My guess 1")
    handheld.give_clues("2035")
    assert re.search("I found your code .*: blue red yellow cyan", handheld.caption)


@either_way
@pytest.mark.long
def test_a_level_and_a_puzzle_and_the_stars_survive_a_reload(visit, touch):
    handheld = visit(touch=touch)
    handheld.choose("levels", "Level 1. Find it")
    code = [0, 0, 0]
    while handheld.guess(code, "Guess|You found")[0] == "Guess":
        marks = handheld.spoken_rows()[-1].split(": ")[1].split(", ")
        code = [peg + (mark != "in place") for peg, mark in zip(code, marks, strict=True)]
    assert "3 stars" in handheld.caption
    handheld.choose("puzzle", "grade 1")
    handheld.press("ok")
    handheld.until("Get ready")
    handheld.begin()
    [answer] = fitting(all_codes(4, 6), handheld.rows())
    handheld.guess(answer, "Solved")
    handheld.reload("Solved")
    handheld.choose("record", "stars 3")
    handheld.choose("levels", "Level 2")
    assert handheld.button("Level 1: 3 of 3 stars.").inner_text().split() == ["1", "★★★"]
    assert (
        handheld.page.locator("#list button").count()
        == 2
        < handheld.page.locator(".closed").count()
    )
    handheld.tap("Level 1: 3 of 3 stars.")
    handheld.until("Get ready")
    handheld.begin()
    assert "Level 1." in handheld.caption


@pytest.mark.long
def test_a_peg_can_be_touched_and_a_keypad_has_real_keys(visit):
    handheld = visit(GAME, touch=True)
    handheld.page.locator(".led").nth(2).tap()
    handheld.press("cyan")
    handheld.until("red red cyan red")
    handheld.tap("Peg 2: red")
    handheld.press("blue")
    handheld.until("red blue cyan red")
    handheld.pick("rgb-keypad")
    handheld.until("Find my secret code")
    handheld.page.locator("#lights [data-button=yellow]").tap()
    handheld.until("yellow red red red")
    handheld.press("ok")
    handheld.until("Guess 2")
    handheld.tap(re.compile("^Hint"))
    handheld.until("Try")
    handheld.choose("it guesses", "Leave")
    handheld.press("ok")
    handheld.until("Get ready")
    handheld.begin()
    handheld.give_clues("2035")
    assert "I found your code" in handheld.caption


@pytest.mark.parametrize(
    "after_ms", [300, *(pytest.param(ms, marks=pytest.mark.long) for ms in (0, 450))]
)
def test_taps_just_after_ok_wait_for_the_answer_as_keys_do(visit, after_ms):
    handheld = visit(GAME, touch=True)
    handheld.press("ok")
    handheld.wait(after_ms)
    for name in ("green", "blue"):  # where the button is, whether or not it takes a tap
        box = handheld.button(name).bounding_box()
        handheld.page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    assert handheld.until("Guess 2 of 10: green blue red red")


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
    handheld = visit(GAME, before=FILMING)
    handheld.guess("0011", "Guess 2")
    handheld.reload("Guess 2")
    handheld.press("up", "right", "down", "ok")
    handheld.until("Guess 3")
    handheld.type("what # is this", ".")
    assert "Sorry" in handheld.text("#log")
    handheld.hold("ok", "Try")
    handheld.wait(3000)
    handheld.choose("it guesses", "Leave")
    handheld.press("ok")
    handheld.until("Get ready")
    handheld.begin()
    handheld.until("My guess 1")
    seen = handheld.page.evaluate("film")
    script = handheld.download("Download script", tmp_path)
    frames = film_on_cpython(script.read_text("utf-8"))
    assert len(seen) > 30
    for lights in seen:
        assert lights["leds"] == [frame[1] for frame in frames if frame[0] <= lights["at_ms"]][-1]
    caption = cli("run", script, "--json").json()["caption"]
    assert "My guess 1" in caption and caption.endswith(handheld.caption)


def test_one_script_gives_the_same_frames_on_both(visit):
    script = "seed 5\nsetting kit = rgb-keypad\nsetting display = sh1106\nsetting guided = yes\n"
    script += "hold back\npress ok\nwait 4000\nguess 012\nhold ok\ntype set game super\ntype hint"
    steps = parse_script(script)
    requests = [["launch", take_head(steps, PLAN), True], *([*step[1:]] for step in steps)]
    source = f"""
import json
from picomind_sim.script.job import Job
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
def test_it_is_silent_until_sound_is_turned_on_and_goes_on_after_a_call(visit):
    handheld = visit(GAME, before=LISTENING)
    handheld.guess("0011", "Guess 2")
    handheld.wait(1000)
    assert handheld.page.evaluate("notes") == 0
    handheld.menu("Sound")
    handheld.press("up")
    handheld.wait(500)
    assert handheld.page.evaluate("notes") > 0
    handheld.page.evaluate("audio.state = 'interrupted'")
    handheld.press("up")
    assert handheld.page.evaluate("audio.state") == "running"


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.long
def test_with_reduced_motion_the_cursor_does_not_pulse(visit, motion):
    handheld = visit(GAME, reduced_motion=motion)
    reds = []
    for _ in range(24):
        reds.append(int(re.search(r"rgb\((\d+)", handheld.page.get_attribute(".led", "style"))[1]))
        handheld.wait(100)
    assert (reds == sorted(reds)) == (motion == "reduce")


@pytest.mark.long
def test_with_its_own_clock_a_held_key_leads_home(visit):
    page = visit().page.context.new_page()
    page.goto(page.context.pages[0].url)
    status = page.locator("#title")
    status.filter(has_text="Lesson").wait_for()
    page.keyboard.down("Escape")
    status.filter(has_text="Home").wait_for()
    assert page.evaluate("window.pass") is None
