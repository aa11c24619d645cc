"""The file that `--settings` names."""

from pathlib import Path

from picomind.board.settings import MAX_BYTES, parse_settings
from picomind.text.errors import InputError
from picomind_sim.new_board import problems_of
from picomind_tools.io.errors import read_input

_MOST_NAMED = 3


def read_settings(path: Path, layout: str, kit: str | None = None) -> bytes:
    """Its bytes, unless it has a fault. `layout` holds where the file names none."""
    data = read_input(path, "settings file", MAX_BYTES)
    if problems := problems_of(parse_settings(data, layout, kit)):
        more = f" (and {len(problems) - _MOST_NAMED} more)" if problems[_MOST_NAMED:] else ""
        raise InputError(f"{path}: {'; '.join(problems[:_MOST_NAMED])}{more}")
    return data
