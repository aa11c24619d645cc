"""The keys of `picomind.ini` that describe the board: their defaults, readers and comments."""

from picomind.native import const
from picomind.text.errors import InputError
from picomind.text.languages import LANGUAGES, parse_language
from picomind.text.parsing import parse_choice, parse_number, parse_switch
from picomind.text.words import key_name, quoted, split_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Reader = Callable[[str, str], Any]

BUTTONS = ("left", "right", "up", "down", "ok", "back")
MORE_BUTTONS = ("press", "hint", "home")
"""Beside those six: a second ok, as in a joystick, and buttons for what the holds do."""
SCREEN_PINS = tuple(
    "display_%s_pin" % n for n in ["clock", "data", "select", "dc", "reset", "light"]
)
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
PINS = tuple(range(23)) + (26, 27, 28)
"""The GP numbers that a Pico brings out."""
NO_PIN = const(-1)
_DIGITS_AS_WORDS = {"3": "three", "4": "four", "6": "six"}


def _number(low: int, high: int) -> "Reader":
    return lambda value, key: parse_number(value, key, low, high)


def _choice(*choices: str) -> "Reader":
    return lambda value, key: parse_choice(value, key, choices)


def _buttons(value: str, key: str) -> str:
    choices = ("six", "four", "three", "colours", "keypad")
    return parse_choice(_DIGITS_AS_WORDS.get(value, value), key, choices)


def _pin(value: str, key: str) -> int:
    digits = value.lower().replace("gpio", "").replace("gp", "").strip()
    pin = int(digits) if len(digits) < 4 and digits and not digits.strip("0123456789") else NO_PIN
    if pin not in PINS:
        raise InputError("%s cannot be %s; use GP0 to 22 or 26 to 28" % (key, quoted(value)))
    return pin


def _pin_or_none(value: str, key: str) -> int:
    return NO_PIN if key_name(value) in ("none", "no", "off", "") else _pin(value, key)


def _colour_pins(value: str, key: str) -> "list[int]":
    if not 6 <= len(split_words(value)) <= 8:
        raise InputError("colour_pins is 6 to 8 pins, for red, green, blue and so on")
    return [_pin(each, key) for each in split_words(value)]


def _colour_order(value: str, key: str) -> str:
    if "".join(sorted(value.upper())) not in ("BGR", "BGRW"):
        raise InputError("colour_order is like GRB, RGB or GRBW, not " + quoted(value))
    return value.upper()


def _timing(value: str, key: str) -> "tuple[int, ...]":
    parts = split_words(value)
    if len(parts) != 4:
        raise InputError("timing is four times in ns, such as 350, 900, 800, 450")
    return tuple(parse_number(part, key, 100, 5000) for part in parts)


def _size(value: str, key: str) -> str:
    sides = "".join(value.lower().split()).replace("\u00d7", "x").replace("*", "x").split("x")
    return parse_choice("x".join(sorted(sides)[::-1]), key, ("240x240", "240x135", "320x240"))


def _as_typed(value: str, key: str) -> str:
    """For a key that sets others, which `Settings` reads."""
    return value


# The key; its default; how to read it; whether a file always shows it, or only as a comment while
# it has its default; and the comment before it, in which a line feed starts a paragraph.
KEYS: "tuple[tuple[str, Any, Reader, bool, str], ...]" = (
    (
        "kit",
        "none",
        _as_typed,
        False,
        "\nA ready-made board, such as pico-lcd-1.3. Any line below that has no # overrides it.",
    ),
    (
        "layout",
        "stick",
        _as_typed,
        True,
        "\nstick (8 LEDs), panel (8x8), board (10x8), ROWSxCOLUMNS, strip-N, ring-N or none",
    ),
    (
        "first_led",
        CORNERS[0],
        _choice(*CORNERS),
        True,
        "Where the strip starts, whether it runs along rows or columns, and whether it zigzags",
    ),
    ("direction", "rows", _choice("rows", "columns"), True, ""),
    ("serpentine", False, parse_switch, True, ""),
    (
        "buttons",
        "six",
        _buttons,
        False,
        "\nsix; four (right, up, ok, back); three (right, up, ok); colours (and ok, back); keypad",
    ),
    ("led_pin", 16, _pin, True, "GP numbers. Each button joins its pin to ground."),
    ("left_pin", 10, _pin, True, ""),
    ("right_pin", 11, _pin, True, ""),
    ("up_pin", 12, _pin, True, ""),
    ("down_pin", 13, _pin, True, ""),
    ("ok_pin", 14, _pin, True, ""),
    ("back_pin", 15, _pin, True, ""),
    ("press_pin", NO_PIN, _pin_or_none, False, ""),
    ("hint_pin", NO_PIN, _pin_or_none, False, ""),
    ("home_pin", NO_PIN, _pin_or_none, False, ""),
    ("colour_pins", [8, 9, 10, 11, 12, 13], _colour_pins, False, ""),
    (
        "led_type",
        "ws2812",
        _choice("ws2812", "apa102"),
        False,
        "\nws2812, or apa102 with a clock, such as led_pin 19, clock_pin 18 and colour_order BGR",
    ),
    ("clock_pin", 18, _pin, False, ""),
    ("select_pin", NO_PIN, _pin_or_none, False, ""),
    ("colour_order", "GRB", _colour_order, True, "GRB, RGB, GRBW or any other order"),
    (
        "timing",
        (350, 900, 800, 450),
        _timing,
        True,
        "High and low time of a 0 bit, then of a 1 bit, in ns",
    ),
    ("brightness", 2, _number(1, 5), True, "1 to 5"),
    ("max_milliamps", 400, _number(50, 20000), True, "The most that the strip may draw"),
    ("colour_blind", False, parse_switch, True, ""),
    (
        "display",
        "none",
        _choice("none", "ssd1306", "sh1106", "st7789"),
        False,
        "\nA 128x64 OLED, ssd1306 or sh1106; or a colour screen, st7789",
    ),
    ("sda_pin", 4, _pin, False, ""),
    ("scl_pin", 5, _pin, False, ""),
    ("display_size", "240x240", _size, False, "For st7789: 240x240, 240x135 or 320x240"),
    ("display_turn", "0", _choice("0", "90", "180", "270"), False, ""),
    ("display_clock_pin", 18, _pin, False, ""),
    ("display_data_pin", 19, _pin, False, ""),
    ("display_select_pin", 17, _pin_or_none, False, ""),
    ("display_dc_pin", 20, _pin, False, ""),
    ("display_reset_pin", 21, _pin_or_none, False, ""),
    ("display_light_pin", 22, _pin_or_none, False, ""),
    ("buzzer_pin", NO_PIN, _pin_or_none, False, "\nA passive buzzer"),
    ("dim_seconds", 60, _number(5, 3600), True, "\n"),
    ("sleep_seconds", 300, _number(5, 3600), True, ""),
    ("language", "en", parse_language, False, "\n" + ", ".join(LANGUAGES)),
    ("guided", None, parse_switch, False, "A new device begins with the lesson"),
    ("forgive", True, parse_switch, False, "Guess on after one wrong clue, and then point it out"),
    (
        "locked",
        False,
        parse_switch,
        False,
        "\nHide the list of settings; and choose the first game, with lines such as mode = levels",
    ),
)


def spelt(value: "Any") -> str:
    if value is True or value is False or value is None:
        return "no" if value is False else "yes"
    if isinstance(value, (list, tuple)):
        return ", ".join(str(each) for each in value)
    return "none" if value == NO_PIN else str(value)
