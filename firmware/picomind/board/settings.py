"""How this handheld is wired: the contents of `picomind.ini`."""

from picomind.board.files import SETTINGS, Files
from picomind.board.setting_keys import BUTTONS, CORNERS, KEYS, spelt
from picomind.board.wiring import button_names, check_wiring, power_problem, wired
from picomind.native import const
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice, parse_number
from picomind.text.words import key_name, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_BYTES = const(4096)
MAX_LEDS = const(256)
MIN_LEDS = const(6)
FORMAT = const(1)

_LAYOUTS = {"stick": (1, 8), "panel": (8, 8), "board": (10, 8), "none": (0, 0)}
_FIRST_KEYS = ("kit", "led_type")  # they set others, which any line then overrides
_BUTTON_KEYS = tuple(name + "_pin" for name in BUTTONS)
_HEAD = "# picomind settings. Flashing keeps this file.\nversion = 1\n"


class Settings:
    """The defaults, until `set` changes them. `problems` lists what a file got wrong."""

    kit: str
    layout: str
    first_led: str
    direction: str
    serpentine: bool
    buttons: str
    led_pin: int
    colour_pins: "list[int]"
    led_type: str
    clock_pin: int
    select_pin: int
    """-1 for none, as for `buzzer_pin`."""
    colour_order: str
    timing: "tuple[int, ...]"
    brightness: int
    max_milliamps: int
    colour_blind: bool
    display: str
    sda_pin: int
    scl_pin: int
    display_size: str
    display_turn: str
    display_clock_pin: int
    display_data_pin: int
    display_select_pin: int
    display_dc_pin: int
    display_reset_pin: int
    display_light_pin: int
    buzzer_pin: int
    dim_seconds: int
    sleep_seconds: int
    language: str
    guided: "bool | None"
    """None where the file does not say: a board then gives the lesson, and a script does not."""
    forgive: bool
    locked: bool

    def __init__(self, layout: str = "stick") -> None:
        self.button_pins = [0] * len(BUTTONS)
        """In the order of `BUTTONS`."""
        for key, default, _, _, _ in KEYS:
            self._put(key, default[:] if isinstance(default, list) else default)
        self.first_game = ""
        """Lines of `option=value`."""
        self.problems: list[str] = []
        self.shape = "grid"
        """Or `strip` or `ring`, which have one row; or `none`."""
        self.rows, self.columns = _LAYOUTS[self.layout]
        if layout != self.layout:
            self.set("layout", layout)

    def _put(self, key: str, value: "Any") -> None:
        if key in _BUTTON_KEYS:
            self.button_pins[_BUTTON_KEYS.index(key)] = value
        else:
            setattr(self, key, value)

    def set(self, key: str, value: str) -> None:
        """Change one setting as a line of the file would, or raise InputError."""
        for name, _, read, _, _ in KEYS:
            if name == key:
                self._take(key, read(value, key))
                return
        if key == "version":
            if parse_number(value, key, 1, 9999) > FORMAT:
                raise InputError("the file is for a newer picomind; update the firmware")
        elif key in _option_names():  # the game alone can judge their values
            lines = [line for line in self.first_game.split("\n") if line.split("=")[0] != key]
            self.first_game = "\n".join(sorted(lines + [key + "=" + key_name(value)])).strip()
        else:
            raise InputError(
                "%s is not a setting; the nearest is %s" % (quoted(key), _nearest_key(key))
            )

    def _take(self, key: str, value: "Any") -> None:
        if key == "kit":
            self._set_kit(value)
        elif key == "layout":
            self._set_layout(value)
        elif key == "led_type":
            self._set_led_type(value)
        else:
            self._put(key, value)

    def _set_kit(self, text: str) -> None:
        from picomind.board.kits import KITS

        kit = parse_choice(text.replace(",", "."), "kit", tuple(sorted(KITS)))
        of_the_last = [key for key, _ in KITS[self.kit]]
        for key, default, _, _, _ in KEYS:
            if key in of_the_last or (key, self.buttons) == ("buttons", "keypad"):
                self._put(key, default)
        self.kit = kit
        for key, value in KITS[self.kit]:
            self.set(key, value)

    def _set_led_type(self, name: str) -> None:
        if name != self.led_type:
            self.led_type = name
            self.led_pin, self.colour_order = (19, "BGR") if name == "apa102" else (16, "GRB")

    def _set_layout(self, text: str) -> None:
        name = "".join(text.lower().split()).replace("\u00d7", "x").replace("*", "x")
        sides = name.split("x")
        length = name.lstrip("ginprst")
        shape = name[: len(name) - len(length)]
        if shape in ("strip", "ring") and length.lstrip("-_").isdigit():
            rows, columns = 1, parse_number(length.lstrip("-_"), "its length", 1, 9999)
            name = "%s-%d" % (shape, columns)
        elif name in _LAYOUTS:
            rows, columns = _LAYOUTS[name]
        elif len(sides) == 2 and all(side.isdigit() for side in sides):
            rows, columns = [parse_number(side, "a layout's side", 1, MAX_LEDS) for side in sides]
        else:
            raise InputError(
                "layout is stick, panel, board, none, ROWSxCOLUMNS, strip-N or ring-N, "
                "such as 4x8 or strip-60, not " + quoted(text)
            )
        if name != "none" and not MIN_LEDS <= rows * columns <= MAX_LEDS:
            raise InputError(
                "layout %s has %d LEDs; use %d to %d" % (name, rows * columns, MIN_LEDS, MAX_LEDS)
            )
        self.layout = name
        self.shape = name.split("-")[0] if "-" in name or not rows else "grid"
        self.rows = rows
        self.columns = columns

    def buttons_and_pins(self) -> "tuple[tuple[str, ...], list[int]]":
        """The names of the buttons, and the pins of those that have one."""
        return button_names(self), [pin for _, pin in wired(self)]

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
        usual = _usual(self)
        usual.kit, usual.led_type = "none", _with_kit(self.kit).led_type
        text = _HEAD
        for key, _, _, always_shown, comment in KEYS:
            if comment.startswith("\n"):
                text += "\n"
            if comment.strip():
                text += "# %s\n" % comment.strip()
            value = _value_of(self, key)
            if value == _value_of(usual, key) and not (always_shown and self.kit == "none"):
                text += "# "
            text += "%s = %s\n" % (key, spelt(value))
        return text + (self.first_game and self.first_game.replace("=", " = ") + "\n")


