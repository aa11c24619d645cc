"""The Handheld view: the device with its real buttons and lights."""

import json
import re

import pytest

from handheld_page import GAME
from picomind_sim.colours import MARKS, label
from picomind_sim.script.job import Job
from picomind_sim.script.steps import parse_script, take_head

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


@pytest.mark.long
@pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])
def test_its_buttons_are_pressed_and_held_and_both_views_show_one_game(visit, touch):
    handheld = visit(GAME, touch=touch)
    handheld.play("green")
    handheld.wait(50)
    before = handheld.stored()["picomind 1 files /some/path/"]
    handheld.switch()
    assert handheld.labels().startswith("GRRR") and handheld.page.is_hidden("#play")
    assert handheld.stored()["picomind 1 files /some/path/"] == before
    handheld.press("up", "ok")
    handheld.until("green green red red: .* Guess 2")
    assert handheld.text("#caption") == handheld.caption
    handheld.hold("ok", "Try")
    handheld.hold("back", "^home")
    handheld.reload("^home")
    handheld.press("back")
    handheld.switch()
    assert len(handheld.rows()) == 1 and "." not in handheld.draft()


@pytest.mark.long
def test_the_cost_of_holding_ok_is_told_first(visit):
    handheld = visit()
    handheld.switch()
    handheld.type("new", "Guess 1")
    assert "hint (not counted for your streak)" in handheld.text("#keys")
    handheld.type("set level 2", "Level 2")
    assert "hint (-1 star)" in handheld.text("#keys")


@pytest.mark.long
def test_a_keypad_has_real_keys_and_its_lights_can_have_letters(visit):
    handheld = visit(GAME, touch=True)
    handheld.pick("rgb-keypad")
    handheld.press("yellow", "ok")
    handheld.until("yellow red red red: .* Guess 2")
    handheld.menu("Letters on the lights")
    letter = "led => getComputedStyle(led, '::after').content[1]"
    assert handheld.page.locator(".led").first.evaluate(letter) == "Y"
    assert not any(label(mark).isalnum() for mark in MARKS)


@pytest.mark.long
def test_a_screen_readers_tap_is_one_press(visit):
    handheld = visit(GAME, touch=True)
    handheld.switch()
    handheld.button("up").evaluate("""(button) => {
      for (const kind of ["pointerdown", "pointerup"]) {
        button.dispatchEvent(new PointerEvent(kind, { bubbles: true, width: 0, height: 0 }));
      }
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }""")
    handheld.wait(500)
    assert handheld.until("green red red red")


@pytest.mark.long
def test_left_alone_its_time_stops_and_the_next_press_counts(visit):
    handheld = visit(GAME, touch=True)
    handheld.switch()
    handheld.wait(2000)
    handheld.page.evaluate("pass(300_000, true)")
    lights = handheld.page.inner_html("#lights")
    handheld.wait(300)
    assert handheld.page.inner_html("#lights") == lights
    handheld.press("up")
    assert handheld.until("green red red red")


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
    handheld.guess("1122", "Guess 3")
    handheld.switch()
    handheld.press("up", "right", "down", "ok")
    handheld.until("Guess 4")
    handheld.type("what # is this", "Sorry")
    handheld.hold("ok", "Try")
    handheld.wait(3000)
    handheld.type("set mode pico-guesses", "Leave")
    handheld.press("ok")
    handheld.until("My guess 1")
    seen = handheld.page.evaluate("film")
    script = handheld.download("Download script", tmp_path)
    frames = film_on_cpython(script.read_text("utf-8"))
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
    handheld.play("green")
    handheld.wait(500)
    assert handheld.page.evaluate("notes") > 0
    handheld.page.evaluate("audio.state = 'interrupted'")
    handheld.play("green")
    assert handheld.page.evaluate("audio.state") == "running"


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.long
def test_with_reduced_motion_the_cursor_does_not_pulse(visit, motion):
    handheld = visit(GAME, reduced_motion=motion)
    handheld.switch()
    reds = []
    for _ in range(24):
        reds.append(int(re.search(r"rgb\((\d+)", handheld.page.get_attribute(".led", "style"))[1]))
        handheld.wait(100)
    assert (reds == sorted(reds)) == (motion == "reduce")


@pytest.mark.long
def test_with_its_own_clock_a_held_key_leads_home(visit):
    page = visit().page.context.new_page()
    page.goto(page.context.pages[0].url)
    page.wait_for_selector("[data-screen=lesson]")
    page.click("#view")
    status = page.locator("#caption")
    status.wait_for()
    page.keyboard.down("Escape")
    status.filter(has_text="Home").wait_for()
    assert page.evaluate("window.pass") is None
