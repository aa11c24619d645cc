"""`picomind flash` and `picomind doctor`, with real mpremote against desktop MicroPython."""

import os
import re
import shutil
import types
import zlib

import pytest
import serial
from serial.tools import list_ports

import picomind
from picomind.board.settings import parse_settings
from picomind.core.dictionary import Dictionary
from picomind_tools.install import connection, install, payload, ports
from picomind_tools.install.connection import connect
from picomind_tools.install.payload import Target, firmware_files
from picomind_tools.io.errors import Failure

pytest.importorskip("termios", reason="these tests need a pty")

from desktop_board import COMMAND, DesktopBoard

OWN_FILES = {
    "picomind.ini": b"# mine\r\nlayout = stick  # for now\r\nled_pin = 2\r\n",
    "picomind-0.sav": b"save 0",
    "picomind-1.sav": b"save 1",
    "picomind-0.sav.damaged": b"torn",
    "picomind-crash.log": b"Traceback (most recent call last):\nKeyError: [red]\x1b[2J\n",
    "words6.bin": b"words",
    "books/mine.book": b"book",
    "lib/other.py": b"x = 1\n",
}
OUR_MAIN = b'"""picomind: any version."""\n'


def contents(root):
    paths = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


@pytest.fixture
def root(tmp_path):
    (tmp_path / "board").mkdir()
    return tmp_path / "board"


@pytest.fixture
def on_board(cli, micropython_path, root):
    """Runs a command against a newly plugged-in board that keeps its files in `root`."""

    def run(*arguments, **options):
        with DesktopBoard(micropython_path, root, **options) as board:
            result = cli(*arguments, "--port", board.port)
        result.restarts = board.restarts
        return result

    return run


@pytest.fixture(scope="session")
def firmware(micropython):
    mpy = int(micropython("import sys; print(sys.implementation._mpy)"))
    return firmware_files(Target.from_implementation(mpy))


def refused(result, status, *words):
    assert result.status == status
    assert result.err.count("\n") == 1
    for word in words:
        assert word in result.err
    return True


def test_a_new_board_gets_the_compiled_game_and_default_settings(on_board, root, firmware):
    result = on_board("flash")
    assert (result.status, result.restarts) == (0, 1), result.err
    assert contents(root) == firmware | {
        "picomind.ini": parse_settings(b"language=en\nforgive=yes").text().encode()
    }
    assert [name for name in contents(root) if name.endswith(".py")] == ["main.py"]
    assert any(name.endswith(".book") for name in contents(root))
    assert ": 0 files copied" in on_board("flash").out


def test_an_update_removes_stale_files_and_keeps_the_owners(on_board, root, firmware):
    stale = {
        "lib/picomind/core/rules.py": b"raise SystemExit('this shadows rules.mpy')",
        "lib/picomind/core/codes.mpy": b"older",
        "lib/picomind/modules.bin": b"older",
        "lib/picomind/gone/deep/old.mpy": b"older",
    }
    put(root, firmware | OWN_FILES | stale | {"main.py": OUR_MAIN, "picomind.part": b"half"})
    assert ": 2 files copied" in on_board("flash").out
    assert contents(root) == firmware | OWN_FILES
    assert not (root / "lib/picomind/gone").exists()


def test_what_is_in_the_way_is_kept_and_no_backup_is_overwritten(on_board, root, firmware):
    put(root, firmware | {"main.py": b"first", "picomind/app.py": b"copied by hand"})
    assert "main.py is kept as main.py.bak\n" in on_board("flash").out
    put(root, {"main.py": b"second"})
    assert "main.py is kept as main.py.bak2\n" in on_board("flash").out
    found = contents(root)
    assert (found["main.py.bak"], found["main.py.bak2"]) == (b"first", b"second")
    assert found["picomind.bak/app.py"] == b"copied by hand"
    assert found["main.py"] == firmware["main.py"]


@pytest.mark.parametrize(("compiler", "remedy"), [("7.0", "install 1.28"), (None, "UF2 file")])
def test_without_a_matching_mpy_cross_nothing_is_sent(
    on_board, root, monkeypatch, compiler, remedy
):
    monkeypatch.setattr(payload, "compiler_format", lambda: compiler)
    assert refused(on_board("flash"), 1, "mpy-cross", remedy)
    assert contents(root) == {}


def test_thumb_code_goes_only_to_arm_boards():
    sources = payload.source_paths()
    thumb = {name for name in sources if b"\n@micropython.asm_thumb" in sources[name].read_bytes()}
    assert thumb
    assert thumb <= set(payload.source_files("armv7emsp"))
    assert set(payload.source_files("rv32imc")) == set(sources) - thumb


