import json
import posixpath
import subprocess
import sys
import urllib.error
import urllib.request
from types import SimpleNamespace

import pytest
from mpremote import mip

from made_up_images import image, program
from picomind.board.settings import parse_settings
from picomind_tools.commands.firmware_choice import firmware_in_use
from picomind_tools.install.payload import firmware_files
from range_check import copy_firmware, plant


def test_the_site_is_small_and_every_build_is_sound(site):
    folder = site / "some/path"
    paths = [path for path in folder.rglob("*.*") if not {"pico", "mip"} & set(path.parts)]
    assert sum(path.stat().st_size for path in paths) < 2_000_000
    assert "Permission is hereby granted" in (folder / "micropython-licence.txt").read_text("utf-8")
    for build in json.loads((folder / "builds.json").read_text("utf-8")):
        for variant in build["variants"].values():
            settings = parse_settings(variant["settings"].encode())
            assert not settings.problems
            assert min(settings.dim_seconds, settings.sleep_seconds) > 300  # when its time stops


def test_out_replaces_only_its_own_site(npm, cli, tmp_path):
    (tmp_path / "index.html").write_text("mine", "utf-8")
    assert "another site's index.html" in cli("web", "--out", tmp_path).err
    assert "is a file" in cli("web", "--out", tmp_path / "index.html").err
    assert (tmp_path / "index.html").read_text("utf-8") == "mine"
    assert [cli("web", "--out", tmp_path / "site").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("second", "said"),
    [
        (b"<html>", "b.uf2 is not a UF2 file"),
        (image(program(version="v1.27.0")), "a second image for the Pico"),
        (image(program("pico_w", "v2.0.0")), "2.0.0, and the game needs 1.23 to 1.29"),
    ],
    ids=["foreign", "twice", "new"],
)
def test_a_wrong_image_is_named_and_nothing_is_written(cli, tmp_path, second, said):
    (tmp_path / "a.uf2").write_bytes(image(program()))
    (tmp_path / "b.uf2").write_bytes(second)
    images = ("--micropython", tmp_path / "a.uf2", "--micropython", tmp_path / "b.uf2")
    result = cli("web", "--out", tmp_path / "site", *images)
    assert result.status == 2 and said in result.err and not (tmp_path / "site").exists()


def test_mpremote_takes_the_compiled_game_from_the_site(server, monkeypatch):
    written = {}
    board = SimpleNamespace(
        fs_exists=lambda path: True,
        fs_writefile=lambda path, data, **_: written.update({path: data}),
    )
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    address = f"http://127.0.0.1:{server.server_port}/some/path/mip/package.json"
    mip._install_package(board, address, None, "lib", None, True)
    assert {posixpath.normpath(name): data for name, data in written.items()} == firmware_files()


def test_without_npm_one_line_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    result = cli("web", "--out", tmp_path / "site")
    assert (result.status, result.err.count("\n")) == (1, 1) and "Node.js" in result.err
    assert not (tmp_path / "site").exists()


@pytest.mark.long
def test_it_serves_a_fork_on_loopback(npm, tmp_path):
    plant(copy_firmware(tmp_path), "text/catalogues/en.txt", "Find my secret", "Find MY secret")
    (tmp_path / "main.py").write_bytes((firmware_in_use() / "main.py").read_bytes())
    source = "import sys; sys.path.insert(0, sys.argv[1]); from picomind_tools.cli import main;"
    source += "main(['web', '--no-open', '--port', '0', '--firmware', sys.argv[1]])"
    with subprocess.Popen(
        [sys.executable, "-c", source, tmp_path], stdout=subprocess.PIPE
    ) as server:
        try:
            address = server.stdout.readline().split()[1].decode()
            assert address.startswith("http://127.0.0.1:")
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            files = json.load(fetch(address + "picomind.json"))
            assert "Find MY secret" in files["picomind/text/catalogues/en.txt"]
            assert len(json.load(fetch(address + "pico/boards.json"))["addresses"]) == 2
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(address + "types.d.ts")
        finally:
            server.kill()
