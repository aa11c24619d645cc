"""Draws docs/wiring.svg from the default settings: python tools/dev/draw_wiring.py"""

import itertools
from pathlib import Path
from typing import Any

import schemdraw
from schemdraw import elements

from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import Settings

# The Pico's header from pin 1 to pin 40: down the left side, then up the right.
HEADER = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS
""".split()  # noqa: SIM905
BUTTON_GROUND, STRIP_GROUND, STRIP_POWER = 13, 28, 39

_SIDE = 20
_PITCH, _WIDTH, _LEAD = 0.8, 5.0, 1.0
_HALF_LETTER = 0.15  # text is placed by its baseline, the only way that all SVG viewers agree on
_RED, _GREEN, _GREY = "#c62828", "#2e7d32", "#8a8a8a"

Point = tuple[float, float]


def header_pin(gpio: int) -> int:
    return HEADER.index(f"GP{gpio}") + 1


def draw(settings: Settings) -> bytes:
    """The buttons must be on the left side of the header, and the strip on the right."""
    buttons = dict(zip(BUTTONS, map(header_pin, settings.button_pins), strict=True))
    data = header_pin(settings.led_pin)
    assert max(buttons.values()) <= _SIDE < data
    drawing = schemdraw.Drawing(canvas="svg", show=False)
    drawing.config(fontsize=12, bgcolor="white", inches_per_unit=0.42, margin=0.6)
    _draw_pico(drawing, {*buttons.values(), data, BUTTON_GROUND, STRIP_GROUND, STRIP_POWER})
    _draw_buttons(drawing, buttons)
    _draw_strip(drawing, data)
    return bytes(drawing.get_imagedata("svg"))


def _edge(pin: int, outward: float = 0) -> Point:
    if pin <= _SIDE:
        return -outward, (_SIDE - pin) * _PITCH
    return _WIDTH + outward, (pin - _SIDE - 1) * _PITCH


def _wire(drawing: Any, *points: Point, colour: str = "black") -> None:
    for start, end in itertools.pairwise(points):
        drawing.add(elements.Line().endpoints(start, end).color(colour))


def _box(drawing: Any, left: float, bottom: float, right: float, top: float) -> None:
    _wire(drawing, (left, bottom), (right, bottom), (right, top), (left, top), (left, bottom))


def _text(drawing: Any, at: Point, text: str, align: str = "center", colour: str = "black") -> None:
    label = elements.Label().right().at((at[0], at[1] - _HALF_LETTER))
    drawing.add(label.label(text, loc="center", ofst=0, halign=align, valign="base", color=colour))


def _draw_pico(drawing: Any, used: set[int]) -> None:
    top = _SIDE * _PITCH
    _box(drawing, 0, -_PITCH, _WIDTH, top)
    _box(drawing, _WIDTH / 2 - 0.8, top, _WIDTH / 2 + 0.8, top + _PITCH)
    _text(drawing, (_WIDTH / 2, top + _PITCH / 2), "USB")
    _text(drawing, (_WIDTH / 2, -2 * _PITCH), "Pico, seen from above")
    for pin, name in enumerate(HEADER, 1):
        colour = "black" if pin in used else _GREY
        _text(drawing, _edge(pin, -0.2), name, "left" if pin <= _SIDE else "right", colour)
        _wire(drawing, _edge(pin), _edge(pin, _LEAD), colour=colour)
        x, y = _edge(pin, _LEAD / 2)
        _text(drawing, (x, y + 0.27), str(pin), colour=colour)


def _draw_buttons(drawing: Any, buttons: dict[str, int]) -> None:
    rail = 6
    for name, pin in buttons.items():
        drawing.add(elements.Button().endpoints(_edge(pin, rail), _edge(pin, _LEAD)))
        drawing.add(elements.Dot().at(_edge(pin, rail)))
        _text(drawing, _edge(pin, rail + 0.4), name, "right")
    lowest = _edge(max(buttons.values()), rail)
    _wire(drawing, _edge(BUTTON_GROUND, _LEAD), _edge(BUTTON_GROUND, rail), lowest)


def _draw_strip(drawing: Any, data: int) -> None:
    capacitor, strip = 3.5, 7
    left, bottom = _edge(data, strip)
    top = _edge(STRIP_POWER)[1]
    _box(drawing, left, bottom - _PITCH, left + 3, top + _PITCH)
    _text(drawing, (left + 1.5, 0.7 * top), "WS2812\nstrip")
    for pin, name in ((STRIP_POWER, "5V"), (STRIP_GROUND, "GND"), (data, "DIN")):
        _text(drawing, _edge(pin, strip + 0.2), name, "left")
    _wire(drawing, _edge(STRIP_POWER, _LEAD), _edge(STRIP_POWER, strip), colour=_RED)
    _wire(drawing, _edge(STRIP_GROUND, _LEAD), _edge(STRIP_GROUND, strip))
    resistor = elements.Resistor().endpoints(_edge(data, _LEAD), _edge(data, strip))
    drawing.add(resistor.color(_GREEN).label("330 \u03a9"))
    plus, minus = _edge(STRIP_POWER, capacitor), _edge(STRIP_GROUND, capacitor)
    drawing.add(elements.Capacitor2(polar=True).endpoints(plus, minus).dot().idot())
    _text(drawing, (plus[0] + 0.6, (plus[1] + minus[1]) / 2), "100 \u00b5F", "left")


if __name__ == "__main__":
    (Path(__file__).parents[2] / "docs" / "wiring.svg").write_bytes(draw(Settings()))
