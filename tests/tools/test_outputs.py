"""An output replaces only a file of its own kind, and a person's names stay text in it."""

import csv
from pathlib import Path
from xml.etree import ElementTree

import pytest

from made_up_images import image, program

COMMANDS = [
    "run script --junit out.xml",
    "run script --png out.png",
    "run script --gif out.gif",
    "book build --pegs 2 --colours 3 --out out.book",
    "stats --pegs 2 --plot out.svg",
    "stats --pegs 2 --plot out.pdf",
    "puzzle --seed 1 --png out.png",
    pytest.param("uf2 stock.uf2 --out out.uf2", marks=pytest.mark.long),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("script").write_text("guess 0011", "utf-8")
    Path("stock.uf2").write_bytes(image(program()))


@pytest.mark.parametrize("line", COMMANDS)
def test_it_replaces_its_own_file_and_no_other(cli, line):
    out = Path(line.split()[-1])
    out.write_text("my notes", "utf-8")
    refused = cli(*line.split())
    assert (refused.status, out.read_text("utf-8")) == (2, "my notes") and "delete" in refused.err
    out.unlink()
    assert [cli(*line.split()).status for _ in range(2)] == [0, 0]


def test_a_log_goes_by_its_name(cli):
    assert [cli("run", "script", "--log", "out.log").status for _ in range(2)] == [0, 0]
    assert [cli("run", "script", "--log", "out.txt").status for _ in range(2)] == [0, 2]
    assert cli("run", "out.log", "--log", "out.log").status == 2


@pytest.mark.parametrize("name", ["=1+1.py", r"$\frac$.py", "a\x1b[2Jb.py"])
def test_a_files_name_stays_text(cli, name):
    Path(name).write_text("def guess(history, left):\n    return left[0]", "utf-8")
    options = ("--pegs", 2, "--strategy", name)
    results = [
        cli("stats", *options, "--csv", "--plot", "out.svg"),
        cli("stats", *options),
        cli("stats", *options, "--strategy", "knuth"),
        cli("solve", "01", *options),
        cli("hint", *options),
    ]
    assert all(each.status == 0 and "\x1b" not in each.out + each.err for each in results)
    assert not list(csv.reader(results[0].out.splitlines()))[1][0].startswith("=")
    assert ElementTree.parse("out.svg").getroot().tag.endswith("svg")


def test_a_puzzle_has_a_key_to_its_digits(cli):
    assert "The colours are 0 red, 1 green, 2 blue" in cli("puzzle", "--seed", 7).out
