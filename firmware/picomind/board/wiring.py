"""Which pins the parts in the settings take, and whether they can all be wired as those say."""

from picomind.board.setting_keys import BUTTONS
from picomind.core.spelling import COLOUR_NAMES
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Settings = Any  # its module imports this one

_FEWER = {"four": ("right", "up", "ok", "back"), "three": ("right", "up", "ok")}
_LIT_MILLIAMPS = const(40)  # what the cap must leave for light
_SPI = (
    "apa102 needs SPI pins, such as led_pin 19 and clock_pin 18: "
    "3, 7 or 19 go with 2, 6, 18 or 22, and 11, 15 or 27 with 10, 14 or 26"
)
_I2C = "sda_pin and scl_pin must be on one I2C bus: use an even pin and the next, such as 4 and 5"


def button_names(settings: "Settings") -> "tuple[str, ...]":
    if settings.buttons == "keypad":
        lights = tuple(kind + place for kind in ("peg", "clue") for place in "1234")
        return lights + COLOUR_NAMES[:4] + ("back",) + COLOUR_NAMES[4:6] + ("ok",)
    if settings.buttons == "colours":
        return COLOUR_NAMES[: len(settings.colour_pins)] + ("ok", "back")
    return _FEWER.get(settings.buttons, BUTTONS)


def wired(settings: "Settings") -> "list[tuple[str, int]]":
    """The name and pin of each button that has a pin."""
    pins = dict(zip(BUTTONS + COLOUR_NAMES, settings.button_pins + settings.colour_pins))
    return [(name, pins[name]) for name in button_names(settings) if settings.buttons != "keypad"]


def power_problem(settings: "Settings") -> str:
    least = settings.rows * settings.columns + _LIT_MILLIAMPS
    if settings.max_milliamps >= least:
        return ""
    return "max_milliamps is too low for %s, as a dark LED draws 1 mA; use %d or more" % (
        settings.layout,
        least,
    )


def _clash(pins: "list[tuple[str, int]]") -> "list[str]":
    numbers = [number for _, number in pins]
    return [
        "%s and %s are both GP%d; give each its own pin"
        % (pins[numbers.index(number)][0], name, number)
        for index, (name, number) in enumerate(pins)
        if numbers.index(number) != index and number >= 0
    ]


def _faults(pins: "list[tuple[str, int]]", settings: "Settings") -> "list[str]":
    """Pins that clash, or that the kit does not bring out."""
    lacking = range(16, 23) if settings.kit == "rp2040-matrix" else range(0)
    return _clash(pins) + [
        "%s is GP%d, which %s lacks; use GP0 to 15 or 26 to 28" % (name, number, settings.kit)
        for name, number in pins
        if number in lacking and (name, number) != ("led_pin", 16)
    ]


def _for_play(settings: "Settings") -> "list[tuple[str, int]]":
    pins = [(name + "_pin", pin) for name, pin in wired(settings)]
    if settings.buttons == "colours":
        pins[:-2] = [("colour_pins", pin) for pin in settings.colour_pins]
    pins.append(("led_pin", settings.led_pin))
    if settings.led_type == "apa102":
        pins += [("clock_pin", settings.clock_pin), ("select_pin", settings.select_pin)]
    return pins + _for_bus(settings) if settings.buttons == "keypad" else pins


def _for_bus(settings: "Settings") -> "list[tuple[str, int]]":
    return [("sda_pin", settings.sda_pin), ("scl_pin", settings.scl_pin)]


def check_wiring(settings: "Settings", usual: "Settings") -> None:
    """Name each fault in `problems`, and go back to pins that work, or do without the part."""
    problems = settings.problems
    if settings.buttons == "keypad" and (settings.rows, settings.columns) != (4, 4):
        remedy = "remove that line" if settings.kit == "rgb-keypad" else "use kit = rgb-keypad"
        problems.append("a keypad has the layout 4x4, not %s; %s" % (settings.layout, remedy))
        settings.set("layout", "4x4")
    if settings.led_type == "apa102" and len(settings.colour_order) > 3:
        problems.append("apa102 has no white channel; its colour_order is usually BGR")
        settings.colour_order = "BGR"
    clock, data = settings.clock_pin, settings.led_pin
    if settings.led_type == "apa102" and (clock & 3 != 2 or data & 3 != 3 or (clock ^ data) & 8):
        problems.append(_SPI)
        settings.clock_pin, settings.led_pin = 18, 19
    if settings.sda_pin & 1 or settings.scl_pin & 3 != (settings.sda_pin & 3) + 1:
        problems.append(_I2C)
        settings.sda_pin, settings.scl_pin = usual.sda_pin, usual.scl_pin
    if faults := _faults(_for_play(settings), settings):
        problems += faults
        if settings.kit == "rp2040-matrix":  # the usual pins of other LEDs are not there
            settings.set("led_type", "ws2812")
            usual.set("led_type", "ws2812")
        for name in ("button_pins", "colour_pins", "led_pin", "clock_pin", "select_pin"):
            setattr(settings, name, getattr(usual, name))
        settings.sda_pin, settings.scl_pin = usual.sda_pin, usual.scl_pin
    pins = _for_play(settings)
    if settings.display != "none" and settings.buttons != "keypad":
        if faults := _faults(pins + _for_bus(settings), settings):
            problems += faults
            settings.display = "none"
        else:
            pins += _for_bus(settings)
    if faults := _faults(pins + [("buzzer_pin", settings.buzzer_pin)], settings):
        problems += faults
        settings.buzzer_pin = -1