@pytest.mark.long
@pytest.mark.parametrize(
    ("mpy", "architecture"), [(4870, "armv6m"), (7942, "armv7emsp"), (0x12F06, "rv32imc")]
)
def test_the_game_compiles_for_every_pico(mpy, architecture):
    target = Target.from_implementation(mpy)
    assert target == Target("6.3", architecture)
    headers = re.findall(b"(?s)M\x06(.)\x1f", firmware_files(target)["lib/picomind/modules.bin"])
    assert {header[0] >> 2 & 0xF for header in headers} == {0, mpy >> 10 & 0xF}


def test_layout_changes_one_value_of_the_settings(on_board, root, firmware):
    put(root, firmware | OWN_FILES)
    assert on_board("flash", "--layout", " 4 X 8").status == 0
    before = OWN_FILES["picomind.ini"]
    assert contents(root)["picomind.ini"] == before.replace(b"stick", b"4x8")
    assert contents(root)["picomind.ini.bak"] == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["led_pin = 3", "LAYOUT: board\r\nled_pin = 3\r\n"])
def test_settings_and_layout_together(on_board, root, firmware, tmp_path, encoding, text):
    put(root, firmware)
    (tmp_path / "my.ini").write_bytes(text.encode(encoding))
    assert on_board("flash", "--settings", tmp_path / "my.ini", "--layout", "panel").status == 0
    settings = parse_settings(contents(root)["picomind.ini"])
    assert (settings.layout, settings.led_pin, settings.problems) == ("panel", 3, [])


def test_a_dictionary_is_packed_for_its_length(on_board, root, firmware, tmp_path):
    put(root, firmware | {"words5.bin": b"kept"})
    (tmp_path / "list.txt").write_text("master\nstream\ntarot\n", "utf-8")
    assert on_board("flash", "--dictionary", tmp_path / "list.txt", "--letters", 6).status == 0
    with (root / "words6.bin").open("rb") as file:
        assert Dictionary(file).size == 2
    assert contents(root)["words5.bin"] == b"kept"


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["--settings", "bad.ini"], "line 1"),
        (["--settings", "missing.ini"], "missing.ini"),
        (["--settings", "weak.ini", "--layout", "board"], "max_milliamps"),
        (["--layout", "circle"], "circle"),
        (["--letters", "5"], "--dictionary"),
        (["--dictionary", "bad.ini", "--letters", "7"], "5 or 6"),
        (["--dictionary", "bad.ini"], "no words"),
    ],
)
def test_bad_options_are_refused_before_any_port_is_touched(
    cli, tmp_path, monkeypatch, arguments, word
):
    monkeypatch.chdir(tmp_path)
    put(tmp_path, {"bad.ini": b"led_pin = 99\n", "weak.ini": b"max_milliamps = 60\n"})
    assert refused(cli("flash", "--port", tmp_path / "no-port", *arguments), 2, word)


@pytest.mark.parametrize("files_a_time", [12, pytest.param(1, marks=pytest.mark.long)])
def test_a_flash_that_is_interrupted_again_and_again_is_repaired(
    on_board, root, firmware, files_a_time
):
    put(root, dict.fromkeys(firmware, b"older") | OWN_FILES | {"main.py": OUR_MAIN})
    interruptions = 0

    def in_the_next_file(sent):
        begun = sent.split(b"_pm_file = open")[2:]  # main.py's stand-in comes first
        return len(begun) > files_a_time and b"_pm_file.write" in begun[-1]

    while (result := on_board("flash", unplug_when=in_the_next_file)).status:
        assert refused(result, 1, "lost the board")
        found = contents(root)
        assert found["main.py"] == install.STAND_IN
        assert OWN_FILES.items() <= found.items()
        interruptions += 1
        assert interruptions < len(firmware)
    assert interruptions == (len(firmware) - 1) // files_a_time
    assert contents(root) == firmware | OWN_FILES


@pytest.mark.long
def test_the_cable_can_be_pulled_at_any_command(on_board, root, monkeypatch):
    new = {"lib/picomind/a.mpy": b"new", "lib/picomind/b/c.mpy": b"new", "main.py": OUR_MAIN}
    old = OWN_FILES | {"lib/picomind/a.py": b"old", "main.py": b"not ours"}
    monkeypatch.setattr(payload, "firmware_files", lambda target: new)
    for commands in range(100):
        shutil.rmtree(root)
        put(root, old)
        if not on_board("flash", unplug_when=lambda s, n=commands: s.count(COMMAND) > n).status:
            break
        assert contents(root) == old or contents(root).get("main.py") != b"not ours"
        assert on_board("flash").status == 0
        assert contents(root) == OWN_FILES | new | {"main.py.bak": b"not ours"}
    assert 20 < commands < 99


