"""The docs' examples run, and their links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from picomind.board.setting_keys import KEYS, spelt
from picomind.core.rules import Rules
from picomind.game.options import OPTIONS
from picomind_tools.cli import _PURPOSES, _app
from picomind_tools.compiler.public import PUBLIC_MODULES
from picomind_tools.jit.machine_code import COMPILING

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "CHANGELOG.md", ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def as_pattern(shown):
    """A line of three dots stands for any lines, and three dots in a line for any text."""
    lines = [re.escape(line).replace(r"\.\.\.", ".*") + " *\n" for line in shown.splitlines()]
    return "".join("(?:.*\n)*?" if line == ".* *\n" else line for line in lines)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda page: page.name)
def test_shell_examples_print_what_the_page_shows(page, tmp_path):
    example = r"^```sh\n([^`]*)```\n\n```text\n([^`]*)```"
    examples = re.findall(example, page.read_text("utf-8"), re.M)
    assert len(examples) == len(blocks(page, "sh")), "each example is followed by its output"
    picomind = f'picomind() {{ {shlex.quote(sys.executable)} -m picomind_tools "$@"; }}\n'
    for number, (commands, shown) in enumerate(examples):
        state = {"PICOMIND_STATE": str(tmp_path / str(number)), "PYTHONUNBUFFERED": "1"}
        done = subprocess.run(
            ["sh", "-e", "-c", picomind + commands],
            cwd=tmp_path,
            env=os.environ | state,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        printed = done.stdout.replace(COMPILING + "\n", "")  # if the kernel cache was empty
        assert done.returncode == 0 and re.fullmatch(as_pattern(shown), printed), printed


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
    exec(blocks(ROOT / "docs" / "scripts.md", "python")[0], names)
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


def test_the_index_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", PAGES[2].read_text("utf-8"), re.M)
    assert PAGES[2].name == "README.md" and sorted(listed) == [page.name for page in PAGES[3:]]


def defaults_under(heading):
    """From the first and the last column of that table of docs/settings.md."""
    section = (ROOT / "docs" / "settings.md").read_text("utf-8").split(f"\n## {heading}\n")[1]
    defaults = {}
    for names, values in re.findall(r"^\| (`.*?) \|.*\| (.*) \|$", section.split("\n## ")[0], re.M):
        defaults |= zip(*(re.findall("`(.*?)`", cell) for cell in (names, values)), strict=True)
    return defaults


def test_the_table_of_options_has_each_with_its_default():
    expected = {option.name: option.spelt(option.default, Rules()) for option in OPTIONS}
    assert defaults_under("Options") == expected


def test_the_table_of_settings_has_each_with_its_default():
    expected = {key: spelt(default) for key, default, *_ in KEYS}
    assert defaults_under("picomind.ini") == expected | {"version": "1"}


def test_the_compiler_keeps_the_modules_that_the_manual_calls_public():
    section = (ROOT / "docs/architecture.md").read_text("utf-8").split("## Public names")[1]
    listed = re.findall(r"^\| `(picomind\.[\w.]+)` \|", section, re.M)
    assert {"picomind", *listed} == PUBLIC_MODULES


def test_help_lists_every_command_under_a_purpose(cli):
    shown = cli("--help").out
    assert all(purpose in shown for purpose in _PURPOSES) and "Commands" not in shown
    listed = re.findall(r"^\S (\w+)  ", shown, re.M)
    assert sorted(listed) == sorted(typer.main.get_command(_app()).commands)
