from hypothesis import given
from hypothesis import strategies as st

from picomind.board.inputs.buttons import Buttons
from picomind.board.inputs.keymaps import SIX_BUTTONS
from picomind.board.outputs.dimmer import Dimmer
from picomind.board.outputs.lights import Lights
from picomind.board.settings import Settings, parse_settings
from picomind.ui.actions import BACK, CONFIRM, HINT, MORE, NOTHING, PREVIOUS
from picomind.ui.presses import Presses
from picomind.ui.scene import OFF
from picomind_sim.pico.running import Running
from virtual_board import board

LEFT, UP, OK, BACK_KEY = 0, 2, 4, 5


def actions(*spans, keymap=SIX_BUTTONS):
    """Each span is (buttons down, milliseconds)."""
    pico, hardware = board(Settings())
    with Running(pico):
        buttons = Buttons(hardware, pico.wiring.button_pins, keymap)
    presses = Presses()
    found = []
    for down, duration in (*spans, ((), 100)):
        for button in range(6):
            pico.set_button(button, button in down)
        for _ in range(duration):
            pico.advance(1)
            presses.pass_time(1)
            buttons.poll(1, presses)
            found.append(presses.take(False, False))
    return [action for action in found if action != NOTHING]


def test_a_bouncing_press_counts_once_and_a_glitch_not_at_all():
    assert actions(([UP], 80)) == [MORE]
    assert actions(([UP], 15)) == []
    assert actions(([UP], 80), ([], 10), ([UP], 80)) == [MORE]


def test_ok_is_pressed_or_held_but_never_both():
    assert actions(([OK], 200)) == [CONFIRM]
    assert actions(([OK], 3000)) == [HINT]


def test_an_arrow_repeats_until_it_counts_as_stuck_or_another_button_goes_down():
    assert actions(([LEFT], 900)) == [PREVIOUS] * 4
    assert actions(([LEFT], 7000)) == actions(([LEFT], 30000))
    assert actions(([LEFT], 100), ([LEFT, UP], 100), ([LEFT], 900)) == [PREVIOUS, MORE]


def test_a_chord_loses_no_press_and_a_stuck_button_blocks_none():
    assert actions(([LEFT, UP], 80)) == [PREVIOUS, MORE]
    assert actions(([BACK_KEY], 9000), ([BACK_KEY, UP], 80), ([BACK_KEY], 80))[-1] == MORE


def test_the_keymap_alone_decides_what_a_button_does():
    keymap = ((CONFIRM, BACK), *SIX_BUTTONS[1:])
    assert actions(([LEFT], 80), ([], 80), ([LEFT], 900), keymap=keymap) == [CONFIRM, BACK]


def sent(text, ink):
    """The wire, with that ink on the top left LED alone."""
    pico, hardware = board(parse_settings(text.encode()))
    lights = Lights(hardware, pico.wiring)
    lights.frame.cells[:] = bytes([ink] + [OFF] * 5)
    lights.show(0, 5)
    return bytes(pico.strip.wire)


def test_colour_order_gamma_and_path():
    orange = 7  # 255, 110, 0
    assert sent("layout=2x3", orange)[:3] == bytes([48, 255, 0])
    assert sent("layout=2x3\ncolour_order=BRGW", orange)[:4] == bytes([0, 255, 48, 0])
    assert sent("layout=2x3\nfirst_led=bottom-left\nserpentine=on", orange)[15:17] == b"\x30\xff"


@given(st.binary(min_size=240, max_size=240), st.integers(120, 3000), st.integers(1, 5))
def test_no_picture_exceeds_the_current_cap(picture, cap, brightness):
    for frame in (picture, b"\xff" * 240):
        levels = Dimmer(80, cap).levels(bytearray(frame), brightness)
        assert 80 + sum(levels) * 20 / 255 <= cap
    assert all(levels)
