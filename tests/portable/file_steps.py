"""Seeded random use of `open` and `os`, as a fork might. Runs on both runtimes."""

import json

from picomind.core.rng import Rng
from picomind_sim.pico.chip import Chip
from picomind_sim.pico.running import Running
from picomind_sim.pico.stand_ins import os as flash_os

_PATHS = ("a", "/a", "b", "./b", "d", "/d", "d/a", "/d/b", "e", "e/a")
_MODES = ("w", "a", "wb", "ab", "x", "r+", "w+", "a+")


def _write(open, path, mode, rng):
    with open(path, mode) as file:
        file.write(b"bytes\n" if "b" in mode else f"t{rng.below(9)}\n")
        if "+" in mode:
            file.seek(0)
            return file.read(4), file.tell()


def _dump(open, path):
    with open(path, "w") as file:
        json.dump(["e", 1], file)
    with open(path) as file:
        return json.load(file) == ["e", 1]


def _step(open, os, rng):
    kind, path, other = rng.below(12), _PATHS[rng.below(10)], _PATHS[rng.below(10)]
    if kind < 3:
        return _write(open, path, _MODES[rng.below(len(_MODES))], rng)
    if kind == 3:
        with open(path) as file:
            return [line[:1] for line in file]
    if kind == 4:
        return _dump(open, path)
    if kind == 5:
        return os.listdir(path[: 2 * rng.below(2)])
    if kind == 6:
        return os.stat(path)[0], os.stat(path)[6] > 0
    if kind < 9:
        return os.mkdir(path)
    if kind == 9:
        return os.remove(path)
    into_itself = other.strip("/").startswith(path.strip("/") + "/")  # which damages littlefs
    return None if into_itself else os.rename(path, other)


def walk(seed, open, os):
    """What each of 60 steps gives."""
    rng = Rng(seed)
    results = []
    for _ in range(60):
        try:
            results.append(repr(_step(open, os, rng)))
        except OSError as error:
            results.append(f"error {abs(error.args[0])}")
    return "; ".join(results)


def on_virtual_flash(files, use):
    chip = Chip(files)
    with Running(chip):
        return use(chip.flash.open, flash_os)


class Ram:
    """A block device, for MicroPython's own littlefs."""

    def __init__(self):
        self._data = bytearray(64 * 512)

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = self._data[512 * block + offset :][: len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self._data[512 * block + offset : 512 * block + offset + len(buffer)] = buffer

    def ioctl(self, operation, argument):
        return {4: 64, 5: 512, 6: 0}.get(operation)
