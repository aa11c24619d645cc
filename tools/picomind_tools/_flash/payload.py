"""The files that make up the game on a board, as source or compiled for its MicroPython.

Files are a mapping from the path on the board, without a leading slash, to the content.
"""

import dataclasses
import functools
import math
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

import picomind
from picomind_sim._mpy_cross import compiler_format, mpy_cross
from picomind_sim._portable.board import places
from picomind_tools._flash.folding import fold_program
from picomind_tools._io.errors import Failure

Files = dict[str, bytes]

MAIN = "main.py"
PACKAGE = "lib/picomind"
OLDEST_MICROPYTHON = (1, 22, 0)
DOWNLOADS = "https://micropython.org/download/"

_MISCOMPILING = ((1, 26), (1, 27))  # their viper loses the index of a ptr32
_PACKAGE_FOLDER = Path(picomind.__file__).parent
_SHIPPED_SUFFIXES = (".py", ".book", ".txt")
_ASSERTS = re.compile(rb"\b(?:assert|__debug__)\b")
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

    mpy_format: str | None
    architecture: str | None

    @classmethod
    def from_implementation(cls, mpy: int) -> "Target":
        """From the board's `sys.implementation._mpy`."""
        sub_version = mpy >> _SUB_VERSION_SHIFT & _SUB_VERSION_MASK
        architecture = _ARCHITECTURES.get(mpy >> _ARCHITECTURE_SHIFT & _ARCHITECTURE_MASK)
        return cls(f"{mpy & _VERSION_MASK}.{sub_version}", architecture)

    @property
    def runs_thumb(self) -> bool:
        return self.architecture is not None and self.architecture.startswith("arm")

    @property
    def compiles(self) -> bool:
        """Whether the installed mpy-cross makes files that this target loads."""
        formats_match = self.mpy_format is not None and self.mpy_format == compiler_format()
        return formats_match and self.architecture is not None


PICO = Target("6.3", "armv6m")


SPARE_BLOCKS = 16
"""littlefs needs two for each folder, and some to move its own records."""


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def check_source_is_sound(target: Target, version: tuple[int, ...]) -> None:
    """Refuse to send source to a MicroPython that would compile it wrongly."""
    if not target.compiles and version[:2] in _MISCOMPILING:
        raise Failure(
            f"MicroPython {dotted(version)} compiles the game wrongly, and mpy-cross cannot do it "
            f"here; put 1.28 or later on the board, from {DOWNLOADS}"
        )


def main_path() -> Path:
    return Path(places.main_path())


def source_paths() -> dict[str, Path]:
    """Where each source file and book of the package is here, by its path on the board."""
    found = {
        f"{PACKAGE}/{path.relative_to(_PACKAGE_FOLDER).as_posix()}": path
        for path in _PACKAGE_FOLDER.rglob("*")
        if path.suffix in _SHIPPED_SUFFIXES and not path.name.startswith(".")
    }
    return dict(sorted(found.items()))


def blocks_for(sizes: Iterable[int], block: int) -> int:
    """On littlefs, where a small file lies within its folder's pair of blocks."""
    return math.ceil(sum(0.5 if size <= block // 8 else -(-size // block) for size in sizes))


def for_board(files: Files, board: str) -> Files:
    """With the books for other openings, a Pico W's 848 KB would have no room for a word list."""
    return {
        name: data for name, data in files.items() if not ("Pico W" in board and "-from-" in name)
    }


def firmware_files(target: Target = PICO) -> Files:
    """The package, compiled if `target.compiles`, and then main.py, which stays source."""
    files = {}
    modules = _folded_modules() if target.compiles else {}
    for name, path in source_paths().items():
        data = path.read_bytes()
        if path.suffix != ".py":
            files[name] = data
        elif _THUMB_CODE.search(data) and not target.runs_thumb:
            continue  # the firmware falls back on its portable kernels
        elif target.compiles:
            module = name.removeprefix("lib/")
            compiled = _compile(module, modules[module], target.architecture)
            files[name.removesuffix(".py") + ".mpy"] = compiled
        else:
            files[name] = data
    files[MAIN] = main_path().read_bytes()
    return files


def _folded_modules() -> dict[str, bytes]:
    paths = {name.removeprefix("lib/"): path for name, path in source_paths().items()}
    paths[MAIN] = main_path()
    try:
        return fold_program(
            {name: path.read_bytes() for name, path in paths.items() if path.suffix == ".py"}
        )
    except SyntaxError as error:
        raise Failure(f"cannot compile {error.filename}: {error}; fix that file") from None


@functools.cache
def _compile(name: str, source: bytes, architecture: str) -> bytes:
    # In tracebacks the file goes by its module's name, which the board holds anyway.
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    # -O3 drops line numbers, a twelfth of the heap that the code takes, but asserts too.
    level = "-O0" if _ASSERTS.search(source) else "-O3"
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder, "out")
        options = (level, f"-march={architecture}", "-s", module, "-o", str(compiled))
        done = mpy_cross(*options, "-", source=source)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip()
            raise Failure(f"mpy-cross cannot compile {name}: {reason}; fix that file")
        return compiled.read_bytes()
