"""Neither the flash nor the USB port costs the player a press."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builds import built
from picomind.board.hardware import Hardware
from picomind.board.settings import Settings
from picomind.ui.presses import Presses
from picomind_sim import Simulator
from virtual_board import board

PICO = type(board(Settings())[1])


def taps_during_a_save(erase_ms, taps, start, down=30, gap=30):
    """`ok` plays a guess, which is saved as the taps come. Returns the row that they make."""
    simulator = Simulator(1, "stick", erase_ms=erase_ms)
    simulator.start("5555")
    times = range(start, start + len(taps) * (down + gap), down + gap)
    simulator.buttons(
        ("ok", 0, 80), *((tap, at, at + down) for tap, at in zip(taps, times, strict=False))
    )
    return simulator.caption


@pytest.mark.parametrize("erase_ms", [45, 400])
@given(
    taps=st.lists(st.sampled_from(["up", "down", "left", "right"]), min_size=1, max_size=7),
    start=st.integers(85, 560),
    down=st.integers(30, 90),
)
def test_no_tap_is_lost_or_reordered(erase_ms, taps, start, down):
    slow = Simulator(1, "stick")
    slow.start("5555")
    for button in ["ok", *taps]:
        slow.press(button)
    assert taps_during_a_save(erase_ms, taps, start, down, 35) == slow.caption


@pytest.mark.parametrize("erase_ms", [45, 400])
def test_without_the_recorder_taps_are_lost(erase_ms, monkeypatch):
    def rows():
        return {taps_during_a_save(erase_ms, ["up"], start) for start in range(85, 200, 5)}

    assert rows() == {"Guess 2 of 10: [green] red red red"}
    monkeypatch.setattr(PICO, "recorded_press", Hardware.recorded_press)
    assert len(rows()) == 2


def test_ok_and_back_are_kept_too():
    simulator = Simulator(1, "stick", erase_ms=400)
    simulator.type("set mode pico-guesses")
    simulator.hold("back")
    simulator.press("right")
    simulator.type("set brightness 3")
    start = simulator.now_ms
    simulator.type("set mode you-guess")
    assert simulator.now_ms - start >= 400
    simulator.guess("0011")
    simulator.buttons(("ok", 0, 700), ("back", 710, 750), ("back", 800, 840))
    assert simulator.view()["screen"] == "browse" and "no earlier row" in simulator.output


def longest_tick(simulator, presses):
    times = [simulator.now_ms]
    simulator.on_tick = lambda: times.append(simulator.now_ms)
    for _ in range(presses):
        simulator.press("up")
    return max(later - earlier for earlier, later in itertools.pairwise(times))


@pytest.mark.parametrize("suspended", [True, False])
def test_the_game_never_waits_for_the_computer(suspended):
    simulator = Simulator()
    simulator._pico.usb.attend(suspended, reading=False)
    assert longest_tick(simulator, 50) == 5
    simulator.plug()
    simulator.type("rows")
    assert "\nGame " in simulator.output.split("rows")[1]


@pytest.mark.parametrize("suspended", [True, False])
def test_without_its_checks_the_game_would_freeze(suspended, monkeypatch):
    check = "_suspended" if suspended else "_has_room"
    monkeypatch.setattr(PICO, check, lambda pico: not suspended)
    simulator = Simulator()
    simulator._pico.usb.attend(suspended, reading=False)
    assert longest_tick(simulator, 12) >= 500


def test_a_keypad_s_key_counts_twice_if_one_poll_has_seen_it_released():
    simulator = built("kit=rgb-keypad")
    keypad, presses = simulator._device.buttons, Presses()
    for down, polls, elapsed_ms in ((True, 8, 5), (False, 1, 50), (True, 8, 5)):
        simulator.set_button("green", down)
        for _ in range(20):
            simulator._pico.advance(1)
        for _ in range(polls):
            keypad.poll(elapsed_ms, presses)
    assert presses.waiting == 2
