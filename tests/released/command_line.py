"""Every command's flags, and the keys of its JSON."""

import contextlib
import io
import json

import typer

from picomind_tools.cli import _app, main

JSON_COMMANDS = (
    "score 0012 2000",
    "partition 0011",
    "solve 2035",
    "hint 0011=1,1",
    "hint 0011=0,0 2233=0,0 4455=0,0 --secret 1111",
    "puzzle --seed 7",
    "stats --pegs 2 --colours 3 --strategy knuth",
    "book build --pegs 2 --colours 3",
    "book verify optimal-5",
)


def flags(command=None, path=""):
    """The flags of each command, such as `book show`."""
    command = command or typer.main.get_command(_app())
    options = [each for each in command.params if each.param_type_name == "option"]
    found = {path: sorted(flag for each in options for flag in each.opts + each.secondary_opts)}
    for name, inner in getattr(command, "commands", {}).items():
        found |= flags(inner, f"{path} {name}".strip())
    return found


def keys_in(value, path=""):
    """Such as `history[].guess`."""
    if isinstance(value, list):
        return {key for each in value for key in keys_in(each, path + "[]")}
    if isinstance(value, dict):
        inner = (keys_in(each, f"{path}.{key}".lstrip(".")) for key, each in value.items())
        return set().union(*inner)
    return {path}


def printed_json(words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main([*words, "--json"]) == 0
    return json.loads(printed.getvalue())
