"""The build guide, its picture and the Wokwi diagram show the default pins."""

import json
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import Settings

ROOT = Path(__file__).parents[2]
PINS = dict(zip(BUTTONS, Settings().button_pins, strict=True)) | {"DIN": Settings().led_pin}
GROUND_PINS = (3, 8, 13, 18, 23, 28, 38)


def header_pin(gpio):
    """GP0 to GP22 run in order from pin 1, between the ground pins."""
    return [pin for pin in range(1, 30) if pin not in GROUND_PINS][gpio]


def test_the_pin_table():
    guide = (ROOT / "docs/build.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\|[^|`]*`(\w+)`[^|]*\| GP(\d+) \| (\d+) \|", guide, re.MULTILINE)
    table = {name: (int(gpio), int(pin)) for name, gpio, pin in rows}
    assert table == {name: (gpio, header_pin(gpio)) for name, gpio in PINS.items()}


def test_the_wokwi_diagram():
    diagram = json.loads((ROOT / "wokwi/diagram.json").read_text("utf-8"))
    parts = {part["id"]: part for part in diagram["parts"]}
    wires = {end: start for start, end, _, _ in diagram["connections"]}
    assert {end.split(":")[0] for end in wires} == set(parts) - {"pico"}
    for name in BUTTONS:
        assert wires[f"{name}:1.r"] == f"pico:GP{PINS[name]}"
        assert wires[f"{name}:2.r"].startswith("pico:GND")
    assert wires["strip:DIN"] == f"pico:GP{PINS['DIN']}"
    assert int(parts["strip"]["attrs"]["pixels"]) == Settings().rows * Settings().columns


def test_the_picture_is_current():
    """If it is not: python tools/dev/draw_wiring.py"""
    script = runpy.run_path(str(ROOT / "tools/dev/draw_wiring.py"))
    assert [script["header_pin"](gpio) for gpio in range(23)] == list(map(header_pin, range(23)))

    def labels_from_the_top(svg):
        texts = ElementTree.fromstring(svg).findall(".//{*}text")
        return ["".join(t.itertext()) for t in sorted(texts, key=lambda t: float(t.get("y")))]

    drawn = labels_from_the_top(script["draw"](Settings()))
    assert set(BUTTONS) < set(drawn)
    assert labels_from_the_top((ROOT / "docs/wiring.svg").read_bytes()) == drawn
