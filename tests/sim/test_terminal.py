import asyncio
import os
import select
import subprocess
import sys
import time

import pytest
from textual import events

from builds import built
from lights import started
from picomind_sim.terminal.leds import draw_leds
from picomind_sim.terminal.window import Window


def drive(simulator, script):
    """Runs `script(pilot, settle)` against the window, at 80x24."""

    async def run():
        app = Window(simulator, labelled=False)
        async with app.run_test(size=(80, 24)) as pilot:

            async def settle():
                await pilot.pause()
                while not app.live.idle():
                    app.live._last -= 0.1
                    app._advance()
                app._advance()

            await script(pilot, settle)
        app._advance()  # as its timer may, while it shuts down

    asyncio.run(run())


def test_keys_mouse_and_typing_all_play():
    simulator = started(secret="1200")

    async def script(pilot, settle):
        await pilot.press("up", "enter")
        await settle()
        await pilot.press(*"0123", "enter")
        await settle()
        await pilot.press("escape", "t", *"/[b]x", "enter")
        await settle()
        assert "[b]x" in str(pilot.app.query_one("#caption").content)
        await pilot.press(*"gbrg", "enter")
        await settle()
        for button in ("left", "down", "ok"):
            await pilot.click("#" + button)
        await settle()

    drive(simulator, script)
    assert [row["guess"] for row in simulator.history] == ["1000", "0123", "1201", "1200"]


def test_the_field_stays_open_so_that_letters_are_not_taken_for_keys():
    simulator = started(secret="5555")

    async def script(pilot, settle):
        await pilot.press("tab", *"0011", "enter", *"hint", "enter")
        await settle()

    drive(simulator, script)
    assert simulator.caption.startswith("Try") and len(simulator.history) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")
def test_the_console_keeps_lines_that_are_pasted_across_its_hidden_prompt():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "picomind_tools", "console", "--seed", "1"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            shown = b""
            for awaited, typed in (
                (b"> ", b"set mode two-player\n2035\n2035\nok\n"),
                (b"Player 1, make", b""),
                (b"(hidden) > ", b"4152\n"),
                (b"Player 2, find", b""),
            ):
                while awaited not in shown:
                    assert select.select([ours], [], [], 120)[0], shown
                    shown += os.read(ours, 65536)
                shown = shown.partition(awaited)[2] if awaited != b"Player 2, find" else shown
                os.write(ours, typed)
            assert b"4152" not in shown
        finally:
            process.kill()


def test_everything_fits_80_by_24():
    async def script(pilot, settle):
        await settle()
        await pilot.pause()
        for name in ("leds", "caption", "controls", "line", "ok", "back", "left", "up"):
            region = pilot.app.query_one("#" + name).region
            assert region.area and pilot.app.screen.region.contains_region(region)
        assert pilot.app.query_one("#case").max_scroll_y == 0

    drive(started(), script)


def test_without_colour_the_pegs_are_labelled():
    simulator = started(layout="stick", secret="1203")
    simulator.guess("0123")
    text = draw_leds(simulator, labelled=False, coloured=False)
    assert text.plain.split() == ["[R]", "G", "B", "Y", "✓", "↔", "↔", "↔"]
    assert not text.spans
    assert "G" not in draw_leds(simulator, labelled=False, coloured=True).plain


def test_no_color_is_honoured(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def script(pilot, settle):
        await settle()
        assert "[R]" in str(pilot.app.query_one("#leds").content)

    drive(started(), script)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")
def test_play_ends_when_its_terminal_closes():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "picomind_tools", "play"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            os.close(theirs)
            shown = b""
            deadline = time.monotonic() + 60
            while b"Lesson" not in shown:
                assert select.select([ours], [], [], 60)[0] and time.monotonic() < deadline
                shown += os.read(ours, 65536)
            os.close(ours)
            assert process.wait(60) == 1
        finally:
            process.kill()


def burst(pilot, *keys):
    """All at once, as a paste or a fast typist gives them."""
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))


@pytest.mark.parametrize(
    ("keys", "guesses"),
    [
        ([*"0011", "enter", *"0022", "enter"], ["0011", "0022"]),
        (["up"] * 40 + ["enter"], ["4000"]),
        (["up", "enter", *"0123", "enter", "right", "up", "space"], ["1000", "0123", "0223"]),
        ([*"0019", "backspace", "left", "2", "enter"], ["0021"]),
        (
            ["t", *"set letters 5", "enter", *"tarot", "enter", *"qualm", "enter"],
            ["tarot", "qualm"],
        ),
        (["enter", "enter", "enter"], ["0000"]),
    ],
)
def test_keys_sent_at_once_act_in_order(keys, guesses):
    simulator = started(secret="5555")

    async def script(pilot, settle):
        burst(pilot, *keys)
        await settle()

    drive(simulator, script)
    assert [row["guess"] for row in simulator.history] == guesses


def test_pasted_lines_are_all_played_and_q_waits_for_them():
    simulator = started(secret="5555")

    async def script(pilot, settle):
        pilot.app.post_message(events.Paste("0011\r\nrrbb\n"))
        burst(pilot, "q")
        await settle()

    drive(simulator, script)
    simulator.reboot()
    assert [row["guess"] for row in simulator.history] == ["0011", "0022"]


def test_a_typed_secret_is_never_unmasked():
    async def script(pilot, settle):
        await pilot.press(*"2035", "escape")
        await settle()
        line = pilot.app.query_one("#line")
        assert (line.value, line.password) == ("2035", True)
        await pilot.press("enter")
        await settle()
        assert (line.value, line.password) == ("", False)

    drive(started("mode two-player"), script)


def test_a_typed_commands_answer_is_logged_in_the_middle_of_an_edit():
    async def script(pilot, settle):
        burst(pilot, "up", "up", "tab", *"record", "enter")
        await settle()
        await pilot.pause()
        log = "".join(line.text for line in pilot.app.query_one("#log").lines)
        assert "Unassisted" in log and "Assisted" in log and "[green]" not in log

    drive(started(), script)


def test_the_footer_names_every_other_key():
    async def script(pilot, settle):
        await settle()
        await pilot.pause()
        assert [each.key for each in pilot.app.query("FooterKey")] == list("hmtlq")

    drive(started(), script)


def test_the_keys_of_a_keypad_can_be_clicked_and_the_arrows_still_work():
    simulator = built("kit=rgb-keypad;display=ssd1306")

    async def script(pilot, settle):
        await settle()
        for column, row in ((2, 2), (3, 0), (1, 3)):  # blue, the last peg, magenta
            await pilot.click("#leds", offset=(8 * column + 3, 3 * row + 1))
        await pilot.press("right", "up")
        await settle()
        await pilot.click("#leds", offset=(27, 10))
        await settle()
        assert "Guess 2 of 10" in str(pilot.app.query_one("#display").content)
        assert pilot.app.query_one("#leds").region.bottom <= 23

    drive(simulator, script)
    assert simulator.history[0]["guess"] == "2104"


@pytest.mark.parametrize("layout", ["ring-12", "ring-24", "ring-60", "strip-144"])
def test_each_led_of_a_shape_has_a_place_of_its_own(layout):
    simulator = built("layout=" + layout)
    text = draw_leds(simulator, True, False).plain
    assert sum(map(text.count, "·R+")) == len(simulator.leds)
