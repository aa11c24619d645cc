"""MicroPython's own images. To list the addresses of the pinned ones:

python -m picomind_tools.install.stock
"""

from pathlib import Path

from picomind.text.errors import InputError
from picomind_tools.install.payload import DOWNLOADS
from picomind_tools.install.uf2 import LARGEST_UF2, ImageError, Stock, add_image
from picomind_tools.io.errors import read_input

_PINNED = "https://micropython.org/resources/firmware/RPI_{}-20260406-v1.28.0.uf2"
PLAIN_IMAGES = {"Pico": _PINNED.format("PICO"), "Pico 2": _PINNED.format("PICO2")}
"""Together they serve every board."""
DISKS = (("armv6m", 1408), ("armv6m", 848), ("armv7emsp", 3072), ("armv7emsp", 2560))
"""The architecture, and the KB for files, of the images for a Pico, W, 2 and 2 W."""

Images = dict[str, Stock]
"""By their chips."""


def read_images(paths: list[Path]) -> Images:
    """All but the supported boards' MicroPython are refused."""
    images: Images = {}
    for path in paths:
        try:
            add_image(images, Stock(read_input(path, "image", LARGEST_UF2)))
        except ImageError as fault:
            raise InputError(
                f"{path} {fault.args[1]}; give one UF2 file for the Pico and one for the Pico 2, "
                f"from {DOWNLOADS}"
            ) from None
    return images


if __name__ == "__main__":
    print(*PLAIN_IMAGES.values(), sep="\n")
