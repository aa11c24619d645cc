import json
import shutil
import zlib
from pathlib import Path

import littlefs
import pytest

from lights import press, secret_of, started
from picomind.board.settings import Settings
from picomind.game.progress import Record
from picomind.game.save_fields import snapshot
from picomind.game.setup import Setup
from picomind_sim import Simulator
from picomind_sim.pico.storage import MemoryFiles
from portable.whole_games import answer
from virtual_board import board

FIXTURE = Path(__file__).parents[1] / "fixtures" / "save-format1.sav"


def state_of(simulator):
    return json.loads(json.dumps(snapshot(simulator.app.session)))


def booted(files):
    simulator = Simulator(99, state=files)
    simulator.wait(10)
    return simulator


@pytest.mark.parametrize("mode", ["you-guess", "pico-guesses", "match", "two-player"])
def test_every_move_of_every_mode_survives_a_reboot(mode):
    simulator = started(f"mode {mode}", "cheat on", "brightness 4", "guesses 3")
    for move in range(14):
        if simulator.outcome != "playing":
            simulator.hold("ok")
        elif simulator.pending:
            answer(simulator, "5012")
        else:
            simulator.guess(f"01{move % 6}3")
        before = state_of(simulator), simulator.outcome, simulator.pending
        simulator.reboot()
        assert (state_of(simulator), simulator.outcome, simulator.pending) == before


def whole_state(simulator):
    """Every field, as format 1 has them."""
    session, game = simulator.session, simulator.session.game
    names = ("setup", "preferences", "record", "assisted_record")
    state = {name: dict(vars(getattr(session, name))) for name in names}
    state["preferences"]["defaults"] = session.preferences.defaults[:2]
    for name in ("seed", "chosen", "secret", "assisted", "resigned", "overtime", "pending"):
        state[name] = getattr(game, name)
    return state | {
        "match": session.mode.saved().get("match", [0, 0, 0, 0]),
        "guesses": list(game.history.guesses[: game.history.turns]),
        "clues": list(game.history.clues[: game.history.turns]),
        "recorded": session.recorded,
        "word_list": 0,
    }


def within(released, today):
    """Fields may have been added since."""
    if not isinstance(released, dict):
        return released == today
    return all(within(value, today[key]) for key, value in released.items())


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole(version, tmp_path, micropython):
    """The two fixtures hold the same state, so this also pins what format 2 leaves out."""
    shutil.copy(FIXTURE.with_name(f"save-format{version}.sav"), tmp_path / "picomind-0.sav")
    simulator = booted(tmp_path)
    assert "Note" not in simulator.output
    assert within(json.loads(FIXTURE.read_text("utf-8").splitlines()[1]), whole_state(simulator))
    assert simulator.history == [{"guess": "0011", "exact": 1, "misplaced": 1}]
    assert (simulator.app.session.record.wins, simulator.session.mode.round) == (1, 1)
    source = f"from picomind_sim import *;print(Simulator(state={str(tmp_path)!r}).pending)"
    assert micropython(source).strip() == simulator.pending


class CountingFiles(MemoryFiles):
    writes = 0

    def write(self, name, data):
        self.writes += 1
        super().write(name, data)


def test_it_writes_once_a_move_a_hint_and_a_pause_but_not_for_each_press_or_for_waiting():
    files = CountingFiles()
    simulator = started(state=files)
    files.writes = 0
    press(simulator, "up right up right up")
    assert files.writes == 0
    simulator.wait(400_000)
    assert files.writes == 1
    simulator.press("up")  # which only wakes it
    for _ in range(3):
        simulator.hold("ok")
    assert files.writes <= 4
    files.writes = 0
    simulator.guess("0123")
    simulator.wait(5000)
    assert files.writes == 1
    simulator.type("give up")
    simulator.type("set mode pico-guesses")
    simulator.clue(1, 1)
    simulator.wait(5000)
    assert files.writes == 5  # one of them before the old game makes room for the new


