import pytest

from dev.emulator import EmulatedPico, game_files
from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import Settings

UP = BUTTONS.index("up")


@pytest.mark.parametrize("plugged_in", [True, False])
def test_it_goes_dark_and_a_press_only_wakes_it(stock_uf2, plugged_in):
    pico = EmulatedPico(stock_uf2, game_files() | {"picomind.ini": b"sleep_seconds = 5"})
    pico.skip_lesson()
    pico.suspend_usb(not plugged_in)
    pico.run_until(lambda: not any(pico.frames[-1].data))
    pico.run_for(300)
    pico.read()
    pico.tap(Settings().button_pins[UP], 100, 100)
    assert pico.frames[-1].pixels()[1] == (36, 0, 0)
    pico.tap(Settings().button_pins[UP], 100, 100)
    assert pico.frames[-1].pixels()[0][:2] == (0, 36)
