"""Each recipe of docs/adding.md, applied to a copy of the project, works and breaks nothing."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
_, *SECTIONS = re.split(r"^## ", (ROOT / "docs/adding.md").read_text("utf-8"), flags=re.M)
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS}
_BORROWED = (".venv", ".tools", "tools/web/node_modules")
_OF_THE_LISTS = (  # the tests that go through every mode, screen, option, strategy or language
    "tests/game/test_every_mode.py",
    "tests/game/test_options.py",
    "tests/test_docs.py",
    "tests/test_memory.py::test_whole_games_run_with_the_heap_locked",
    "tests/ui/test_catalogue.py",
    "tests/ui/test_languages.py",
    "tests/ui/test_lesson_and_home.py",
    "tests/ui/test_screens.py",
)


def patch(path, lines):
    def side(marks):
        return "".join(line[1:] + "\n" for line in lines if line[0] in marks)

    text = path.read_text("utf-8")
    assert text.count(side(" -")) == 1, f"{path.name} does not have this once: {side(' -')}"
    path.write_text(text.replace(side(" -"), side(" +")), "utf-8")


def python_in(copy, *arguments):
    paths = os.pathsep.join(str(copy / folder) for folder in ("firmware", "host_sim", "tools"))
    variables = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=copy,
        env=variables | {"PYTHONPATH": paths},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    return done.stdout


def obey(copy, text):
    for arguments in re.findall(r"^\$ python (.*)", text, re.M):
        python_in(copy, *arguments.split())


def cooked(copy, *recipes):
    """Return the tests that the recipes have written."""
    left_out = shutil.ignore_patterns(
        ".git", ".venv", ".tools", ".*_cache", "node_modules", "build"
    )
    shutil.copytree(ROOT, copy, ignore=left_out)
    for name in _BORROWED:
        if (ROOT / name).exists():
            (copy / name).symlink_to(ROOT / name)
    written = []
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", "".join(recipes), re.M | re.S):
        head, *lines = block.splitlines()
        name = head.split()[1]
        if kind == "console":
            obey(copy, block)
        elif kind == "diff":
            patch(copy / name, lines)
        else:
            (copy / name).write_text("\n".join(lines) + "\n", "utf-8")
            written.append(name)
    return [name for name in written if name.startswith("tests/")]


def test_every_recipe_of_the_manual_is_on_that_page():
    pages = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert re.findall(r"^##+ (Adding .*)", pages, re.M) == list(RECIPES) and len(RECIPES) >= 7


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_works_by_itself(name, tmp_path):
    [test] = cooked(tmp_path / "fork", RECIPES[name])
    assert " passed" in python_in(tmp_path / "fork", "-m", "pytest", "-q", test)


@pytest.mark.long
def test_with_all_of_them_the_types_check_and_so_do_the_lists_that_they_extend(tmp_path):
    copy = tmp_path / "fork"
    cooked(copy, *RECIPES.values())
    python_in(copy, "-m", "ruff", "check", "firmware", "host_sim", "tests")
    python_in(copy, "-m", "mypy", "--config-file", "firmware/mypy.ini")
    tests = [
        "-q",
        "-m",
        "not long",
        "-k",
        "not shell_examples and (golf or not every_mode)",
        *_OF_THE_LISTS,
    ]
    assert " passed" in python_in(copy, "-m", "pytest", *tests)
