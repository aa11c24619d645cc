"""The questions, and the settings that follow from the answers."""

import copy
from collections.abc import Callable
from typing import TypeVar

from picomind.board.hardware import Hardware
from picomind.board.outputs.oled import Oled
from picomind.board.setting_keys import BUTTONS, CORNERS, MORE_BUTTONS, PINS
from picomind.board.settings import MAX_LEDS, Settings, _usual
from picomind.board.wiring import check_wiring, display_pins, wired
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice, parse_number, parse_switch
from picomind.text.words import key_name
from picomind_tools.install.probes import WAIT_SECONDS, BoardProbe
from picomind_tools.io.errors import Failure

_T = TypeVar("_T")

_WIRE_BYTES = 4 * MAX_LEDS
_KEYPAD = 0x20
_DISPLAYS = (0x3C, 0x3D)
_LIT = 32
_FAINT = 3  # with every LED lit, the longest strip stays within a USB port's current
_CHANNELS = ("red", "green", "blue", "white")
_TROUBLE = "nothing was changed; see the troubleshooting table in docs/build.md"


def _choice(text: str, choices: tuple[str, ...]) -> str:
    """A choice in full, or by a beginning that only one of them has."""
    begun = [choice for choice in choices if text.strip() and choice.startswith(key_name(text))]
    return begun[0] if len(begun) == 1 else parse_choice(text, "the answer", choices)


def _yes(text: str) -> bool:
    return parse_switch({"y": "yes", "n": "no"}.get(text.strip().lower(), text), "the answer")


def _side(text: str) -> int:
    return parse_number(text, "the answer", 1, MAX_LEDS)


def _rows(text: str) -> str:
    """The start of a layout's name."""
    return _choice(text, ("strip", "ring")) + "-" if text.strip().isalpha() else f"{_side(text)}x"


class _Remote(Hardware):
    """Lets the firmware's own driver write to a display on the board."""

    def __init__(self, probe: BoardProbe) -> None:
        self._probe = probe

    def i2c(self, sda: int, scl: int) -> "_Remote":
        self._pins = sda, scl
        return self

    def writeto(self, address: int, data: bytes) -> None:
        if not self._probe.write_i2c(*self._pins, address, bytes(data)):
            raise OSError


