"""How this handheld is wired: the contents of `picomind.ini`."""

from picomind.board.files import SETTINGS, Files
from picomind.core._native import const
from picomind.core.errors import InputError
from picomind.core.notation import (
    key_name,
    parse_choice,
    parse_number,
    parse_switch,
    quoted,
    split_words,
)

BUTTONS = ("left", "right", "up", "down", "ok", "back")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
MAX_BYTES = const(4096)
MAX_LEDS = const(256)
MIN_LEDS = const(6)
FORMAT = const(1)
PINS = tuple(range(23)) + (26, 27, 28)
"""The GP numbers that a Pico brings out."""

_LAYOUTS = {"stick": (1, 8), "panel": (8, 8), "board": (10, 8)}
_NUMBERS = {
    "brightness": (1, 5),
    "max_milliamps": (50, 20000),
    "dim_seconds": (5, 3600),
    "sleep_seconds": (5, 3600),
}
_OTHER_KEYS = (
    "version",
    "layout",
    "serpentine",
    "first_led",
    "direction",
    "colour_order",
    "timing",
    "colour_blind",
    "led_pin",
)
_LIT_MILLIAMPS = const(40)  # what the cap must leave for light

_TEMPLATE = """\
# picomind settings. Flashing keeps this file.
version = 1

# stick (8 LEDs), panel (8x8), board (10 rows of 8) or ROWSxCOLUMNS
layout = {layout}
# Where the strip starts, whether it runs along rows or columns, and whether it zigzags
first_led = {first_led}
direction = {direction}
serpentine = {serpentine}

# GP numbers. Each button joins its pin to ground.
led_pin = {led_pin}
left_pin = {left_pin}
right_pin = {right_pin}
up_pin = {up_pin}
down_pin = {down_pin}
ok_pin = {ok_pin}
back_pin = {back_pin}

# GRB, RGB, GRBW or any other order
colour_order = {colour_order}
# High and low time of a 0 bit, then of a 1 bit, in ns
timing = {timing}
# 1 to 5
brightness = {brightness}
# The most that the strip may draw
max_milliamps = {max_milliamps}
colour_blind = {colour_blind}

dim_seconds = {dim_seconds}
sleep_seconds = {sleep_seconds}
"""


class Settings:
    """The defaults, until `set` changes them. `problems` lists what a file got wrong."""

    def __init__(self, layout: str = "stick") -> None:
        self.led_pin = 16
        self.button_pins = [10, 11, 12, 13, 14, 15]
        """In the order of `BUTTONS`."""
        self.serpentine = False
        self.first_led = CORNERS[0]
        self.direction = "rows"
        self.colour_order = "GRB"
        self.timing: tuple[int, ...] = (350, 900, 800, 450)
        self.brightness = 2
        self.max_milliamps = 400
        self.dim_seconds = 60
        self.sleep_seconds = 300
        self.colour_blind = False
        self.problems: list[str] = []
        self.layout = "stick"
        self.rows = 1
        self.columns = 8
        if layout != self.layout:
            self.set("layout", layout)

    def set(self, key: str, value: str) -> None:
        """Change one setting as a line of the file would, or raise InputError."""
        if key in _NUMBERS:
            setattr(self, key, parse_number(value, key, _NUMBERS[key][0], _NUMBERS[key][1]))
        elif key in ("serpentine", "colour_blind"):
            setattr(self, key, parse_switch(value, key))
        elif key == "layout":
            self._set_layout(value)
        elif key == "first_led":
            self.first_led = parse_choice(value, key, CORNERS)
        elif key == "direction":
            self.direction = parse_choice(value, key, ("rows", "columns"))
        elif key == "colour_order":
            if "".join(sorted(value.upper())) not in ("BGR", "BGRW"):
                raise InputError("colour_order is like GRB, RGB or GRBW, not " + quoted(value))
            self.colour_order = value.upper()
        elif key == "timing":
            parts = split_words(value)
            if len(parts) != 4:
                raise InputError("timing is four times in ns, such as 350, 900, 800, 450")
            self.timing = tuple(parse_number(part, key, 100, 5000) for part in parts)
        elif key == "led_pin":
            self.led_pin = _parse_pin(value, key)
        elif key.endswith("_pin") and key[:-4] in BUTTONS:
            self.button_pins[BUTTONS.index(key[:-4])] = _parse_pin(value, key)
        elif key == "version":
            if parse_number(value, key, 1, 9999) > FORMAT:
                raise InputError("the file is for a newer picomind; update the firmware")
        else:
            raise InputError(
                "%s is not a setting; the nearest is %s" % (quoted(key), _nearest_key(key))
            )

    def _set_layout(self, text: str) -> None:
        name = "".join(text.lower().split()).replace("\u00d7", "x").replace("*", "x")
        sides = name.split("x")
        if name in _LAYOUTS:
            rows, columns = _LAYOUTS[name]
        elif len(sides) == 2 and all(side.isdigit() for side in sides):
            rows, columns = [parse_number(side, "a layout's side", 1, MAX_LEDS) for side in sides]
        else:
            raise InputError(
                "layout is stick, panel, board or ROWSxCOLUMNS such as 4x8, not " + quoted(text)
            )
        if not MIN_LEDS <= rows * columns <= MAX_LEDS:
            raise InputError(
                "layout %s has %d LEDs; use %d to %d" % (name, rows * columns, MIN_LEDS, MAX_LEDS)
            )
        self.layout = name
        self.rows = rows
        self.columns = columns

    def led_index(self, row: int, column: int) -> int:
        """How far along the strip the LED is that sits at `row` from the top and `column`."""
        corner = CORNERS.index(self.first_led)
        if corner & 2:
            row = self.rows - 1 - row
        if corner & 1:
            column = self.columns - 1 - column
        line, place, length = row, column, self.columns
        if self.direction == "columns":
            line, place, length = column, row, self.rows
        return line * length + (length - 1 - place if self.serpentine and line & 1 else place)

    def text(self) -> str:
        """A commented file that `parse_settings` reads back to these settings."""
        values = dict(self.__dict__)
        values["timing"] = ", ".join(str(time) for time in self.timing)
        for key in ("serpentine", "colour_blind"):
            values[key] = "yes" if values[key] else "no"
        for name, pin in zip(BUTTONS, self.button_pins):
            values[name + "_pin"] = pin
        return _TEMPLATE.format(**values)

    def _power_problem(self) -> str:
        least = self.rows * self.columns + _LIT_MILLIAMPS
        if self.max_milliamps >= least:
            return ""
        return "max_milliamps is too low for %s, as a dark LED draws 1 mA; use %d or more" % (
            self.layout,
            least,
        )


