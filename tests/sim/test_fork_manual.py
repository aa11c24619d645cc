"""The samples in docs/forks.md work."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLES = dict(
    re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs/forks.md").read_text("utf-8"), re.M | re.S)
)


def test_the_workflows_commands_pass_the_sample_parts_and_fail_a_broken_one(
    fork, micropython_path, tmp_path
):
    fork.add(SAMPLES["python"])
    fork.folder = fork.folder.rename(tmp_path / "firmware")
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts/parts.txt").write_text(SAMPLES["text"], "utf-8")
    commands = re.findall(r"- run: picomind (.*)", SAMPLES["yaml"])

    def status(command):
        line = f"{shlex.quote(sys.executable)} -m picomind_tools {command}"
        return subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True).returncode

    assert [status(command) for command in commands] == [0, 0]
    fork.change("main.py", "watchdog.feed()", "pass")
    assert status(commands[1]) == 1


def test_actionlint_passes_the_workflow_and_it_has_the_actions_of_our_own():
    actionlint = shutil.which("actionlint") or shutil.which("actionlint", path=ROOT / ".tools/bin")
    if not actionlint:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no actionlint: install micromamba")
    done = subprocess.run(
        [actionlint, "-"], input=SAMPLES["yaml"], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout
    ours = (ROOT / ".github/workflows/ci.yml").read_text("utf-8")
    assert all(action in ours for action in re.findall(r"uses: (.*)", SAMPLES["yaml"]))
