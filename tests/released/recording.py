"""Records what a release does, as far as it is promised. docs/architecture.md says how far.

To pin a release, install it and run, from tests/: python -m released.recording fixtures/COMMIT
What an earlier release has pinned is left out, except for saves, whose format may have changed.
"""

import json
import re
import sys
import tempfile
import zlib
from pathlib import Path
from unittest import mock

from picomind.device import Device
from released import command_line, scripts
from released.public_names import public_names

FIXTURES = Path(__file__).parents[1] / "fixtures"
_VISIBLE_MS = 20
_OF_THE_GAME = ("outcome", "history", "pending", "progress")


def _with_first_ending(wire):
    """How many clocks close an APA102 frame is no part of its picture."""
    leds = bytes(wire[4::4]).count(0xFF)
    return bytes(wire[: 4 + 4 * leds]) + bytes(4 + ((leds + 15) // 16 if leds > 16 else 0))


class _Film:
    """Listens below the drivers. Each take is a printed line and the pictures that follow it."""

    def __init__(self):
        self.takes = [["", []]]
        self._hardware = self._picture = None
        self._since = 0

    def attach(self, hardware):
        if hardware is not self._hardware:
            self._hardware = hardware
            hardware.send_leds = self._filmed(hardware.send_leds)
            spi = hardware.spi
            hardware.spi = lambda *pins: self._filmed(spi(*pins), _with_first_ending)
            write = hardware.write
            hardware.write = lambda text: (self._print(text), write(text))

    def _filmed(self, send, picture=bytes):
        return lambda wire: (self._show(picture(wire)), send(wire))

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

    (folder / "words.txt").write_text(scripts.WORDS)
    (folder / "script.txt").write_text(steps.replace(";", "\n"))
    words = options.replace("words.txt", "{}/words.txt").replace(
        "--state state", "--state {}/state"
    )
    with mock.patch.object(Device, "__init__", listening):
        result = command_line.printed_json(
            ["run", str(folder / "script.txt"), *(word.format(folder) for word in words.split())]
        )
    result["firmware"] = Path(result["firmware"], "picomind").is_dir()
    result["leds"] = bytes(byte for led in result["leds"] for byte in led).hex()
    result["lines"] = [line for line, _ in film.takes]
    result["pictures"] = " ".join(f"{zlib.crc32(b''.join(seen)):08x}" for _, seen in film.takes)
    return result


def run_plain(name, place, folder):
    """A script of `SCRIPTS` on a layout, or one of `BUILD_SCRIPTS` on a build."""
    if name in scripts.SCRIPTS:
        options, steps = scripts.SCRIPTS[name]
        return run(f"{options} --layout {place}", steps, folder)
    options, steps = scripts.BUILD_SCRIPTS[name]
    return run(options, _head(place) + steps, folder)


def run_guided(name, build, folder):
    """Neither pictures nor time, as screens that explain may be added; nor a list's length."""
    options, steps = scripts.GUIDED_SCRIPTS[name]
    result = run(options + " --guided", _head(build) + steps, folder)
    lines = [re.sub(r" of \d+\)$", ")", line) for line in result["lines"]]
    return {key: result[key] for key in _OF_THE_GAME} | {"lines": lines}


def _head(build):
    return "".join(f"setting {line};" for line in scripts.BUILDS[build].split(";"))


def go_on(name, files, folder):
    """What follows when the files of `SAVES[name]` are put in a state folder."""
    (folder / "state").mkdir()
    for file, digits in files.items():
        (folder / "state" / file).write_bytes(bytes.fromhex(digits))
    result = run("--state state", scripts.SAVES[name][2], folder)
    return {key: result[key] for key in (*_OF_THE_GAME, "leds", "lines")}


def pinned(kind):
    """The release, the name and the value of each pin of that kind."""
    for path in sorted(FIXTURES.glob(f"*/{kind}.json")):
        for name, value in json.loads(path.read_text()).items():
            yield path.parent.name, name, value


def _in_new_folder(work, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        return work(*arguments, Path(folder))


def _saved_by(name, folder):
    options, steps, _ = scripts.SAVES[name]
    run(options + " --state state", steps, folder)
    paths = sorted((folder / "state").iterdir())
    files = {path.name: path.read_bytes().hex() for path in paths if path.suffix != ".lock"}
    return {"files": files, "then": _in_new_folder(go_on, name, files)}


def _record(target):
    from released.page import record_page

    def new(kind, names):
        old = {name for release, name, _ in pinned(kind) if release != target.name}
        return [name for name in names if name not in old]

    def everywhere(work, name, places):
        return {place: _in_new_folder(work, name, place) for place in places}

    places = dict.fromkeys(scripts.SCRIPTS, scripts.LAYOUTS)
    places |= dict.fromkeys(scripts.BUILD_SCRIPTS, scripts.BUILDS)
    pins = {
        "names": public_names(),
        "flags": command_line.flags(),
        "keys": {
            command: sorted(command_line.keys_in(command_line.printed_json(command.split())))
            for command in command_line.JSON_COMMANDS
        },
        "scripts": {
            name: everywhere(run_plain, name, places[name]) for name in new("scripts", places)
        },
        "guided": {
            name: everywhere(run_guided, name, scripts.BUILDS)
            for name in new("guided", scripts.GUIDED_SCRIPTS)
        },
        "saves": {name: _in_new_folder(_saved_by, name) for name in scripts.SAVES},
    }
    target.mkdir(exist_ok=True)
    for kind, values in pins.items():
        lines = [f"{json.dumps(key)}: {json.dumps(each)}" for key, each in values.items()]
        (target / f"{kind}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    record_page(target)


if __name__ == "__main__":
    _record(Path(sys.argv[1]))
