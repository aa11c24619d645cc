"""Joins a UF2 file in the browser, on MicroPython. Large data comes and goes as files."""

import json

from picomind.text.errors import InputError
from picomind_sim.new_board import new_settings
from picomind_tools.install.slot import fill_slot
from picomind_tools.install.uf2 import ImageError, Stock, add_image, boards_of, joined

_images: "dict[str, Stock]" = {}


def disk_name(architecture: str, kilobytes: int) -> str:
    return architecture + "-" + str(kilobytes) + ".disk"


def _disk_of(stock: Stock) -> str:
    return disk_name(stock.architecture, stock.disk_bytes // 1024)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def take_image(path: str) -> str:
    """As JSON: the name of the `disk` that it needs, or its `fault`."""
    try:
        stock = Stock(_read(path))
        add_image(_images, stock)
    except ImageError as error:
        return json.dumps({"fault": error.args[0]})
    return json.dumps({"disk": _disk_of(stock)})


def make(order: str, out_path: str) -> str:
    """`order` has the disks' `slots` and the `lines` of the settings. The disks are in the root.

    The result names the `boards`, or has an `objection`. Both are JSON.
    """
    given = json.loads(order)
    try:
        settings = new_settings(given["lines"])
    except InputError as error:
        return json.dumps({"objection": str(error)})
    disks = {}
    for chip, stock in _images.items():
        disks[chip] = bytearray(_read("/" + _disk_of(stock)))
        fill_slot(disks[chip], given["slots"][_disk_of(stock)], settings)
    with open(out_path, "wb") as file:
        for block in joined(_images, disks):
            file.write(block)
    return json.dumps({"boards": boards_of(_images)})
