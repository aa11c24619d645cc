"""The part of the site that puts the game on a board. None of it is fetched until it is asked for.

pico/boards.json    the images that the site has, where to get others, and each disk's slot
pico/*.uf2          stock images
pico/*.disk         the game on a board's filesystem, gzipped
pico/maker.json     the source that joins them
mip/package.json    the compiled game, for `mpremote mip install`
"""

import functools
import gzip
import importlib.util
import json
from pathlib import Path

import picomind
import picomind_tools
from picomind.board.files import SETTINGS
from picomind_tools.install.payload import MAIN, PICO, Files, Target, firmware_files
from picomind_tools.install.slot import PLACEHOLDER, find_slot
from picomind_tools.install.stock import DISKS, PLAIN_IMAGES, Images
from picomind_tools.web.integrity import integrity
from picomind_tools.web.maker import disk_name

FOLDERS = ("pico/", "mip/")

_MAKER = ("install/uf2.py", "install/slot.py", "web/maker.py")


def missing_tool() -> str:
    """What is left out of the site for want of a tool, if anything."""
    if not PICO.compiles:
        return "UF2 files and the package for mip are left out, as mpy-cross does not run here"
    if importlib.util.find_spec("littlefs") is None:
        return 'UF2 files are left out, as they need littlefs-python: pip install -e ".[uf2]"'
    return ""


@functools.cache
def _game(architecture: str) -> Files:
    return firmware_files(Target(PICO.mpy_format, architecture))


@functools.cache
def _disk(architecture: str, kilobytes: int) -> tuple[bytes, tuple[int, ...]]:
    from picomind_tools.install.filesystem import build_filesystem

    disk = build_filesystem(_game(architecture) | {SETTINGS: PLACEHOLDER}, 1024 * kilobytes)
    return gzip.compress(disk, mtime=0), find_slot(disk)


def _maker() -> bytes:
    folder = Path(picomind_tools.__file__).parent
    sources = {name: (folder / name).read_text("utf-8") for name in _MAKER}
    return json.dumps({f"picomind_tools/{name}": text for name, text in sources.items()}).encode()


def _for_uf2(images: Images) -> Files:
    """A site without images has the disks for any that a visitor may bring."""
    stocks = {f"{chip}.uf2": stock.file for chip, stock in images.items()}
    files = stocks | {"maker.json": _maker()}
    slots = {}
    for kind in [(each.architecture, each.disk_bytes // 1024) for each in images.values()] or DISKS:
        name = disk_name(*kind)
        files[name], slots[name] = _disk(*kind)
    index = {
        "images": list(stocks),
        "addresses": PLAIN_IMAGES,
        "slots": slots,
        "files": {name: integrity(data) for name, data in files.items()},
    }
    return files | {"boards.json": json.dumps(index).encode()}


def _for_mip() -> Files:
    """A Pico 2 runs a Pico's machine code too, unless it runs as RISC-V."""
    files = {name.removeprefix("lib/"): data for name, data in _game(PICO.architecture).items()}
    # mip puts every path under /lib, and main.py only runs from the root.
    urls = [[f"../{name}" if name == MAIN else name, name] for name in files]
    manifest = json.dumps({"version": picomind.__version__, "urls": urls})
    return files | {"package.json": manifest.encode()}


def board_files(images: Images) -> Files:
    """It takes some seconds, to compile the game."""
    files = {f"mip/{name}": data for name, data in _for_mip().items()} if PICO.compiles else {}
    if missing_tool():
        return files | {"pico/boards.json": b"{}"}
    return files | {f"pico/{name}": data for name, data in _for_uf2(images).items()}
