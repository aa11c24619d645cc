"""The game as people receive it: a wheel, and the files that reach a board."""

import functools
import json
import os
import shutil
import site
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import picomind_sim
from compiled import simulator_scripts
from picomind_tools.install import payload
from picomind_tools.install.payload import Target, firmware_files

ROOT = Path(__file__).parents[2]
BOTH_ROLES = """
import picomind
from picomind_sim.simulator import Simulator
from reference_score import score
game = Simulator()
game.start(secret='2035')
game.guess('0011')
game.guess('2035')
print(picomind.__file__, game.outcome)
game.type('set mode pico-guesses')
while game.pending:
    game.clue(*score(game.pending, '5012'))
print(game.history[-1]['guess'], len(game.history), 'Note' in game.output)
"""
SCORE = """
def score(guess, secret):
    exact = sum(a == b for a, b in zip(guess, secret))
    return exact, sum(min(guess.count(peg), secret.count(peg)) for peg in set(guess)) - exact
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="needs a pty")
def test_the_files_on_the_board_play_both_roles(cli, micropython_path, tmp_path, monkeypatch):
    from desktop_board import DesktopBoard

    root = tmp_path / "board"
    root.mkdir()
    with DesktopBoard(micropython_path, root) as board:
        for_the_simulator = functools.partial(firmware_files, scripts=simulator_scripts())
        monkeypatch.setattr(payload, "firmware_files", for_the_simulator)
        assert cli("flash", "--port", board.port).status == 0
    assert (root / "main.py").read_bytes() == (ROOT / "firmware/main.py").read_bytes()

    shutil.copytree(Path(picomind_sim.__file__).parent, tmp_path / "picomind_sim")
    shutil.copy(root / "main.py", root / "lib")
    (tmp_path / "reference_score.py").write_text(SCORE, "utf-8")
    variables = {"MICROPYPATH": f".frozen:{root}/lib:{tmp_path}"}
    first, second = run(micropython_path, "-c", BOTH_ROLES, env=variables).splitlines()
    assert first.endswith("picomind/__init__.mpy solved")
    guess, turns, complained = second.split()
    assert (guess, int(turns) <= 5, complained) == ("5012", True, "False")


@pytest.mark.long
def test_the_wheel_works_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    folders = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {name for name in folders if not name.endswith(".dist-info")} == {
        "picomind",
        "picomind_sim",
        "picomind_tools",
    }

    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, command = scripts / "python", scripts / "picomind"
    pip = (sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts))
    run(*pip, "install", "--no-index", "--no-deps", "--no-compile", wheel)
    # This lends it our libraries, but not our own .pth files, which lead to the checkout.
    libraries = Path(
        run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip()
    )
    (libraries / "lent.pth").write_text("\n".join(site.getsitepackages()), "utf-8")

    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
    assert "--layout" in run(
        command, "play", "--help", **elsewhere | {"env": elsewhere["env"] | {"TERM": "dumb"}}
    )
    played = run(command, "run", "-", "--secret", "2035", "--json", input="guess 2035", **elsewhere)
    assert json.loads(played)["outcome"] == "solved"
    stats = run(command, "stats", "--strategy", "optimal-5", "--json", **elsewhere)
    assert json.loads(stats)["total"] == 5626
    bench = subprocess.run([command, "bench"], capture_output=True, encoding="utf-8", **elsewhere)
    assert bench.returncode == 1 and "needs a checkout" in bench.stderr
    if shutil.which("npm"):
        run(command, "web", "--out", "site", **elsewhere)
        assert "picomind_sim/_data/main.py" in (tmp_path / "site/picomind.json").read_text("utf-8")
        assert (tmp_path / "site/worker.js").is_file()
    listing = (
        "from picomind_tools.install.payload import *\n"
        "print(main_path(), source_paths()[PACKAGE + '/app.py'], *firmware_files(), sep='\\n')"
    )
    main, app, *names = run(python, "-c", listing, **elsewhere).splitlines()
    assert Path(main).is_relative_to(libraries) and Path(app).is_relative_to(libraries)
    assert names == list(firmware_files(Target("6.3", "armv6m")))


@pytest.mark.parametrize(
    ("python", "system", "machine", "left_out"),
    [
        ("3.11", "linux", "x86_64", set()),
        ("3.14", "darwin", "arm64", set()),
        ("3.14", "win32", "AMD64", set()),
        ("3.15", "linux", "aarch64", {"littlefs-python"}),
        ("3.13", "win32", "ARM64", {"mpy-cross"}),
    ],
)
def test_a_plain_install_leaves_out_only_what_has_no_wheel(python, system, machine, left_out):
    where = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = [Requirement(line) for line in project["dependencies"]]
    assert {
        each.name for each in needs if each.marker and not each.marker.evaluate(where)
    } == left_out


def test_without_those_it_plays_and_installing_names_the_remedy():
    source = """
import sys
sys.modules["littlefs"] = sys.modules["mpy_cross"] = None
import picomind_sim.terminal.window, picomind_tools.install.install
from picomind_tools.install.payload import firmware_files
from picomind_tools.cli import main
sys.stderr = sys.stdout
print(main(["run", "-"]), main(["uf2", "stock.uf2"]))
try:
    firmware_files()
except Exception as error:
    print(error)
"""
    printed = run(sys.executable, "-c", source, input="guess 0011")
    assert "0 1\nmpy-cross does not run" in printed and 'pip install -e ".[uf2]"' in printed
