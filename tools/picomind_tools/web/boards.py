"""The part of the site that puts the game on a board. None of it is fetched until it is asked for.

pico/boards.json    for each board, its image or where to get one; for each disk, its slot
pico/*.uf2          stock images
pico/*.disk         the game on a board's filesystem, gzipped
pico/maker.json     the source that joins them
mip/package.json    the compiled game, for `mpremote mip install`
"""

import dataclasses
import functools
import gzip
import importlib.util
import json
from pathlib import Path

import picomind_tools
from picomind.board.files import SETTINGS
from picomind.text.errors import InputError
from picomind_tools.install.manifest import manifest_of
from picomind_tools.install.payload import DOWNLOADS, PICO, Files, Target, firmware_files
from picomind_tools.install.slot import PLACEHOLDER, find_slot
from picomind_tools.install.stock import BOARDS, BoardModel, address_of, read_stock
from picomind_tools.install.uf2 import Stock, dotted
from picomind_tools.web.integrity import integrity
from picomind_tools.web.maker import disk_name

FOLDERS = ("pico/", "mip/")

_MAKER = ("install/uf2.py", "install/slot.py", "web/maker.py")

Images = dict[str, tuple[Stock, bytes]]
"""Each with its file, by its board."""


def read_images(paths: list[Path]) -> Images:
    images: Images = {}
    for path in paths:
        stock, data = read_stock(path)
        if not stock.mpy_format:
            raise InputError(
                f"{path} is MicroPython {dotted(stock.version)}, for which the game cannot be "
                f"compiled; get 1.28 from {DOWNLOADS}"
            )
        if images.setdefault(stock.board_id, (stock, data))[1] != data:
            raise InputError(f"{path} is a second image for the {stock.board}; give one for each")
    return images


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
def _disk(disk_bytes: int, architecture: str) -> tuple[bytes, tuple[int, ...]]:
    from picomind_tools.install.filesystem import build_filesystem

    disk = build_filesystem(_game(architecture) | {SETTINGS: PLACEHOLDER}, disk_bytes)
    return gzip.compress(disk, mtime=0), find_slot(disk)


def _maker() -> bytes:
    folder = Path(picomind_tools.__file__).parent
    sources = {name: (folder / name).read_text("utf-8") for name in _MAKER}
    return json.dumps({f"picomind_tools/{name}": text for name, text in sources.items()}).encode()


def _for_uf2(images: Images) -> Files:
    files = {"maker.json": _maker()}
    files |= {f"{board_id}.uf2": data for board_id, (_, data) in images.items()}
    slots = {}
    kinds: list[BoardModel | Stock] = [*BOARDS.values(), *(stock for stock, _ in images.values())]
    for each in kinds:
        name = disk_name(each.disk_bytes, each.architecture)
        files[f"{name}.disk"], slots[name] = _disk(each.disk_bytes, each.architecture)
    index = {
        "boards": [
            dataclasses.asdict(board) | {"id": board_id, "address": address_of(board_id)}
            for board_id, board in BOARDS.items()
        ],
        "slots": slots,
        "files": {name: integrity(data) for name, data in files.items()},
    }
    return files | {"boards.json": json.dumps(index).encode()}


def _for_mip() -> Files:
    """A Pico 2 runs a Pico's machine code too, unless it runs as RISC-V."""
    assert PICO.architecture
    files = {name.removeprefix("lib/"): data for name, data in _game(PICO.architecture).items()}
    return files | {"package.json": manifest_of(files, "").encode()}


def board_files(images: Images) -> Files:
    """It takes some seconds, to compile the game."""
    files = {f"mip/{name}": data for name, data in _for_mip().items()} if PICO.compiles else {}
    if missing_tool():
        return files | {"pico/boards.json": b'{"boards": []}'}
    return files | {f"pico/{name}": data for name, data in _for_uf2(images).items()}
