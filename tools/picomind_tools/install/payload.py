"""The files that make up the game on a board, compiled for its MicroPython.

Files are a mapping from the path on the board, without a leading slash, to the content.
"""

import dataclasses
import math
import re
from collections.abc import Iterable
from pathlib import Path

import picomind
from picomind_sim.desktop.mpy_cross import compiler_format
from picomind_sim.pico import places
from picomind_tools.compiler.build import build
from picomind_tools.install.uf2 import MPY_FORMAT
from picomind_tools.io.errors import Failure

Files = dict[str, bytes]

MAIN = "main.py"
PACKAGE = "lib/picomind"
DOWNLOADS = "https://micropython.org/download/"

_PAGE_ONLY = re.compile(rb"(?m)^page\.(?!labels\b).*\n(?:[ \t].*\n)*")
_PACKAGE_FOLDER = Path(picomind.__file__).parent
_SHIPPED_SUFFIXES = (".py", ".book", ".txt")
_THUMB_CODE = re.compile(rb"^\s*@micropython\.asm_thumb\b", re.MULTILINE)

# The fields of sys.implementation._mpy: | architecture: 4 | sub-version: 2 | version: 8 |
_VERSION_MASK = 0xFF
_SUB_VERSION_SHIFT, _SUB_VERSION_MASK = 8, 0x3
_ARCHITECTURE_SHIFT, _ARCHITECTURE_MASK = 10, 0xF
_ARCHITECTURES = {
    1: "x86",
    2: "x64",
    3: "armv6",
    4: "armv6m",
    5: "armv7m",
    6: "armv7em",
    7: "armv7emsp",
    8: "armv7emdp",
    9: "xtensa",
    10: "xtensawin",
    11: "rv32imc",
}


@dataclasses.dataclass(frozen=True)
class Target:
    """What a MicroPython can load: an .mpy format such as `6.3`, and its machine code."""

    mpy_format: str
    architecture: str

    @classmethod
    def from_implementation(cls, mpy: int) -> "Target":
        """From the board's `sys.implementation._mpy`."""
        sub_version = mpy >> _SUB_VERSION_SHIFT & _SUB_VERSION_MASK
        architecture = _ARCHITECTURES.get(mpy >> _ARCHITECTURE_SHIFT & _ARCHITECTURE_MASK, "")
        return cls(f"{mpy & _VERSION_MASK}.{sub_version}", architecture)

    @property
    def compiles(self) -> bool:
        """Whether the installed mpy-cross makes files that this target loads."""
        return self.mpy_format == compiler_format() and self.architecture != ""


PICO = Target(MPY_FORMAT, "armv6m")

SPARE_BLOCKS = 16
"""littlefs needs two for each folder, and some to move its own records."""


def main_path() -> Path:
    return Path(places.main_path())


def source_paths() -> dict[str, Path]:
    """Where each source file, book and text of the package is here, by its path on the board."""
    found = {
        f"{PACKAGE}/{path.relative_to(_PACKAGE_FOLDER).as_posix()}": path
        for path in _PACKAGE_FOLDER.rglob("*")
        if path.suffix in _SHIPPED_SUFFIXES and not path.name.startswith(".")
    }
    return dict(sorted(found.items()))


def blocks_for(sizes: Iterable[int], block: int) -> int:
    """On littlefs, where a small file lies within its folder's pair of blocks."""
    return math.ceil(sum(0.5 if size <= block // 8 else -(-size // block) for size in sizes))


def source_files(architecture: str = "") -> Files:
    """The package. Only on ARM has it the Thumb kernels; elsewhere the portable ones serve."""
    files = {name: path.read_bytes() for name, path in source_paths().items()}
    return {
        name: data
        for name, data in files.items()
        if architecture.startswith("arm") or not _THUMB_CODE.search(data)
    }


def firmware_files(target: Target = PICO, scripts: Iterable[bytes] = ()) -> Files:
    """The compiled package, and then main.py, which stays source.

    `scripts` are programs that will run beside it, and may use its private names.
    """
    if compiler_format() is None:
        raise Failure("mpy-cross does not run on this computer; get the UF2 file from the page")
    if not target.compiles:
        raise Failure(
            f"mpy-cross cannot compile for that MicroPython; install 1.28, from {DOWNLOADS}"
        )
    files, main = source_files(target.architecture), main_path().read_bytes()
    modules = [name for name in files if name.endswith(".py")]
    sources = {name.removeprefix("lib/"): files.pop(name) for name in modules} | {MAIN: main}
    sources |= {f"script{number}.py": script for number, script in enumerate(scripts)}
    files |= {f"lib/{name}": data for name, data in build(sources, target.architecture).items()}
    # Each of the page's messages would take three bytes of a board's heap.
    files |= {name: _PAGE_ONLY.sub(b"", files[name]) for name in files if "/catalogues/" in name}
    return files | {MAIN: main}
