"""The device's serial console on standard input and output."""

import contextlib
import getpass
import importlib
import sys

from picomind.core.errors import InputError
from picomind_sim import Simulator

_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")
_RECOVERY_SECONDS = 8  # from three crashes in a row
_READ_LIMIT = 4 * Simulator.MAX_LINE  # enough to overflow the device's line, even in UTF-16


def _read(hidden: bool) -> bytes:
    """A line or the next piece of a long one; empty at the end of input."""
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline(_READ_LIMIT)
    try:
        line = getpass.getpass("(hidden) > ") if hidden else input("> ")
    except (EOFError, KeyboardInterrupt):
        print()
        return b""
    return line.encode(errors="replace") + b"\n"


def run_console(simulator: Simulator) -> None:
    """Until `quit` or the end of input."""

    def exchange(data: bytes) -> None:
        simulator.send(data)
        simulator.settle()
        for _ in range(_RECOVERY_SECONDS):
            if simulator.view()["screen"] == "crash":
                simulator.wait(1000)
        print(simulator.read(), end="", flush=True)
        if simulator.view()["screen"] == "crash":
            raise InputError("the firmware keeps crashing; see picomind-crash.log")

    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):  # Windows edits lines without it
            importlib.import_module("readline")
        print("picomind console. Type help for the commands.")
    exchange(b"")
    unended = False
    while simulator.running and (data := _read(simulator.view()["hides_typing"])):
        if unended and b"\n" not in data and b"\r" not in data and len(data) == _READ_LIMIT:
            continue  # more of a line that the device has already cut off
        for mark in _BYTE_ORDER_MARKS:
            data = data.removeprefix(mark)
        data = data.replace(b"\0", b"")
        # A person's empty line asks for the prompt again; a file's means nothing.
        if data.strip() or (data and (unended or sys.stdin.isatty())):
            unended = not data.endswith((b"\n", b"\r"))
            exchange(data)
    if unended:
        exchange(b"\n")
