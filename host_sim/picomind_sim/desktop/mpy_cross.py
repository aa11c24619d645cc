"""MicroPython's compiler, which is not installed on every platform."""

import functools
import re
import subprocess


def mpy_cross(*arguments: str, source: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    """`source` is its standard input."""
    import mpy_cross

    mpy_cross.fix_perms()
    return subprocess.run([mpy_cross.mpy_cross, *arguments], input=source, capture_output=True)


@functools.cache
def compiler_format() -> str | None:
    """The .mpy format that it writes; None where it does not run."""
    try:
        banner = mpy_cross("--version").stdout
    except (ImportError, OSError, SystemExit):  # its wheel exits when it has no binary
        return None
    found = re.search(rb"mpy v(\d+\.\d+)", banner)
    return found[1].decode() if found else None
