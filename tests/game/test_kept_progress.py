"""Progress outlasts a UF2 file, and is erased only on purpose."""

from pathlib import Path

import pytest

from lights import press, secret_of
from picomind.board.files import Files
from picomind.game.save_fields import checksum, player_fields
from picomind_sim import Simulator
from picomind_tools.install.filesystem import build_filesystem, read_filesystem
from picomind_tools.install.uf2 import LEFT_OUT
from portable.from_home import from_home

FIXTURE = Path(__file__).parents[1] / "fixtures/keep-1.keep"


def drag(folder, settings=""):
    """All is replaced but the files that keep progress."""
    for path in folder.iterdir():
        if path.name not in Files.KEPT:
            path.unlink()
    (folder / "picomind.ini").write_text(settings, "utf-8")
    simulator = Simulator(2, state=folder, guided=True)
    simulator.settle()
    return simulator


@pytest.fixture
def played(tmp_path):
    for name in Files.KEPT:
        (tmp_path / name).write_bytes(b"picomind-save 2 1\n" + bytes(range(256)))
    simulator = drag(tmp_path)
    assert simulator.view()["screen"] == "lesson"
    for line in ("set pegs 5", "set colour-blind on", "set level 1"):
        simulator.type(line)
    simulator.type(secret_of(simulator))
    assert simulator.progress["crowns"] == [1]
    return simulator


@pytest.mark.parametrize("settings", ["", "layout = panel\nlanguage = fr", "locked = yes"])
def test_a_new_file_opens_at_home_with_all_progress(played, tmp_path, settings):
    before = player_fields(played.session)
    for _ in range(2):
        after = drag(tmp_path, settings)
        assert player_fields(after.session) == before and after.view()["screen"] == "home"
        assert "Note" not in after.output


def test_a_first_game_of_the_new_file_is_given_and_the_stars_stay(played, tmp_path):
    after = drag(tmp_path, "pegs = 3\ncoach = yes")
    assert (after.session.game.rules.pegs, after.session.preferences.coach) == (3, True)
    assert after.progress["stars"] == [3]


@pytest.mark.parametrize("torn", Files.KEPT)
def test_one_torn_copy_loses_only_the_last_change(played, tmp_path, torn):
    played.type("set sound off")
    (tmp_path / torn).write_bytes((tmp_path / torn).read_bytes()[:60] + b"\xff" * 4000)
    assert drag(tmp_path).progress["stars"] == [3]


def test_moves_write_nothing_there(played, tmp_path):
    played.type("new")
    before = [(tmp_path / name).read_bytes() for name in Files.KEPT]
    for line in ("000", "hint", "011"):
        played.type(line)
        played.reboot()
    assert [(tmp_path / name).read_bytes() for name in Files.KEPT] == before


def test_format_1_opens_and_a_later_one_is_left_alone(tmp_path):
    (tmp_path / Files.KEPT[0]).write_bytes(FIXTURE.read_bytes())
    (tmp_path / Files.KEPT[1]).write_bytes(b"\xff" * 4096)
    opened = drag(tmp_path)
    assert (opened.progress["stars"], opened.progress["crowns"]) == ([3], [1])
    assert opened.session.record.wins == 1 and opened.session.preferences.colour_blind
    later = b"picomind-keep 2 1\n[]\n"
    (tmp_path / Files.KEPT[0]).write_bytes(later + checksum(later))
    drag(tmp_path).type("set sound off")
    assert (tmp_path / Files.KEPT[0]).read_bytes().startswith(later)


def ask_to_erase(simulator, button="ok"):
    from_home(simulator, "settings")
    press(simulator, "left left")
    assert simulator.caption == "Settings, erase progress"
    press(simulator, button)
    assert simulator.caption.startswith("Erase all")
    simulator.wait(1000)


@pytest.mark.parametrize("answer", ["ok", "back", "up", "yes", "no", "reboot"])
def test_only_a_held_ok_erases(played, answer):
    ask_to_erase(played, "up")
    if answer == "reboot":
        played.reboot()
    else:
        played.type(answer) if answer in ("yes", "no") else played.press(answer)
    assert played.progress["stars"] == [3]


@pytest.mark.parametrize("typed", [False, True])
def test_what_is_erased_stays_erased(played, tmp_path, typed):
    for line in ("new", "000"):
        played.type(line)
    if typed:
        played.type("erase")
        assert played.progress["crowns"] == [1]
        played.type("erase")
    else:
        ask_to_erase(played)
        played.hold("ok")
    for simulator in (played, drag(tmp_path)):
        assert simulator.view()["screen"] == "lesson" and simulator.session.record.games == 0
        assert (simulator.progress["stars"], simulator.progress["crowns"]) == ([], [])
        assert simulator.session.preferences.colour_blind


ON_LITTLEFS = """
import sys, vfs
class Flash:
    data = bytearray(open(%(image)r, 'rb').read())
    def readblocks(self, block, buffer, offset):
        buffer[:] = self.data[block * 4096 + offset :][: len(buffer)]
    def writeblocks(self, block, buffer, offset):
        assert len(buffer) %% 256 == 0
        for at, byte in enumerate(buffer, block * 4096 + offset):
            self.data[at] &= byte
    def ioctl(self, request, block):
        if request == 6:
            self.data[block * 4096 : block * 4096 + 4096] = b'\\xff' * 4096
        return {4: len(self.data) // 4096, 5: 4096}.get(request, 0)
sys.modules['rp2'] = sys.modules['__main__'] = __import__('__main__')
from picomind.board.files import Files
from picomind.board.last_blocks import overwrite
from picomind.game.kept_progress import read_kept, write_kept
vfs.mount(vfs.VfsLfs2(Flash(), progsize=256), '/board')
files = Files('/board')
files.write_kept = lambda slot, data: overwrite(files, slot, data)
for number in range(200):
    files.write('save', bytes(5000))
    write_kept(files, b'%%d' %% number)
print(read_kept(files))
for name in Files.KEPT:
    files.write(name, b'copied')
before = bytes(Flash.data)
write_kept(files, b'1')
print(Flash.data == before)
open(%(image)r, 'wb').write(Flash.data)
"""


def test_on_littlefs_it_is_written_in_place_and_never_over_another_file(micropython, tmp_path):
    image = tmp_path / "flash"
    image.write_bytes(build_filesystem({"game": b"g" * 40_000}, 40 * 4096))
    assert micropython(ON_LITTLEFS % {"image": str(image)}) == "199\nTrue\n"
    flash = image.read_bytes()
    assert read_filesystem(flash)["game"] == b"g" * 40_000 and flash.endswith(LEFT_OUT)
