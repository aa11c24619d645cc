"""A language file that was written for a release is read whole."""

import re
from pathlib import Path

import pytest

from builds import built
from catalogues import given_arguments
from picomind.text import catalogue

STORED = sorted(Path(__file__).parents[1].glob("fixtures/*/fr.txt"))
each_release = pytest.mark.parametrize("path", STORED, ids=lambda path: path.parent.name)


@each_release
def test_its_lines_are_still_given_what_they_name(path):
    lines = dict(re.findall(r"^([\w.-]+) = (.*)", path.read_text("utf-8"), re.M))
    given = given_arguments()
    assert len(given.keys() & lines.keys()) > 100
    for name in given.keys() & lines.keys():
        assert set(re.findall(r"{(\w+)", lines[name])) <= given[name], name


@each_release
def test_it_plays_and_what_it_lacks_is_said_in_english(path, monkeypatch):
    shipped = catalogue.open_shipped
    monkeypatch.setattr(
        catalogue, "open_shipped", lambda name: path.open("rb") if name == "fr" else shipped(name)
    )
    handheld = built("layout=panel;language=fr")
    handheld.type("rouge rouge vert vert")
    handheld.type("aide")
    assert "rouge rouge vert vert" in handheld.caption
    assert "The colours are rouge, vert" in handheld.output and "Note" not in handheld.output
