"""A copy of the firmware to change, as someone who forks it would."""

import shutil
import subprocess
import sys

from picomind_tools.commands.firmware_choice import firmware_in_use


class Fork:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(firmware_in_use(), folder)  # with what CPython has compiled, for speed

    def change(self, name, old, new):
        """With no `old` text, the `new` goes at the end."""
        path = self.folder / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1) if old else text + new, "utf-8")

    def add(self, lines):
        """To main.py, between starting the device and running it."""
        self.change("main.py", "device.run()", lines + "\ndevice.run()")

    def run(self, script, *options, **process):
        """What `run --firmware` starts."""
        command = [sys.executable, "-BPm", "picomind_tools.on_firmware", self.folder]
        return subprocess.run(
            [*command, "run", "-", *map(str, options)],
            input=script,
            capture_output=True,
            encoding="utf-8",
            **process,
        )

    def passes(self, script, *options, **process):
        done = self.run(script, *options, **process)
        assert done.returncode == 0, done.stderr
        return done

    def fails(self, script, *options, **process):
        done = self.run(script, *options, **process)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        return done.stderr
