"""Records what a release does, through its public names alone.

To pin a release, install it and run, from tests/: python -m released.recording fixtures/COMMIT
"""

import contextlib
import io
import json
import sys
import tempfile
import zlib
from pathlib import Path
from unittest import mock

from picomind.device import Device
from picomind_tools.cli import main
from released.public_names import public_names
from released.scripts import LAYOUTS, SAVES, SCRIPTS, WORDS

_VISIBLE_MS = 20


class _Film:
    """Listens below the drivers. Each take is a printed line and the pictures that follow it."""

    def __init__(self):
        self.takes = [["", []]]
        self._hardware = self._picture = None
        self._since = 0

    def attach(self, hardware):
        if hardware is not self._hardware:
            self._hardware = hardware
            send = hardware.send_leds
            hardware.send_leds = lambda wire: (self._show(bytes(wire)), send(wire))
            write = hardware.write
            hardware.write = lambda text: (self._print(text), write(text))

    def _show(self, picture):
        if picture != self._picture:
            now = self._hardware.ticks_ms()
            if self._picture and now - self._since & 0x3FFFFFFF >= _VISIBLE_MS:
                self.takes[-1][1].append(self._picture)
            self._picture, self._since = picture, now

    def _print(self, text):
        if len(text) > 1:  # not the echo of a key
            self.takes.append([text.strip(), []])


def run(options, steps, folder):
    """The JSON of `picomind run`, and each printed line with a checksum of its pictures."""
    film = _Film()
    build = Device.__init__

    def listening(device, hardware, settings=None):
        film.attach(hardware)
        build(device, hardware, settings)

    (folder / "words.txt").write_text(WORDS)
    (folder / "script.txt").write_text(steps.replace(";", "\n"))
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(io.StringIO()) as printed,
        mock.patch.object(Device, "__init__", listening),
    ):
        assert main(["run", "script.txt", "--json", *options.split()]) == 0
    result = json.loads(printed.getvalue())
    result["leds"] = bytes(byte for led in result["leds"] for byte in led).hex()
    result["lines"] = [line for line, _ in film.takes]
    result["pictures"] = " ".join(f"{zlib.crc32(b''.join(seen)):08x}" for _, seen in film.takes)
    return result


def go_on(name, files, folder):
    """What follows when the files of `SAVES[name]` are put in a state folder."""
    (folder / "state").mkdir()
    for file, digits in files.items():
        (folder / "state" / file).write_bytes(bytes.fromhex(digits))
    result = run("--state state", SAVES[name][2], folder)
    return {key: result[key] for key in ("outcome", "history", "pending", "leds", "lines")}


def _record(target):
    scripts, saves = {}, {}
    for name, (options, steps) in SCRIPTS.items():
        for layout in LAYOUTS:
            with tempfile.TemporaryDirectory() as folder:
                result = run(f"{options} --layout {layout}", steps, Path(folder))
            pinned = scripts.setdefault(name, {"lines": result["lines"]})
            assert pinned["lines"] == result.pop("lines")
            pinned[layout] = result
    for name, (options, before, _) in SAVES.items():
        with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
            run(options + " --state state", before, Path(old))
            files = {path.name: path.read_bytes().hex() for path in Path(old, "state").iterdir()}
            saves[name] = {"files": files, "then": go_on(name, files, Path(new))}
    target.mkdir(exist_ok=True)
    for name, value in (("names", public_names()), ("scripts", scripts), ("saves", saves)):
        lines = [f"{json.dumps(key)}: {json.dumps(each)}" for key, each in value.items()]
        (target / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    _record(Path(sys.argv[1]))
