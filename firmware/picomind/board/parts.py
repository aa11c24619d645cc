"""Loads the drivers that the settings call for, and no others."""

from picomind.board.hardware import Hardware
from picomind.board.inputs.buttons import Buttons
from picomind.board.outputs.output import Output
from picomind.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings


def buttons_for(hardware: Hardware, settings: "Settings") -> Buttons:
    kind = Buttons
    names, pins = settings.buttons_and_pins()
    if settings.buttons == "keypad":
        kind = load("board.inputs.keypad").Keypad
        pins = [settings.sda_pin, settings.scl_pin]
    elif settings.buttons == "three":
        kind = load("board.inputs.chord").Chord
    from picomind.board.inputs.keymaps import keymap_for

    keymap = keymap_for(settings.buttons, names)
    return kind(hardware, pins, keymap, names)


def lights_for(hardware: Hardware, settings: "Settings") -> Output:
    if not settings.rows:
        return Output()
    lights: Output = load("board.outputs.lights").Lights(hardware, settings)
    return lights


def extras_for(hardware: Hardware, settings: "Settings") -> "list[Output]":
    """The outputs beside the lights."""
    extras = []
    if settings.display == "st7789":
        extras.append(load("board.outputs.st7789").St7789(hardware, settings))
    elif settings.display != "none":
        extras.append(load("board.outputs.oled").Oled(hardware, settings))
    if settings.buzzer_pin >= 0:
        extras.append(load("board.outputs.buzzer").Buzzer(hardware, settings.buzzer_pin))
    return extras
