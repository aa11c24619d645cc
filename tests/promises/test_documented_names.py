"""Every Python name, flag and JSON key that a release's manual showed is still there.

`fixtures/documented.json` lists them. When the manual gains one, add it there.
"""

import inspect
import json
import pkgutil
from pathlib import Path

import pytest
import typer

from picomind_tools.cli import _app

DOCUMENTED = json.loads((Path(__file__).parents[1] / "fixtures/documented.json").read_bytes())


def flags(command, path=""):
    """The flags of each command, such as `book show`."""
    options = [each for each in command.params if each.param_type_name == "option"]
    found = {path: sorted(flag for each in options for flag in each.opts + each.secondary_opts)}
    for name, inner in getattr(command, "commands", {}).items():
        found |= flags(inner, f"{path} {name}".strip())
    return found


def keys_in(value, path=""):
    """Such as `history[].guess`."""
    if isinstance(value, list):
        return {path} | {key for each in value for key in keys_in(each, path + "[]")}
    if isinstance(value, dict):
        inner = (keys_in(each, f"{path}.{key}".lstrip(".")) for key, each in value.items())
        return set().union(*inner)
    return {path}


def parameters(value):
    """Each as `name`, or as `name=` if it may be left out. None if it cannot be called."""
    if not callable(value) or (inspect.isclass(value) and issubclass(value, Exception)):
        return None
    return [
        each.name + "=" * (each.default is not each.empty or "VAR" in each.kind.name)
        for each in inspect.signature(value).parameters.values()
    ]


def test_python_names_keep_their_parameters():
    assert len(DOCUMENTED["names"]) > 100
    for name, before in DOCUMENTED["names"].items():
        now = parameters(pkgutil.resolve_name(name))
        if before is not None:
            assert now[: len(before)] == before, name
            assert all(added.endswith("=") for added in now[len(before) :]), name


def test_commands_keep_their_flags():
    today = flags(typer.main.get_command(_app()))
    for command, documented in DOCUMENTED["flags"].items():
        assert set(documented) <= set(today[command]), command


@pytest.mark.parametrize("command", DOCUMENTED["keys"])
def test_json_keeps_its_keys(command, cli):
    printed = cli(*command.split(), "--json", stdin="guess 0011").json()
    assert set(DOCUMENTED["keys"][command]) <= keys_in(printed)