def _value_of(settings: Settings, key: str) -> object:
    if key in _BUTTON_KEYS:
        return settings.button_pins[_BUTTON_KEYS.index(key)]
    return getattr(settings, key)


def _usual(settings: Settings) -> Settings:
    """The defaults for its kit and its LEDs."""
    usual = _with_kit(settings.kit)
    usual.set("led_type", settings.led_type)
    return usual


def _option_names() -> "list[str]":
    from picomind.game.options import OPTIONS

    return [option.name.replace("-", "_") for option in OPTIONS]


def _with_kit(kit: str, layout: str = "stick") -> Settings:
    settings = Settings(layout)
    if kit != "none":
        settings.set("kit", kit)
    return settings


def parse_settings(data: bytes, layout: str = "stick", kit: "str | None" = None) -> Settings:
    """Never fails: what is wrong keeps its default and is named in `problems`.

    A `kit` stands in for any that the file names.
    """
    return amend_settings(_with_kit(kit or "none", layout), data, kit is not None)


def amend_settings(settings: Settings, data: bytes, keeps_kit: bool = False) -> Settings:
    """Change only what the lines of `data` name."""
    if len(data) > MAX_BYTES:
        settings.problems.append("the file is over the limit of %d bytes; shorten it" % MAX_BYTES)
        return settings
    lines = []
    # The comments go as bytes, since MicroPython seeks each new string among all its names.
    for index, raw in enumerate(_decode(data).encode().split(b"\n")):
        if line := raw.split(b"#", 1)[0].split(b";", 1)[0].decode().strip():
            parts = line.split("=" if "=" in line else ":", 1)
            key = key_name(parts[0]).replace("-", "_")
            key = "game" if key == "preset" else key
            if line[0] != "[" and not (keeps_kit and key == "kit"):
                rank = _FIRST_KEYS.index(key) if key in _FIRST_KEYS else len(_FIRST_KEYS)
                lines.append((rank, index + 1, key, parts))
    seen: dict[str, str] = {}
    faults = []
    for _, number, key, parts in sorted(lines):
        try:
            if len(parts) != 2:
                raise InputError("%s is not KEY = VALUE" % quoted(parts[0]))
            value = parts[1].strip().strip("\"'").strip()
            if seen.get(key, value.lower()) != value.lower():
                raise InputError("%s is set twice; remove one" % key)
            settings.set(key, value)
            seen[key] = value.lower()
        except InputError as error:
            faults.append((number, str(error)))
    settings.problems += ["line %d: %s" % fault for fault in sorted(faults)]
    check_wiring(settings, _usual(settings))
    if problem := power_problem(settings):
        settings.problems.append(problem)
    return settings


def load_settings(files: Files, layout: str = "stick", kit: "str | None" = None) -> Settings:
    """The device's settings file, or the defaults. `layout` holds unless the file names one."""
    try:
        return parse_settings(files.read(SETTINGS, MAX_BYTES) or b"", layout, kit)
    except OSError:
        settings = _with_kit(kit or "none", layout)
        settings.problems.append("the file cannot be read; flash it again")
        return settings


def _nearest_key(key: str) -> str:
    keys = sorted(set([row[0] for row in KEYS] + _option_names() + ["version"]))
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
