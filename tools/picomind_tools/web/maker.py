"""Joins a UF2 file in the browser, on MicroPython. Large data comes and goes as files."""

import json

from picomind.text.errors import InputError
from picomind_sim.new_board import new_settings
from picomind_tools.install.slot import fill_slot
from picomind_tools.install.uf2 import ImageError, Stock, dotted


def disk_name(disk_bytes: int, architecture: str) -> str:
    return "-".join((architecture, str(disk_bytes // 1024)))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def examine(image_path: str, board_id: str) -> str:
    """As JSON: the name of the `disk` that it needs; or its `fault`, with what it is instead."""
    try:
        stock = Stock(_read(image_path))
    except ImageError as error:
        return json.dumps({"fault": error.args[0]})
    if stock.board_id != board_id:
        return json.dumps({"fault": "board", "detail": stock.board})
    if not stock.mpy_format:
        return json.dumps({"fault": "version", "detail": dotted(stock.version)})
    return json.dumps({"disk": disk_name(stock.disk_bytes, stock.architecture)})


def make(image_path: str, disk_path: str, order: str, out_path: str) -> str:
    """`order` is JSON: the disk's `slot`, and the `lines` of the settings. Return any objection."""
    given = json.loads(order)
    disk = bytearray(_read(disk_path))
    try:
        fill_slot(disk, given["slot"], new_settings(given["lines"]))
    except InputError as error:
        return str(error)
    with open(out_path, "wb") as file:
        for block in Stock(_read(image_path)).joined(disk):
            file.write(block)
    return ""
