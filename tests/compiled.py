"""Compiled firmware for desktop MicroPython, and the comparison of a program with its source."""

import subprocess
from pathlib import Path

from picomind_sim.desktop import portable
from picomind_tools.compiler.build import build
from picomind_tools.install.payload import Target, firmware_files

DESKTOP = Target("6.3", "x64")
PUBLIC = frozenset({"picomind.device", "picomind.first", "picomind.user"})
"""Of the made-up programs."""


def simulator_scripts():
    """The simulator and the portable tests use some private names of the firmware."""
    tests = Path(__file__).parent
    paths = [portable.PACKAGE / path for path in portable.portable_sources()]
    paths += sorted((tests / "portable").glob("*.py"))
    return [path.read_bytes() for path in (*paths, tests / "builds.py")]


def write(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def compiled_firmware(folder, *scripts):
    """Returns the folder to put on MicroPython's path. The simulator seeks main.py there."""
    scripts = simulator_scripts() + [script.encode() for script in scripts]
    files = firmware_files(DESKTOP, scripts)
    return write(files | {"lib/main.py": files["main.py"]}, folder) / "lib"


def printed_by(files, folder, micropython_path):
    write(files, folder)
    done = subprocess.run(
        [micropython_path, "main.py"], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr + files.get("picomind/user.py", b"").decode()
    return done.stdout


def compare(program, folder, micropython_path, spoil=dict, later=""):
    """Returns the compiled files. `later` follows main.py, but the compiler does not see it."""
    sources = {name: text.encode() for name, text in program.items()}
    main = {"main.py": sources["main.py"] + b"\n" + later.encode()}
    compiled = build(spoil(sources), "x64", PUBLIC)
    expected = printed_by(sources | main, folder / "source", micropython_path)
    assert printed_by(compiled | main, folder / "compiled", micropython_path) == expected
    return compiled