class Flash(littlefs.UserContext):
    """Keeps in `cuts` what it would hold if the power failed before or during each operation."""

    def __init__(self, content):
        super().__init__(len(content))
        self.buffer[:] = content
        self.cuts = []
        self.erases = 0

    def _change(self, start, data):
        for length in (0, 7, len(data) // 2, len(data)):
            self.buffer[start : start + length] = data[:length]
            self.cuts.append(bytes(self.buffer))
        return 0

    def prog(self, cfg, block, off, data):
        return self._change(block * 4096 + off, data)

    def erase(self, cfg, block):
        self.erases += 1
        return self._change(block * 4096, b"\xff" * 4096)


class LittleFiles(type(board(Settings())[1].files)):
    """A Pico's own files, on the littlefs that a Pico has."""

    def __init__(self, flash):
        self.system = littlefs.LittleFS(
            flash, block_size=4096, block_count=16, prog_size=256, read_size=32, mount=False
        )
        if set(flash.buffer) == {0xFF}:
            self.system.format()
        self.system.mount()  # a Pico would reformat, and lose everything, if this failed

    def open(self, name, mode="rb"):
        try:
            return self.system.open(name, mode)
        except FileNotFoundError:
            raise OSError(2, name) from None

    def rename(self, name, new_name):
        self.system.rename(name, new_name)


def test_a_power_cut_at_any_write_leaves_the_old_state_or_the_new():
    flash = Flash(b"\xff" * 16 * 4096)
    simulator = started("guesses 0", state=LittleFiles(flash), secret="5555")
    cuts = 0
    for move in range(24):  # enough for littlefs to compact its folder
        flash.cuts.clear()
        old = state_of(simulator)
        simulator.type(f"01{move // 6}{move % 6}")
        new = state_of(simulator)
        states = []
        for content in dict.fromkeys(flash.cuts):
            revived = Simulator(state=LittleFiles(Flash(content)))
            assert not revived.app.notices
            states.append([old, new].index(state_of(revived)))
        assert (states[0], states[-1], states) == (0, 1, sorted(states))
        cuts += len(states)
    assert cuts > 48 and flash.erases > 2


def test_progress_survives_a_power_cut_at_any_write():
    flash = Flash(b"\xff" * 16 * 4096)
    simulator = started("mode levels", state=LittleFiles(flash))
    for level in range(1, 13):
        flash.cuts.clear()
        simulator.type(secret_of(simulator))
        simulator.type("new")
        totals = [
            sum(Simulator(state=LittleFiles(Flash(content))).progress["stars"])
            for content in dict.fromkeys(flash.cuts)
        ]
        assert totals == sorted(totals) and set(totals) == {3 * level - 3, 3 * level}


ERASES = """
import vfs
from picomind.board.settings import Settings
from picomind_sim import Simulator
from virtual_board import board

class Blocks:
    data = bytearray(32 * 4096)
    erases = 0
    def readblocks(self, block, buffer, offset):
        buffer[:] = self.data[4096 * block + offset : 4096 * block + offset + len(buffer)]
    def writeblocks(self, block, buffer, offset):
        self.data[4096 * block + offset : 4096 * block + offset + len(buffer)] = buffer
    def ioctl(self, operation, block):
        if operation == 6:
            self.erases += 1
            self.writeblocks(block, b"\\xff" * 4096, 0)
        return {4: 32, 5: 4096}.get(operation, 0)

blocks = Blocks()
vfs.VfsLfs2.mkfs(blocks, progsize=256)
vfs.mount(vfs.VfsLfs2(blocks, progsize=256), "/pico")
files = type(board(Settings())[1].files)("/pico")
files.write("picomind.ini", Settings().text().encode())
simulator = Simulator(state=files)
simulator.type("set brightness 3")
blocks.erases = 0
first = simulator.app._saves.sequence
for game in range(20):
    for guess in ("0011", "2233", "4455", "0123"):
        simulator.type(guess)
    simulator.type("new")
print(blocks.erases / (simulator.app._saves.sequence - first))
"""


def test_few_routine_saves_erase(micropython):
    """On MicroPython's own littlefs, set up as a Pico's is."""
    assert 0 < float(micropython(ERASES)) < 0.125


DAMAGE = """
from picomind_sim import Simulator
from picomind_sim.pico.storage import MemoryFiles
from picomind.text.catalogue import english
from picomind.game.saves import Saves
files = MemoryFiles()
simulator = Simulator(1, state=files)
simulator.start("5555")
simulator.guess("0011")
simulator.guess("0123")
saved = dict(files.contents)
newest = max(saved, key=lambda name: int(saved[name].split()[2]))
whole = saved[newest]
session = simulator.app.session
def check(data):
    files.contents = dict(saved)
    files.contents[newest] = data
    notices = []
    Saves(files, notices.append).load(session)
    assert session.game.history.turns == 1 and "damaged" in english(notices[0])
    assert files.contents[newest + ".damaged"] == data and newest not in files.contents
for at in range(len(whole)):
    check(whole[:at])
    for change in %s:
        check(whole[:at] + bytes([whole[at] ^ change]) + whole[at + 1 :])
print(len(whole))
"""


@pytest.mark.parametrize(
    "flips", ["(1, 32, 128, 255)", pytest.param("range(1, 256)", marks=pytest.mark.long)]
)
def test_every_truncation_and_byte_change_falls_back_to_the_last_good_save(micropython, flips):
    assert int(micropython(DAMAGE % flips)) > 100


def sealed(body):
    return body + b"%08x\n" % zlib.crc32(body)


def test_a_newer_save_is_left_untouched():
    files = MemoryFiles()
    newer = {"picomind-1.sav": sealed(b"picomind-save 3 anything\n\xff\x00\n")}
    files.contents = dict(newer)
    simulator = booted(files)
    simulator.guess("0011")
    assert "newer picomind" in simulator.output
    assert (files.contents, len(simulator.history)) == (newer, 1)


@pytest.mark.parametrize("body", [b"[]", b"{}", b"{", b'{"record": 1}'])
def test_nonsense_with_a_good_checksum_is_set_aside(body):
    files = MemoryFiles()
    files.contents = {"picomind-0.sav": sealed(b"picomind-save 1 1\n" + body + b"\n")}
    assert booted(files).outcome == "playing"
    assert "picomind-0.sav.damaged" in files.contents


@pytest.mark.parametrize("code", [28, 30])
def test_full_or_read_only_storage_is_reported_once_and_play_goes_on(code):
    class Refusing(MemoryFiles):
        def write(self, name, data):
            raise OSError(code, name)

    simulator = started(state=Refusing(), secret="0123")
    simulator.guess("0011")
    simulator.guess("0123")
    assert simulator.outcome == "solved"
    assert simulator.output.count("not saved") == 1


def test_a_changed_settings_file_wins_over_the_menu(tmp_path):
    started("brightness 5", state=tmp_path)
    assert booted(tmp_path).app.session.preferences.brightness == 5
    (tmp_path / "picomind.ini").write_text("brightness = 1", "utf-8")
    assert booted(tmp_path).app.session.preferences.brightness == 1


def fields(data):
    for key, value in data.items():
        yield (key,)
        if isinstance(value, dict):
            yield from ((key, inner) for inner in value)


@pytest.mark.parametrize(
    "path", list(fields(json.loads(FIXTURE.read_text("utf-8").splitlines()[1])))
)
def test_a_field_that_a_save_lacks_takes_its_default(path):
    data = whole_state(started(secret="2035")) | {"guesses": [33], "clues": [8]}
    data["record"]["wins"] = 7
    owner = data[path[0]] if path[1:] else data
    del owner[path[-1]]
    files = MemoryFiles()
    files.contents["picomind-0.sav"] = sealed(f"picomind-save 1 1\n{json.dumps(data)}\n".encode())
    simulator = booted(files)
    assert "Note" not in simulator.output
    assert len(simulator.history) == (path not in [("guesses",), ("clues",)])
    assert simulator.session.record.wins == 7 * (path not in [("record",), ("record", "wins")])


def test_a_new_attribute_does_not_damage_a_save(tmp_path, monkeypatch):
    for kind in (Setup, Record):

        def extended(self, *arguments, build=kind.__init__):
            build(self, *arguments)
            self.added = 1

        monkeypatch.setattr(kind, "__init__", extended)
    shutil.copy(FIXTURE, tmp_path / "picomind-0.sav")
    simulator = booted(tmp_path)
    assert (len(simulator.history), simulator.session.setup.added) == (1, 1)


def test_a_move_typed_while_the_menu_is_open_is_saved():
    simulator = started("mode pico-guesses")
    simulator.hold("back")
    simulator.type("1 1")
    simulator.reboot()
    assert len(simulator.history) == 1
