"""Power-on, sleep and crashes."""

import pytest

from lights import lights, press, started
from picomind.board.setting_keys import BUTTONS
from picomind.game.game import Game
from picomind.ui.screens.guess import GuessScreen
from picomind_sim import Simulator


def brightest(simulator):
    return max(map(max, simulator.leds))


def test_it_dims_then_sleeps_and_the_waking_press_does_nothing_else():
    simulator = started(secret="5555")
    simulator.unplug()
    simulator.wait(59_000)
    assert (brightest(simulator), simulator._pico.light_sleeps) == (36, 0)
    simulator.wait(2000)
    assert brightest(simulator) == 9
    for button in ("up", "ok"):
        simulator.wait(1 << 31)
        assert brightest(simulator) == 0
        simulator.press(button)
        assert (brightest(simulator), lights(simulator)[0]) == (36, "R<R R R . . . .")
    assert simulator._pico.light_sleeps > 0


def test_a_usb_frame_number_from_an_earlier_sleep_is_not_taken_for_a_silent_port():
    simulator = started(secret="5555")
    usb = simulator._pico.usb
    simulator.wait(1 << 31)
    last_seen = usb._frame
    simulator.press("up")
    usb._frame = last_seen - 1  # it has wrapped meanwhile
    simulator.wait(1 << 31)
    assert (brightest(simulator), simulator._pico.light_sleeps) == (0, 0)


def boot_holding(button):
    simulator = Simulator(layout="stick")
    simulator._pico.set_button(BUTTONS.index(button), True)
    simulator._run(50)
    simulator.reboot()
    return simulator


def test_a_button_held_at_power_on_tests_every_led_and_button():
    simulator = boot_holding("up")
    for colour in ([36, 0, 0], [0, 36, 0], [0, 0, 36]):
        simulator._run(500)
        assert simulator.leds == [colour] * 8
        simulator._run(500)
    simulator._run(500)
    assert lights(simulator) == ["# # # . . . . ."]
    simulator._run(1500)
    press(simulator, "left ok")
    assert lights(simulator) == ["+ _,!*_,+ _,. ."]
    assert "press right, up (stuck down), down, back." in simulator.output
    press(simulator, "up up right down back")
    simulator.wait(1500)
    assert "passed" in simulator.output
    assert (simulator.outcome, lights(simulator)) == ("playing", ["R<R R R . . . ."])


def test_back_at_power_on_skips_the_game_unless_it_is_stuck():
    simulator = boot_holding("back")
    simulator.press("back")
    assert not simulator._device.running
    stuck = boot_holding("back")
    stuck.wait(30_000)
    stuck.guess("0011")
    assert len(stuck.history) == 1


def test_a_problem_in_the_settings_is_named_and_play_goes_on(tmp_path):
    (tmp_path / "picomind.ini").write_text("layuot = panel\n", "utf-8")
    simulator = started(state=tmp_path)
    assert (
        "picomind.ini, line 1: 'layuot' is not a setting; the nearest is layout" in simulator.output
    )


def forgiving():
    simulator = started(layout="stick", secret="5555")
    simulator.guess("0011")
    simulator._raises = False
    return simulator


def fail(*arguments):
    raise ZeroDivisionError("planted")


def test_a_crash_is_logged_shown_and_followed_by_the_same_game(monkeypatch):
    simulator = forgiving()
    with monkeypatch.context() as patch:
        patch.setattr(Game, "guess", fail)
        simulator.press("up")
        simulator.press("ok")
    assert lights(simulator) == ["# M*# M*# M*# M*"]
    assert (
        b"ZeroDivisionError: planted" in simulator._pico.flash.files.contents["picomind-crash.log"]
    )
    simulator.wait(2500)
    assert (len(simulator.history), simulator._device.crashes) == (1, 1)


def test_a_game_that_always_crashes_is_given_up(monkeypatch):
    simulator = forgiving()
    draw = GuessScreen.draw
    monkeypatch.setattr(
        GuessScreen, "draw", lambda view: fail() if view.session.game.history.turns else draw(view)
    )
    simulator.press("up")
    simulator.wait(20_000)
    assert (simulator.history, simulator.outcome, simulator._device.crashes) == ([], "playing", 2)


def test_firmware_that_always_crashes_waits_for_a_press_instead_of_looping(monkeypatch):
    simulator = forgiving()
    monkeypatch.setattr(GuessScreen, "draw", fail)
    simulator.press("up")
    simulator.wait(60_000)
    assert simulator._device.crashes == 3
    monkeypatch.undo()
    simulator.press("ok")
    assert simulator.outcome == "playing"


def test_a_crash_on_micropython_logs_its_traceback(micropython):
    source = """
from picomind_sim import Simulator
simulator = Simulator()
simulator._raises = False
simulator.app.stage = None
simulator.wait(3000)
print(simulator._pico.flash.files.contents["picomind-crash.log"].decode(), simulator.outcome)
"""
    assert all(word in micropython(source) for word in ("app.py", "AttributeError", "playing"))


def test_ctrl_c_is_never_swallowed_and_leaves_the_strip_dark(monkeypatch):
    def interrupt(game):
        raise KeyboardInterrupt

    simulator = started()
    simulator.send(b"0011\n")
    monkeypatch.setattr(Game, "step", interrupt)
    with pytest.raises(KeyboardInterrupt):
        simulator._device.run()
    assert brightest(simulator) == 0
