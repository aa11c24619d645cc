"""The part of the simulator that runs on MicroPython too: on a desktop, and in a browser."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_CPYTHON_ONLY = ("desktop", "pictures", "terminal")


def portable_sources() -> list[Path]:
    """Relative to `PACKAGE`."""
    paths = (path.relative_to(PACKAGE) for path in sorted(PACKAGE.rglob("*.py")))
    return [path for path in paths if path.parts[0] not in _CPYTHON_ONLY]
