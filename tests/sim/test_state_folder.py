"""One program at a time uses a state folder, and a refused command leaves it as it was."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from picomind_tools.cli import main


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def test_a_second_program_is_told_and_nothing_is_lost(cli, tmp_path):
    state = ("--state", str(tmp_path))
    command = [sys.executable, "-m", "picomind_tools", "console", "--secret", "2035", *state]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert b"Guess 1" in first.stdout.readline()
        for second in (
            cli("console", *state, stdin="0011\n"),
            cli("run", "-", *state, stdin="wait 0"),
        ):
            assert (second.status, second.out) == (1, "")
            assert "another picomind is using" in second.err
        first.communicate(b"2035\n")
    assert "1 win in 1 game" in cli("console", *state, stdin="record\n").out


def test_a_killed_program_does_not_keep_the_folder(cli, tmp_path):
    command = [sys.executable, "-m", "picomind_tools", "console", "--state", str(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        first.kill()
    assert cli("run", "-", "--state", tmp_path, stdin="wait 0").status == 0


@pytest.mark.parametrize(
    ("command", "stdin"),
    [
        ("console --dictionary other.txt --strategy census", ""),
        ("console --dictionary other.txt --id 00000-00000", ""),
        ("console --strategy census --opening 0123", ""),
        ("play --dictionary other.txt", ""),
        ("run - --colours 9", ""),
        ("run - --dictionary other.txt", "guess lemon\nguess zzzzz"),
        ("run - --pegs 3", "guess 012\nclue 1 1"),
    ],
)
@pytest.mark.parametrize("state", ["used", "new/folder"])
def test_a_refused_command_changes_no_file(cli, tmp_path, monkeypatch, command, stdin, state):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("toast\ntarot\nstart\n", "utf-8")
    (tmp_path / "other.txt").write_text("lemon\nmelon\n", "utf-8")
    cli(
        "console",
        "--dictionary",
        "words.txt",
        "--secret",
        "toast",
        "--state",
        "used",
        stdin="tarot",
    )
    (tmp_path / "used" / "picomind-0.sav").write_text("damaged", "utf-8")
    before = contents(tmp_path)
    assert cli(*command.split(), "--state", state, stdin=stdin).status == 2
    assert contents(tmp_path) == before


def test_a_saved_game_that_leds_cannot_show_is_named_and_kept(cli, tmp_path):
    state = ("--state", tmp_path)
    out = cli("console", "--colours", "10", *state, stdin="0129\nrows").out
    before = contents(tmp_path)
    for options in (state, ("--id", out.split("Game ")[1].split()[0])):
        refused = cli("run", "-", *options, stdin="wait 0")
        assert (refused.status, "at most 8 colours" in refused.err) == (2, True)
    assert contents(tmp_path) == before
    assert cli("run", "-", "--preset", "classic", *state, stdin="wait 0").status == 0


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(cli, tmp_path):
    (tmp_path / "picomind.tmp").mkdir()
    ran = cli("run", "-", "--state", tmp_path, stdin="guess 0011")
    assert (ran.status, ran.err.count("not saved")) == (0, 1)
    assert cli("console", "--state", tmp_path, stdin="0011\n").out.count("not saved") == 1


def test_run_sets_a_damaged_save_aside_on_both_runtimes(cli, tmp_path, micropython_path):
    for runtime in ("cpython", "micropython"):
        (tmp_path / "picomind-0.sav").write_text(runtime, "utf-8")
        assert (
            cli("run", "-", "--state", tmp_path, "--runtime", runtime, stdin="wait 0").status == 0
        )
        assert (tmp_path / "picomind-0.sav.damaged").read_text("utf-8") == runtime


def test_piped_input_leaves_the_players_game_alone(cli):
    folder = Path(os.environ["PICOMIND_STATE"])
    cli("console", "--state", folder, "--seed", 1, stdin="0011\n")
    before = {path.name: path.read_bytes() for path in folder.glob("*.sav")}
    assert "Guess 1 of" in cli("console", stdin="1122\nnew\n").out
    assert cli("console", "--pegs", 5, stdin="record\n").status == 0
    assert {path.name: path.read_bytes() for path in folder.glob("*.sav")} == before != {}


def at_a_terminal(monkeypatch, answer, *arguments):
    """The status of `play`; and its questions, followed by the rules and rows that it shows."""
    asked = []

    def run(window):
        asked.append((window.live.simulator.session.game.rules, window.live.simulator.history))

    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda question: asked.append(question) or answer)
    monkeypatch.setattr("picomind_sim.terminal.window.Window.run", run)
    return main(["play", *arguments]), asked


@pytest.mark.parametrize("flags", ["--pegs 5", "--id VK4HM-JAZM4", "--seed 2", "--level 3"])
@pytest.mark.parametrize("answer", [True, False])
def test_a_person_is_asked_before_a_flag_leaves_the_saved_game(cli, monkeypatch, flags, answer):
    cli("console", "--state", os.environ["PICOMIND_STATE"], "--seed", 1, stdin="0011\n")
    status, (question, (_, history)) = at_a_terminal(monkeypatch, answer, *flags.split())
    assert status == 0 and "It counts as a loss" in question
    assert ([row["guess"] for row in history] == ["0011"]) != answer


def test_play_offers_a_new_game_for_one_that_it_cannot_show(cli, monkeypatch):
    cli("console", "--state", os.environ["PICOMIND_STATE"], "--preset", "lock", stdin="012\n")
    assert at_a_terminal(monkeypatch, False)[0] == 2
    status, (question, (rules, _)) = at_a_terminal(monkeypatch, True)
    assert status == 0 and "start a classic game" in question and rules.colours == 6