class Interview:
    def __init__(
        self, probe: BoardProbe, ask: Callable[[str], str], say: Callable[[str], None]
    ) -> None:
        self._probe = probe
        self._ask_text = ask
        self._say = say

    def run(self, current: Settings) -> Settings:
        """`current` with the wiring replaced by what was found. The strip is left dark."""
        self._found = found = copy.deepcopy(current)
        found.problems = []
        coloured = found.display == "st7789"
        if coloured:
            self._say(
                "A colour screen cannot answer, so its settings stay; the self-test checks it."
            )
        elif self._answers(_KEYPAD):
            self._say("A Pico RGB Keypad answers.")
            found.set("kit", "rgb-keypad")
        elif found.buttons == "keypad":
            raise Failure(f"the keypad does not answer, so {_TROUBLE}")
        if found.rows:
            self._find_leds()
        if not coloured:
            self._find_display()
        self._find_buttons()
        if found.buzzer_pin >= 0:
            self._find_buzzer()
        check_wiring(found, _usual(found))
        if found.problems:
            raise Failure(f"{found.problems[0]}; {_TROUBLE}")
        return found

    def _find_leds(self) -> None:
        try:
            if self._found.buttons != "keypad":
                self._find_led_pin()
                self._find_colour_order()
                self._find_shape()
            self._confirm()
        finally:
            self._light({})

    def _answers(self, address: int) -> bool:
        return self._probe.write_i2c(self._found.sda_pin, self._found.scl_pin, address, b"\0")

    def _ask(self, question: str, parse: Callable[[str], _T]) -> _T:
        while True:
            try:
                return parse(self._ask_text(question))
            except InputError as error:
                self._say(f"Sorry: {error}.")

    def _choose(self, question: str, choices: tuple[str, ...]) -> str:
        return self._ask(f"{question} ({', '.join(choices)})", lambda text: _choice(text, choices))

    def _light(self, values: dict[int, int]) -> None:
        wire = bytes(values.get(index, 0) for index in range(_WIRE_BYTES))
        found = self._found
        if found.led_type == "apa102":
            leds = (b"\xff" + wire[at : at + 3] for at in range(0, 3 * MAX_LEDS, 3))
            wire = bytes(4) + b"".join(leds) + bytes(MAX_LEDS // 8)
            self._probe.send_spi(found.clock_pin, found.led_pin, found.select_pin, wire)
        else:
            self._probe.send(found.led_pin, found.timing, wire)

    def _light_leds(self, channels: dict[int, str]) -> None:
        order = self._found.colour_order
        self._light({led * len(order) + order.index(name): _LIT for led, name in channels.items()})

    def _find_led_pin(self) -> None:
        while True:
            self._light(dict.fromkeys(range(_WIRE_BYTES), _FAINT))
            if self._ask(f"Sending on GP{self._found.led_pin}. Do the LEDs glow? (yes, no)", _yes):
                return
            self._ask(
                "Which GP pin is the strip's data wire on? (empty to give up)", self._take_pin
            )

    def _take_pin(self, text: str) -> None:
        if not text.strip():
            raise Failure(f"the strip stays dark, so {_TROUBLE}")
        found = copy.deepcopy(self._found)
        found.set("led_pin", text)
        if found.led_type == "apa102":
            found.set("clock_pin", self._ask_text("And its clock wire?"))
            tried = Settings()
            tried.led_type, tried.led_pin, tried.clock_pin = (
                "apa102",
                found.led_pin,
                found.clock_pin,
            )
            tried.button_pins = [-1] * len(BUTTONS)
            check_wiring(tried, Settings())
            if tried.problems:
                raise InputError(tried.problems[0])
        self._found.led_pin, self._found.clock_pin = found.led_pin, found.clock_pin

    def _find_colour_order(self) -> None:
        order = ""
        while len(order) < (3 if self._found.led_type == "apa102" else 4):
            self._light({len(order): _LIT})
            left = tuple(name for name in _CHANNELS if name[0].upper() not in order)
            if left == ("white",):
                white = self._ask("Is the same LED still the lit one, now white? (yes, no)", _yes)
                order += "W" * white
                break
            order += self._choose("One LED is lit. What colour is it?", left)[0].upper()
        self._found.set("colour_order", order)

    def _find_shape(self) -> None:
        found = self._found
        self._light_leds({0: "R"})
        self._say("Hold the handheld as you will play it.")
        while True:
            rows = self._ask("How many rows of LEDs are there? (a number, strip or ring)", _rows)
            columns = self._ask(
                f"How many LEDs are in a {'row' if 'x' in rows else rows[:-1]}?", _side
            )
            try:
                found.set("layout", f"{rows}{columns}")
                break
            except InputError as error:
                self._say(f"Sorry: {error}.")
        found.direction, found.serpentine = "rows", False
        if found.shape == "ring":
            self._light_leds({0: "R", 1: "G"})
            clockwise = self._ask(
                "Does the green LED follow the red one clockwise? (yes, no)", _yes
            )
            found.first_led = "top-left" if clockwise else "top-right"
        elif found.rows == 1:
            found.first_led = "top-" + self._choose("Where is the red LED?", ("left", "right"))
        elif found.columns == 1:
            found.first_led = self._choose("Where is the red LED?", ("top", "bottom")) + "-left"
        else:
            found.first_led = self._choose("Where is the red LED?", CORNERS)
            self._light_leds({0: "R", 1: "G"})
            line = self._choose(
                "Is the green LED in the red one's row or column?", ("row", "column")
            )
            found.direction = line + "s"
            self._light_leds({0: "R", found.columns if line == "row" else found.rows: "B"})
            found.serpentine = not self._ask(
                "Is the blue LED straight beside, above or below the red one? (yes, no)", _yes
            )

    def _confirm(self) -> None:
        found = self._found
        last = found.led_index(found.rows - 1, found.columns - 1)
        self._light_leds({found.led_index(0, 0): "G", last: "B"})
        question = (
            "Is the top left LED green, the bottom right one blue, and no other lit? (yes, no)"
        )
        if found.shape == "ring":
            question = "Are just two LEDs lit, side by side, green and blue? (yes, no)"
        if not self._ask(question, _yes):
            raise Failure(f"the answers do not fit the strip, so count its LEDs again; {_TROUBLE}")

    def _find_display(self) -> None:
        found = self._found
        found.display = "none"
        if not any(map(self._answers, _DISPLAYS)):
            return
        for found.display in ("ssd1306", "sh1106"):
            display = Oled(_Remote(self._probe), found)
            display.tell(["picomind"])
            while display.busy():
                display.serve()
            question = "Does the display say picomind, with no specks at its edge? (yes, no)"
            if self._ask(question, _yes):
                return
        raise Failure(f"the display is neither an SSD1306 nor an SH1106, so {_TROUBLE}")

    def _find_buttons(self) -> None:
        found = self._found
        taken = [found.buzzer_pin, *[found.led_pin] * bool(found.rows)]
        taken += [found.clock_pin, found.select_pin] * (found.led_type == "apa102")
        taken += [pin for _, pin in display_pins(found)]
        free = [pin for pin in PINS if pin not in taken]
        for index, (name, _) in enumerate(wired(found)):
            self._say(f"Press and release the {name} button.")
            pin = self._probe.find_button(name, free)
            if pin is None:
                raise Failure(f"no new button closed to ground in {WAIT_SECONDS} s, so {_TROUBLE}")
            self._say(f"{name} is on GP{pin}.")
            if name in BUTTONS:
                found.button_pins[BUTTONS.index(name)] = pin
            elif name in MORE_BUTTONS:
                found.set(f"{name}_pin", str(pin))
            else:
                found.colour_pins[index] = pin
            free.remove(pin)

    def _find_buzzer(self) -> None:
        found = self._found
        self._probe.beep(found.buzzer_pin)
        if not self._ask(f"Did the buzzer on GP{found.buzzer_pin} beep? (yes, no)", _yes):
            self._say(
                "It is left out. Check that it is a passive one, between that pin and ground."
            )
            found.buzzer_pin = -1
