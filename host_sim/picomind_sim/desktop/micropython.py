"""Finding and starting desktop MicroPython."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import picomind
from picomind_sim.desktop.portable import PACKAGE, portable_sources
from picomind_sim.pico import places

_CHECKOUT_TOOLS = PACKAGE.parents[1] / ".tools" / "bin"
_SIMULATOR_KB = 1920
"""More than enough for the simulator and for compiling. `heap/cap.py` takes up the rest.

It sets the board's heap aside while the firmware loads, so there must be room for that twice.
"""


def find_micropython() -> str | None:
    """The one on PATH, or else the one that `make` installed in the checkout."""
    return shutil.which("micropython") or shutil.which("micropython", path=_CHECKOUT_TOOLS)


def environment(*folders: Path) -> dict[str, str]:
    """Variables under which MicroPython imports the firmware, the simulator and `folders`."""
    roots = [Path(picomind.__file__).parents[1], PACKAGE.parent, *folders]
    return {**os.environ, "MICROPYPATH": os.pathsep.join([".frozen", *map(str, roots)])}


def lay_out(folder: Path) -> None:
    """Link to the code from a new folder, to be run from within it.

    The heap holds the path of every module, so they must be the same wherever the code lies.
    """
    firmware = folder / "firmware"
    if places.installed():
        firmware.mkdir()
        (firmware / "picomind").symlink_to(Path(picomind.__file__).resolve().parent)
        (firmware / "main.py").symlink_to(Path(places.main_path()).resolve())
    else:
        firmware.symlink_to(Path(places.firmware_folder()).resolve())
    simulator = folder / "simulator" / "picomind_sim"
    simulator.mkdir(parents=True)
    for name in {path.parts[0] for path in portable_sources()} - {"__init__.py"}:
        (simulator / name).symlink_to(PACKAGE / name)


def _ending(status: int, said: str) -> str:
    if status >= 0:
        return f"MicroPython ended ({said}); use 1.24 or later, built for x86-64"
    name = f"signal {-status} ({signal.strsignal(-status)})"
    with contextlib.suppress(ValueError):
        name = f"{signal.Signals(-status).name}, {name}"
    return f"MicroPython was ended by {name}; look for a stray pointer in viper code"


class RemoteJob:
    """`script.job.Job`, on desktop MicroPython with a heap like a Pico's of `heap_kb`."""

    def __init__(
        self,
        executable: str,
        heap_kb: int,
        files: dict[str, bytes],
        emit: Callable[[list[Any]], None],
    ) -> None:
        """`files` would be in a Pico's flash, so they get room of their own."""
        self._emit = emit
        self._folder = tempfile.TemporaryDirectory(prefix="picomind-")
        lay_out(Path(self._folder.name))
        size = 1024 * (2 * heap_kb + _SIMULATOR_KB) + sum(map(len, files.values()))
        start = f"import picomind_sim.heap.capped_job as capped; capped.main({1024 * heap_kb})"
        self._process = subprocess.Popen(
            [os.path.abspath(executable), "-X", f"heapsize={size}", "-c", start],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self._folder.name,
            env={**os.environ, "MICROPYPATH": "firmware:simulator"},
        )

    def answer(self, request: list[Any]) -> None:
        assert self._process.stdin and self._process.stdout
        files: dict[str, bytes] = {}
        if request[0] == "launch":
            files = dict(sorted(request[1]["files"].items()))
            lengths = {name: len(data) for name, data in files.items()}
            request = ["launch", request[1] | {"files": lengths}, *request[2:]]
            if state := request[1]["state"]:
                request[1]["state"] = "state"
                Path(self._folder.name, "state").symlink_to(os.path.abspath(state))
        line = json.dumps(request, ensure_ascii=False).encode(errors="replace") + b"\n"
        with contextlib.suppress(BrokenPipeError):  # what it printed as it ended says why
            self._process.stdin.write(b"".join([line, *files.values()]))
            self._process.stdin.flush()
        said = ""
        for line in self._process.stdout:
            if not line.startswith(b'["'):
                said = line.decode(errors="replace").strip()
                continue
            event = json.loads(line.decode(errors="replace"))
            self._emit(event)
            if event[0] == "done":
                return
        self._emit(["done", 1, _ending(self._process.wait(), said), None])

    def stop(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.stop()
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()
        self._folder.cleanup()
