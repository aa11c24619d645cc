"""`os`, on the virtual flash."""

from picomind_sim.pico import chip as _chip
from picomind_sim.pico import flash as _flash
from picomind_sim.pico import stand_ins as _stand_ins
from picomind_sim.pico import storage as _files

_FILE_MODE = 0x8000
_Uname = __import__("collections").namedtuple("uname", "sysname nodename release version machine")


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("os", name)


def _named(path: str) -> "tuple[_flash.Flash, str]":
    flash = _chip.Chip.current.flash
    return flash, flash.name_of(path)


def _mode_and_size(size: int) -> "tuple[int, int]":
    return (_files.FOLDER_MODE, 0) if size == _files.FOLDER else (_FILE_MODE, size)


def ilistdir(path: str = "") -> "object":
    flash, name = _named(path)
    found = [(last, _mode_and_size(size)) for last, size in flash.entries(name)]
    return iter([(last, mode, 0, size) for last, (mode, size) in found])


def listdir(path: str = "") -> "list[str]":
    flash, name = _named(path)
    return [last for last, _ in flash.entries(name)]


def stat(path: str) -> "tuple[int, ...]":
    """Its times are 0."""
    flash, name = _named(path)
    mode, size = _mode_and_size(flash.size(name))
    return (mode, 0, 0, 0, 0, 0, size, 0, 0, 0)


def _blocks_in(flash: _flash.Flash, folder: str) -> int:
    blocks = 2
    for last, size in flash.entries(folder):
        inner = (folder + "/" + last).lstrip("/")
        is_folder = size == _files.FOLDER
        blocks += _blocks_in(flash, inner) if is_folder else -(-size // _flash.BLOCK_BYTES)
    return blocks


def statvfs(path: str) -> "tuple[int, ...]":
    """The firmware's own files take no room."""
    free = max(0, _flash.BLOCKS - _blocks_in(_named(path)[0], ""))
    return (_flash.BLOCK_BYTES, _flash.BLOCK_BYTES, _flash.BLOCKS, free, free, 0, 0, 0, 0, 255)


def mkdir(path: str) -> None:
    flash, name = _named(path)
    flash.make_folder(name)


def remove(path: str) -> None:
    flash, name = _named(path)
    flash.remove(name)


rmdir = unlink = remove


def rename(old_path: str, new_path: str) -> None:
    _chip.Chip.current.flash.rename(old_path, new_path)


def chdir(path: str) -> None:
    flash, name = _named(path)
    flash.check_folder(name)
    flash.folder = name


def getcwd() -> str:
    return "/" + _chip.Chip.current.flash.folder


def sync() -> None:
    _chip.Chip.current.flash.flush()


def urandom(n: int) -> bytes:
    return bytes(_chip.Chip.current.random_bits() & 255 for _ in range(n))


def uname() -> object:
    return _Uname("rp2", "rp2", "1.28.0", "picomind's simulator", "Raspberry Pi Pico with RP2040")