def test_a_board_left_in_the_middle_of_a_command_is_recovered(
    cli, micropython_path, root, firmware
):
    """As Ctrl-C on the computer leaves it."""
    put(root, firmware)
    with DesktopBoard(micropython_path, root) as board:
        with serial.Serial(board.port, timeout=60) as port:
            port.write(b"\r\x01" + COMMAND + b"_pm_file.write(b'half of a")
            assert port.read_until(b"R\x01").endswith(b"R\x01")
        assert cli("flash", "--port", board.port).status == 0


LITTLEFS = """
import vfs
class Flash:
    data = bytearray(4096 * %d)
    def readblocks(self, block, buffer, offset=0):
        buffer[:] = memoryview(self.data)[block * 4096 + offset :][: len(buffer)]
    def writeblocks(self, block, buffer, offset=0):
        self.data[block * 4096 + offset : block * 4096 + offset + len(buffer)] = buffer
    def ioctl(self, request, argument):
        return {4: len(self.data) // 4096, 5: 4096}.get(request, 0)
vfs.umount('/')
vfs.VfsLfs2.mkfs(Flash(), progsize=256)
vfs.mount(vfs.VfsLfs2(Flash(), progsize=256), '/')
"""


def test_too_little_storage_is_refused_before_anything_is_written(micropython_path, root, cli):
    with DesktopBoard(micropython_path, root, boot=LITTLEFS % 16) as board:
        assert refused(cli("flash", "--port", board.port), 1, "KB short", "mpremote rm")
    assert b"_pm_file = open" not in board.sent
    assert board.restarts == 1


def test_a_board_with_no_room_for_a_second_archive_is_updated(micropython_path, root, firmware):
    """It has as many blocks as a Pico W, and a file of the old version is damaged."""
    older = {name: len(data) for name, data in firmware.items() if name.endswith((".bin", ".book"))}
    fill = f"""
import os
for folder in ('lib', 'lib/picomind', 'lib/picomind/books'):
    os.mkdir(folder)
for name, size in {older | {"picomind-0.sav": 600}}.items():
    with open(name, 'wb') as file:
        for _ in range(size // 600):
            file.write(b'DAMAGE' * 100 if 'super' in name else bytes(600))
while (at := Flash.data.find(b'DAMAGE') // 4096 * 4096) >= 0:
    Flash.data[at : at + 4096] = b'\\xff' * 4096
"""
    boot = LITTLEFS % 212 + fill
    with DesktopBoard(micropython_path, root, boot=boot) as pty, connect(pty.port) as board:
        plan = install.make_plan(board, firmware)
        assert plan.unreadable == ["lib/picomind/books/super.book"]
        install.carry_out(board, plan, lambda name, length: None, print)
        assert not install.make_plan(board, firmware).copy
        assert board.read("picomind-0.sav") == bytes(600)
        assert board.storage()[1] * 4096 < len(firmware["lib/picomind/modules.bin"])


def test_a_write_that_fills_the_storage_leaves_the_old_file(micropython_path, root):
    with DesktopBoard(micropython_path, root, boot=LITTLEFS % 8) as pty, connect(pty.port) as board:
        board.write("notes", b"old")
        with pytest.raises(Failure, match="storage is full"):
            board.write("notes", bytes(40_000))
        assert board.read("notes") == b"old"
        assert board.evaluate("os.listdir()") == ["notes"]


def test_a_file_that_arrives_damaged_is_not_put_in_place(micropython_path, root):
    with DesktopBoard(micropython_path, root) as pty, connect(pty.port) as board:
        board.write("it's \u00e9", bytes(range(256)) * 20)
        board.exec("_pm_hash = lambda path: 'wrong'")
        with pytest.raises(Failure, match="arrived damaged"):
            board.write("it's \u00e9", b"new")
        assert board.read("it's \u00e9") == bytes(range(256)) * 20


def test_an_old_micropython_is_refused(on_board, root, monkeypatch):
    monkeypatch.setattr(install, "OLDEST_MICROPYTHON", (9, 0, 0))
    assert refused(on_board("flash"), 1, "9.0.0 or later", "micropython.org")
    assert contents(root) == {}


def listed(*devices):
    return [types.SimpleNamespace(device=name, vid=vid, pid=pid) for name, vid, pid in devices]


@pytest.mark.parametrize(
    ("devices", "bootsel", "words"),
    [
        ([("ttyS0", None, None)], False, ["no Pico", "cable"]),
        ([("COM9", 0x10C4, 1)], False, ["no Pico", "COM9", "--port"]),
        ([("COM3", 0x2E8A, 5), ("COM4", 0x2E8A, 5)], False, ["COM3, COM4", "--port"]),
        ([("COM3", 0x2E8A, 10)], False, ["not running MicroPython", "micropython.org"]),
        ([], True, ["in BOOTSEL mode", "micropython.org"]),
    ],
)
def test_anything_but_one_board_is_explained(cli, monkeypatch, devices, bootsel, words):
    monkeypatch.setattr(list_ports, "comports", lambda: listed(*devices))
    monkeypatch.setattr(ports, "_in_bootsel_mode", lambda: bootsel)
    assert refused(cli("flash"), 1, *words)


