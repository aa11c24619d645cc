"""Which pins the parts in the settings take, and whether they can all be wired as those say."""

from picomind.board.setting_keys import BUTTONS, MORE_BUTTONS, SCREEN_PINS
from picomind.core.spelling import COLOUR_NAMES
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Settings = Any  # its module imports this one

_FEWER = {"four": ("right", "up", "ok", "back"), "three": ("right", "up", "ok")}
_LIT_MILLIAMPS = const(40)  # what the cap must leave for light
_SPI = (
    "%s needs SPI pins, such as 19 for its data and 18 for its clock: "
    "3, 7 or 19 go with 2, 6, 18 or 22, and 11, 15 or 27 with 10, 14 or 26"
)
_I2C = "sda_pin and scl_pin must be on one I2C bus: use an even pin and the next, such as 4 and 5"


def button_names(settings: "Settings") -> "tuple[str, ...]":
    if settings.buttons == "keypad":
        lights = tuple(kind + place for kind in ("peg", "clue") for place in "1234")
        return lights + COLOUR_NAMES[:4] + ("back",) + COLOUR_NAMES[4:6] + ("ok",)
    if settings.buttons == "colours":
        return COLOUR_NAMES[: len(settings.colour_pins)] + ("ok", "back")
    more = tuple(name for name in MORE_BUTTONS if getattr(settings, name + "_pin") >= 0)
    return _FEWER.get(settings.buttons, BUTTONS + more)


def wired(settings: "Settings") -> "list[tuple[str, int]]":
    """The name and pin of each button that has a pin."""
    pins = dict(zip(BUTTONS + COLOUR_NAMES, settings.button_pins + settings.colour_pins))
    pins.update({name: getattr(settings, name + "_pin") for name in MORE_BUTTONS})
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
    if settings.rows:
        pins.append(("led_pin", settings.led_pin))
    if settings.rows and settings.led_type == "apa102":
        pins += [("clock_pin", settings.clock_pin), ("select_pin", settings.select_pin)]
    return pins + _for_bus(settings) if settings.buttons == "keypad" else pins


def _for_bus(settings: "Settings") -> "list[tuple[str, int]]":
    return [("sda_pin", settings.sda_pin), ("scl_pin", settings.scl_pin)]


def _is_spi(clock: int, data: int) -> bool:
    return clock & 3 == 2 and data & 3 == 3 and not (clock ^ data) & 8


def display_pins(settings: "Settings") -> "list[tuple[str, int]]":
    """Those that it takes for itself. A keypad shares its bus with an OLED."""
    if settings.display == "st7789":
        return [(key, getattr(settings, key)) for key in SCREEN_PINS]
    return [] if settings.display == "none" or settings.buttons == "keypad" else _for_bus(settings)


def _display_faults(settings: "Settings") -> "list[str]":
    faults = _faults(_for_play(settings) + display_pins(settings), settings)
    clock = settings.display_clock_pin
    if settings.display == "st7789":
        if not _is_spi(clock, settings.display_data_pin):
            faults.append(_SPI % "st7789")
        if settings.rows and settings.led_type == "apa102" and not (clock ^ settings.clock_pin) & 8:
            faults.append("apa102 and st7789 are on one SPI bus; move one to the other bus")
    return faults


def _check_display(settings: "Settings", usual: "Settings") -> None:
    """A kit's screen is worth more than whatever has been put in its way."""
    problems = settings.problems
    turns = ("0", "90", "180", "270") if settings.display_size == "240x240" else ("0", "180")
    if settings.display_turn not in (turns if settings.display == "st7789" else ("0",)):
        problems.append("display_turn is for an st7789: 180, or on a square one also 90 or 270")
        settings.display_turn = "0"
    if faults := _display_faults(settings):
        problems += faults
        if usual.display == "st7789":
            settings.set("kit", settings.kit)
        else:
            settings.display = "none"
    if settings.display == "none" and not settings.rows:
        problems.append("layout none needs a display; name one, or the layout of the LEDs")
        settings.set("layout", "stick")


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
    if settings.led_type == "apa102" and not _is_spi(settings.clock_pin, settings.led_pin):
        problems.append(_SPI % "apa102")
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
        for name in MORE_BUTTONS:
            setattr(settings, name + "_pin", getattr(usual, name + "_pin"))
        settings.sda_pin, settings.scl_pin = usual.sda_pin, usual.scl_pin
    _check_display(settings, usual)
    buzzer = settings.buzzer_pin
    pins = _for_play(settings) + display_pins(settings) + [("buzzer_pin", buzzer)]
    faults = _faults(pins, settings)
    if settings.display == "st7789" and buzzer >= 0 and buzzer ^ settings.display_light_pin == 16:
        faults.append("buzzer_pin shares its PWM with display_light_pin; use another pin")
    if faults:
        problems += faults
        settings.buzzer_pin = -1
