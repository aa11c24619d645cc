"""MicroPython's own images for the four boards. To list the addresses of the pinned ones:

python -m picomind_tools.install.stock
"""

import dataclasses
from pathlib import Path

from picomind.text.errors import InputError
from picomind_tools.install.payload import DOWNLOADS, Target
from picomind_tools.install.uf2 import LARGEST_UF2, ImageError, Stock
from picomind_tools.io.errors import read_input

_PINNED = "https://micropython.org/resources/firmware/RPI_{}-20260406-v1.28.0.uf2"


@dataclasses.dataclass(frozen=True)
class BoardModel:
    name: str
    disk_bytes: int
    architecture: str
    drive: str
    """The name under which it appears while BOOTSEL is held."""


BOARDS = {
    "pico": BoardModel("Pico", 1408 * 1024, "armv6m", "RPI-RP2"),
    "pico_w": BoardModel("Pico W", 848 * 1024, "armv6m", "RPI-RP2"),
    "pico2": BoardModel("Pico 2", 3072 * 1024, "armv7emsp", "RP2350"),
    "pico2_w": BoardModel("Pico 2 W", 2560 * 1024, "armv7emsp", "RP2350"),
}


def address_of(board_id: str) -> str:
    return _PINNED.format(board_id.upper())


def read_stock(path: Path) -> tuple[Stock, bytes]:
    """The image, and its file. All but the supported boards' MicroPython are refused."""
    data = read_input(path, "image", LARGEST_UF2)
    try:
        return Stock(data), data
    except ImageError as fault:
        raise InputError(
            f"{path} {fault.args[1]}; get the UF2 file for your Pico, Pico W, Pico 2 or Pico 2 W "
            f"from {DOWNLOADS}"
        ) from None


def target_of(stock: Stock) -> Target:
    return Target(stock.mpy_format, stock.architecture)


if __name__ == "__main__":
    print(*map(address_of, BOARDS), sep="\n")
