"""Finding the board's serial port. This only lists ports: it opens none."""

import ctypes
import os
import string
import sys
from pathlib import Path

from serial.tools import list_ports

from picomind_tools.install.payload import DOWNLOADS
from picomind_tools.io.errors import Failure

INSTALL_MICROPYTHON = (
    f"hold BOOTSEL while you plug it in, and copy its UF2 file from {DOWNLOADS} to the drive"
)

_RASPBERRY_PI = 0x2E8A  # USB vendor
_MICROPYTHON = 0x0005  # its product number for MicroPython on any Pico
_C_PROGRAMS = (0x0009, 0x000A)  # those of a Pico 2 and a Pico that run the C SDK's serial port
_DEBUG_PROBES = (0x0004, 0x000C)
_BOOT_DRIVES = ("RPI-RP2", "RP2350")


def find_port() -> str:
    """The port of the one Pico that runs MicroPython."""
    ports = sorted(list_ports.comports(), key=lambda port: port.device)
    picos = [port for port in ports if port.vid == _RASPBERRY_PI and port.pid not in _DEBUG_PROBES]
    boards = [port.device for port in picos if port.pid == _MICROPYTHON]
    if len(boards) == 1:
        return boards[0]
    if boards:
        raise Failure(f"found {len(boards)} boards ({', '.join(boards)}); choose one with --port")
    if programs := [port.device for port in picos if port.pid in _C_PROGRAMS]:
        raise Failure(
            f"the Pico on {programs[0]} is not running MicroPython; {INSTALL_MICROPYTHON}"
        )
    if _in_bootsel_mode():
        raise Failure(
            f"the Pico is in BOOTSEL mode; copy its MicroPython UF2 file from {DOWNLOADS} "
            "to the drive, then run this again"
        )
    if others := [port.device for port in ports if port.vid is not None]:
        # Other makers give their boards their own numbers, with or without MicroPython.
        raise Failure(
            f"no Pico found by its USB ID; if your board is on {' or '.join(others)}, "
            "name that with --port; if not, use a cable that carries data"
        )
    raise Failure(
        "no Pico with MicroPython found; plug one in with a cable that carries data; "
        f"if it is new, {INSTALL_MICROPYTHON}"
    )


def _in_bootsel_mode() -> bool:
    """In that mode a Pico has no serial port, only a drive with a well-known name."""
    if sys.platform == "win32":
        return any(_windows_label(letter) in _BOOT_DRIVES for letter in string.ascii_uppercase[2:])
    folders = (Path("/dev/disk/by-label"), Path("/Volumes"))
    return any(os.path.lexists(folder / name) for folder in folders for name in _BOOT_DRIVES)


if sys.platform == "win32":

    def _windows_label(letter: str) -> str:
        label = ctypes.create_unicode_buffer(64)
        ctypes.windll.kernel32.GetVolumeInformationW(
            f"{letter}:\\", label, len(label), None, None, None, None, 0
        )
        return label.value
