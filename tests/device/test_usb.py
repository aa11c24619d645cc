"""The game never waits for the computer."""

import pytest

from dev.emulator import EmulatedPico
from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import Settings

UP = Settings().button_pins[BUTTONS.index("up")]


def slowest_of_presses(pico, presses):
    slowest = 0
    for _ in range(presses):
        before, start = [byte > 0 for byte in pico.frames[-1].pixels()[0]], pico.now_ms
        pico.press(UP)
        pico.run_until(lambda b=before: [byte > 0 for byte in pico.frames[-1].pixels()[0]] != b)
        slowest = max(slowest, pico.now_ms - start)
        pico.run_for(50)
        pico.release(UP)
        pico.run_for(80)
    return slowest


@pytest.mark.parametrize("trouble", ["suspended", "not read", "not read, then suspended"])
def test_presses_light_at_once_and_the_port_works_afterwards(stock_uf2, trouble):
    pico = EmulatedPico(stock_uf2)
    pico.skip_lesson()
    pico.run_for(200)
    if "not read" in trouble:
        pico.read_on(False)
        assert slowest_of_presses(pico, 12) <= 50
    if "suspended" in trouble:
        pico.suspend_usb(True)
        pico.run_for(5)
        assert slowest_of_presses(pico, 12) <= 50
    pico.suspend_usb(False)
    pico.run_for(100)
    pico.read()
    pico.type("help\r")
    assert len(pico.wait_for("taken for a word.\r\n").splitlines()) == 17