@pytest.mark.parametrize("usb_id", [(0x2E8A, 0x101F), (0x2E8A, 0x1002), (0x239A, 0x80F2)])
def test_another_makers_board_is_not_told_that_it_lacks_micropython(cli, monkeypatch, usb_id):
    monkeypatch.setattr(list_ports, "comports", lambda: listed(("COM7", *usb_id)))
    monkeypatch.setattr(ports, "_in_bootsel_mode", lambda: False)
    result = cli("flash")
    assert refused(result, 1, "COM7", "--port")
    assert "MicroPython" not in result.err


def test_the_one_board_is_found_among_other_ports(cli, micropython_path, root, monkeypatch):
    with DesktopBoard(micropython_path, root) as board:
        devices = listed(("modem", 0x1234, 5), ("probe", 0x2E8A, 12), (board.port, 0x2E8A, 5))
        monkeypatch.setattr(list_ports, "comports", lambda: devices)
        assert cli("doctor", "--json").json()["port"] == board.port


@pytest.fixture
def silent_port():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def test_a_busy_port(cli, silent_port):
    with serial.Serial(silent_port, exclusive=True):
        assert refused(cli("flash", "--port", silent_port), 1, "busy", "Thonny")


def test_a_port_without_micropython(cli, silent_port, monkeypatch):
    monkeypatch.setattr(connection, "_ANSWER_SECONDS", 0.02)
    result = cli("doctor", "--json", "--port", silent_port)
    assert refused(result, 1, "no MicroPython answers", "BOOTSEL")
    assert result.out == ""


def test_a_missing_port_and_a_file_that_is_no_port(cli, tmp_path):
    assert refused(cli("flash", "--port", tmp_path / "port"), 1, "there is no port")
    (tmp_path / "port").write_text("text", "utf-8")
    assert refused(cli("flash", "--port", tmp_path / "port"), 1, "serial port")


@pytest.mark.parametrize(
    ("error", "word"),
    [
        ((13, "could not open port"), "dialout"),
        (("could not open port 'COM3': PermissionError(13, 'Access is denied.')",), "busy"),
        (("could not open port 'COM3': FileNotFoundError(2, 'Not found.')",), "no port"),
    ],
)
def test_the_systems_reasons_on_linux_and_windows(cli, silent_port, monkeypatch, error, word):
    def fail(self):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial.Serial, "open", fail)
    assert refused(cli("flash", "--port", silent_port), 1, word)


def test_doctor_reports_and_changes_nothing(on_board, root, firmware):
    files = firmware | OWN_FILES | {"picomind.ini": b"brightnes = 3\n"}
    put(root, files)
    result = on_board("doctor", "--json")
    report = result.json()
    assert (report["installed"], report["up_to_date"]) == (picomind.__version__, True)
    assert (report["problems"], report["dictionaries"]) == ([], [6])
    assert 0 < report["free_memory"] < report["total_memory"]
    assert "brightness" in report["settings_problems"][0]
    assert "KeyError" in report["last_crash"]
    assert result.restarts == 1
    assert "KeyError: [red]?[2J" in on_board("doctor").out
    assert contents(root) == files


def test_doctor_names_the_source_of_a_crash_in_merged_code(on_board, root, firmware):
    places = zlib.decompress(firmware["lib/picomind/places.zlib"]).decode()
    label, number, name = re.search(r"(?m)^(\S+) (\d+) (_\d+)\t.*App\._serve$", places).groups()
    log = f'  File "{label}", line {number}, in {name}\nKeyError'
    put(root, firmware | {"picomind-crash.log": log.encode()})
    crash = on_board("doctor", "--json").json()["last_crash"]
    assert re.fullmatch(r'File "picomind/app.py", line \d+, in App._serve\nKeyError', crash)


@pytest.mark.parametrize(
    ("change", "word"),
    [
        (None, "not installed"),
        ({"main.py": install.STAND_IN}, "did not finish"),
        ({"main.py": b"blink()"}, "does not start the game"),
        ({"lib/picomind/__init__.mpy": b"M\x05\x00\x1f"}, "incompatible .mpy"),
    ],
)
def test_doctor_says_why_the_game_does_not_start(on_board, root, firmware, change, word):
    put(root, firmware | change if change else {})
    report = on_board("doctor", "--json").json()
    assert word in report["problems"][0]
    assert not report["up_to_date"]
