"""The docs' examples run, and their links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from picomind.board.settings import Settings
from picomind_tools.cli import _app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda page: page.name)
def test_shell_examples_run(page, tmp_path):
    script = f'picomind() {{ {shlex.quote(sys.executable)} -m picomind_tools "$@"; }}\n'
    script += "".join(blocks(page, "sh"))
    done = subprocess.run(
        ["sh", "-e", "-c", script],
        cwd=tmp_path,
        env=os.environ,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout
    if page.name in ("help.md", "recipes.md"):  # whose text blocks are lines of the output
        printed = iter(done.stdout.splitlines())
        assert [
            line for line in "".join(blocks(page, "text")).splitlines() if line not in printed
        ] == []


@each_page
def test_commands_that_need_a_board_or_a_person_at_least_parse(page):
    for line in "".join(blocks(page, "console")).splitlines():
        if shown := re.match(r"\$ (?:\w+=\S+ )*\S*picomind (.*)", line):
            words = shlex.split(shown[1], comments=True)
            command = typer.main.get_command(_app())
            while hasattr(command, "commands"):
                command = command.commands[words.pop(0)]
            assert command.make_context("picomind", words).params


def test_the_pytest_example_passes(tmp_path):
    names = {}
    exec(blocks(ROOT / "docs" / "simulator.md", "python")[0], names)
    names["test_a_game_survives_a_power_cut"](tmp_path)


def test_the_film_in_the_readme_plays_through(cli):
    result = cli("run", ROOT / "docs" / "demo.txt", "--guided", "--json").json()
    assert (result["outcome"], result["progress"]["stars"]) == ("solved", [3])


@each_page
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_setting_is_documented():
    page = (ROOT / "docs" / "settings.md").read_text("utf-8")
    for key in re.findall(r"^(?:# )?(\w+) =", Settings().text(), re.M):
        assert f"`{key}`" in page
