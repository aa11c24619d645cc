"""What was written against a release, or stored with it, works today. More may have been added."""

import json

import pytest

from picomind_sim import Simulator
from released import command_line, recording
from released.public_names import public_names
from released.recording import FIXTURES, pinned

RELEASES = sorted(path.parent.name for path in FIXTURES.glob("*/names.json"))
PAGES = sorted(FIXTURES.glob("*/page-script.txt"))


def each_pin(kind):
    return [pytest.param(name, pin, id=f"{release}-{name}") for release, name, pin in pinned(kind)]


def each_run(kind):
    """Where the lines are the same on every layout, they are stored once."""
    return [
        pytest.param(name, place, {"lines": pin.get("lines")} | result, id=f"{name}-{place}")
        for _, name, pin in pinned(kind)
        for place, result in pin.items()
        if place != "lines"
    ]


def as_far_as(today, released):
    """`today` without the keys that were added since."""
    if isinstance(released, dict) and isinstance(today, dict):
        return {key: as_far_as(today[key], released[key]) for key in released if key in today}
    if isinstance(released, list) and isinstance(today, list) and len(today) == len(released):
        return list(map(as_far_as, today, released))
    return today


def first_missing(lines, among):
    rest = iter(among)
    return next((line for line in lines if line not in rest), None)


@pytest.mark.parametrize("release", RELEASES)
def test_public_names_keep_their_parameters(release):
    today = public_names()
    released = json.loads((FIXTURES / release / "names.json").read_text())
    assert len(released) > 390
    for name, parameters in released.items():
        assert name in today
        if parameters is not None:
            before, now = parameters.split(", "), today[name].split(", ")
            assert now[: len(before)] == before or not parameters, name
            assert all("=" in added for added in now[len(before) :]), name


def test_commands_keep_their_flags():
    today = command_line.flags()
    released = [(command, flag) for _, command, flags in pinned("flags") for flag in flags]
    assert len(released) > 200
    assert [(command, flag) for command, flag in released if flag not in today[command]] == []


@pytest.mark.parametrize(("command", "keys"), each_pin("keys"))
def test_json_keeps_its_keys(command, keys, cli):
    assert set(keys) <= command_line.keys_in(cli(*command.split(), "--json").json())


@pytest.mark.parametrize(("name", "place", "expected"), each_run("scripts"))
def test_plain_scripts_give_the_same_lines_pictures_and_json(name, place, expected, tmp_path):
    result = recording.run_plain(name, place, tmp_path)
    assert result["lines"] == expected["lines"]
    pictures = zip(result["pictures"].split(), expected["pictures"].split(), strict=True)
    assert [line for line, (a, b) in zip(expected["lines"], pictures, strict=True) if a != b] == []
    assert as_far_as(result, expected) == expected


@pytest.mark.parametrize(("name", "build", "expected"), each_run("guided"))
def test_guided_scripts_play_the_same_game_in_the_same_words(name, build, expected, tmp_path):
    result = recording.run_guided(name, build, tmp_path)
    assert first_missing(expected["lines"], result["lines"]) is None
    assert as_far_as(result, expected) | {"lines": expected["lines"]} == expected


def test_a_line_may_be_added_to_guided_play_but_none_lost_or_moved():
    assert first_missing(["a", "b"], ["a", "new", "b"]) is None
    assert (first_missing(["a", "b"], ["a"]), first_missing(["a", "b"], ["b", "a"])) == ("b", "b")


@pytest.mark.parametrize(("name", "expected"), each_pin("saves"))
def test_saves_open_whole_and_play_on_alike(name, expected, tmp_path):
    result = recording.go_on(name, expected["files"], tmp_path)
    assert as_far_as(result, expected["then"]) == expected["then"]
    assert not list(tmp_path.glob("state/*.damaged"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parent.name)
def test_a_script_from_the_page_leads_to_the_game_that_the_page_stored(page, cli, tmp_path):
    stored = json.loads(page.with_name("page-storage.json").read_text())
    [files] = [json.loads(text) for key, text in stored.items() if " files " in key]
    for name, digits in files.items():
        (tmp_path / name).write_bytes(bytes.fromhex(digits))
    kept = Simulator(state=tmp_path, guided=True)
    played = cli("run", page, "--json").json()
    assert (played["history"], played["progress"]) == (kept.history, kept.progress)
    assert len(kept.history) == 2 and kept.progress["stars"][8] > 0