def parse_settings(data: bytes, layout: str = "stick") -> Settings:
    """Never fails: what is wrong keeps its default and is named in `problems`."""
    settings = Settings(layout)
    problems = settings.problems
    if len(data) > MAX_BYTES:
        problems.append("the file is over the limit of %d bytes; shorten it" % MAX_BYTES)
        return settings
    seen: dict[str, str] = {}
    for index, line in enumerate(_decode(data).split("\n")):
        line = line.split("#", 1)[0].split(";", 1)[0].strip()
        if not line or line[0] == "[":
            continue
        parts = line.split("=" if "=" in line else ":", 1)
        try:
            if len(parts) != 2:
                raise InputError("%s is not KEY = VALUE" % quoted(line))
            key = key_name(parts[0]).replace("-", "_")
            value = parts[1].strip().strip("\"'").strip()
            if seen.get(key, value.lower()) != value.lower():
                raise InputError("%s is set twice; remove one" % key)
            settings.set(key, value)
            seen[key] = value.lower()
        except InputError as error:
            problems.append("line %d: %s" % (index + 1, error))
    _check_pins(settings)
    if settings._power_problem():
        problems.append(settings._power_problem())
    return settings


def load_settings(files: Files, layout: str = "stick") -> Settings:
    """The device's settings file, or the defaults. `layout` holds unless the file names one."""
    try:
        return parse_settings(files.read(SETTINGS, MAX_BYTES) or b"", layout)
    except OSError:
        settings = Settings(layout)
        settings.problems.append("the file cannot be read; flash it again")
        return settings


def _parse_pin(value: str, key: str) -> int:
    digits = value.lower().replace("gpio", "").replace("gp", "").strip()
    pin = int(digits) if len(digits) < 4 and digits and not digits.strip("0123456789") else -1
    if pin not in PINS:
        raise InputError("%s cannot be %s; use GP0 to 22 or 26 to 28" % (key, quoted(value)))
    return pin


def _nearest_key(key: str) -> str:
    keys = sorted(_OTHER_KEYS + tuple(_NUMBERS) + tuple(name + "_pin" for name in BUTTONS))
    pairs = [("^" + key + "$")[index : index + 2] for index in range(min(len(key), 30) + 1)]
    return max(keys, key=lambda known: 8 * sum(p in "^" + known + "$" for p in pairs) - len(known))


def _decode(data: bytes) -> str:
    """Settings are ASCII, so whatever an editor made of the comments can be let go."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        data = data[2:]
    data = data.replace(b"\0", b"").replace(b"\xef\xbb\xbf", b"")
    try:
        text = data.decode()
    except UnicodeError:
        text = "".join(chr(byte) for byte in data)
    return text.replace("\u00a0", " ").replace("\r\n", "\n").replace("\r", "\n")


def _check_pins(settings: Settings) -> None:
    pins = settings.button_pins + [settings.led_pin]
    names = BUTTONS + ("led",)
    for index, pin in enumerate(pins):
        if pins.index(pin) != index:
            settings.problems.append(
                "%s_pin and %s_pin are both GP%d; give each its own pin"
                % (names[pins.index(pin)], names[index], pin)
            )
            settings.button_pins = Settings().button_pins
            settings.led_pin = Settings().led_pin
