"""`picomind uf2`, on small images that describe themselves as MicroPython's do."""

import contextlib
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picomind.board.settings import parse_settings
from picomind.core.errors import InputError
from picomind_tools._commands.board import _PersonalOptions
from picomind_tools._commands.gift import GiftOptions
from picomind_tools._flash import payload
from picomind_tools._flash.filesystem import build_filesystem, read_filesystem
from picomind_tools._flash.payload import Target, firmware_files
from picomind_tools._flash.uf2 import read_stock
from picomind_tools._io.errors import Failure

FLASH = 0x1000_0000
RP2040, ABSOLUTE, ARM, RISCV, SAMD21 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A, 0x68ED2B88
STORAGE = {
    "pico": (0x100A0000, 1408),
    "pico_w": (0x1012C000, 848),
    "pico2": (0x10100000, 3072),
    "pico2_w": (0x10180000, 2560),
}


def block(address, number, count, family, page):
    header = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, count, family)
    return struct.pack("<8I476sI", *header, page, 0x0AB16F30)


E10_BLOCK = block(0x10FFFF00, 0, 2, ABSOLUTE, b"\xef" * 256)


def program(board="pico", version="v1.28.0", drive="MicroPython"):
    start, kilobytes = STORAGE.get(board, STORAGE["pico"])
    data = bytearray(b"\x5a" * 21 * 256)  # ends part of the way through a sector
    struct.pack_into("<5I", data, 0x1D4, 0x7188EBF2, FLASH + 0x400, FLASH + 0x410, 0, 0xE71AA390)
    struct.pack_into("<4I", data, 0x400, FLASH + 0x500, 0x2000_0000, FLASH + 0x520, FLASH + 0x540)
    struct.pack_into("<H2s2I", data, 0x500, 6, b"RP", 0xB63CFFBB, FLASH + 0x600)
    struct.pack_into("<H2s2I", data, 0x520, 6, b"RP", 0x11A9BC3A, FLASH + 0x640)
    struct.pack_into("<H2s3I", data, 0x540, 7, b"MP", FLASH + 0x680, start, kilobytes * 1024)
    struct.pack_into("64s64s64s", data, 0x600, board.encode(), version.encode(), drive.encode())
    return bytes(data)


def image(data, family=RP2040):
    count = len(data) // 256
    pages = (block(FLASH + 256 * n, n, count, family, data[256 * n :][:256]) for n in range(count))
    return (E10_BLOCK if family in (ARM, RISCV) else b"") + b"".join(pages)


def drag_and_drop(uf2, family):
    """A used flash after the boot ROM has taken `uf2`, with the RP2040's erratum E14."""
    flash = bytearray(4 << 20)
    erased, numbers = set(), []
    for _, _, _, address, _, number, count, its_family, page, _ in struct.iter_unpack(
        "<8I476sI", uf2
    ):
        if its_family == family:
            offset = address - FLASH
            if number // 16 not in erased:
                erased.add(number // 16)
                flash[offset & ~4095 : (offset & ~4095) + 4096] = b"\xff" * 4096
            bits = int.from_bytes(flash[offset : offset + 256]) & int.from_bytes(page[:256])
            flash[offset : offset + 256] = bits.to_bytes(256)
            numbers.append((number, count))
    assert numbers == [(number, len(numbers)) for number in range(len(numbers))]
    return bytes(flash)


@pytest.fixture
def make(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(stock, *options):
        (tmp_path / "stock.uf2").write_bytes(stock)
        return cli("uf2", "stock.uf2", *options)

    return run


def files_of(flash, board):
    start, kilobytes = STORAGE[board]
    return read_filesystem(flash[start - FLASH :][: kilobytes * 1024])


@pytest.mark.parametrize(
    ("board", "family", "name", "architecture"),
    [
        ("pico", RP2040, "Pico.", "armv6m"),
        ("pico_w", RP2040, "Pico W.", "armv6m"),
        ("pico2", ARM, "Pico 2.", "armv7emsp"),
        ("pico2_w", ARM, "Pico 2 W.", "armv7emsp"),
        ("pico2", RISCV, "Pico 2.", "rv32imc"),
    ],
)
def test_every_board_gets_its_program_and_the_game(
    make, tmp_path, board, family, name, architecture
):
    result = make(image(program(board), family))
    assert name in result.out
    assert "replaces" in result.err and "saves" in result.err
    joined = (tmp_path / "picomind.uf2").read_bytes()
    assert joined.startswith(E10_BLOCK) == (family != RP2040)
    flash = drag_and_drop(joined, family)
    assert flash.startswith(program(board))
    files = files_of(flash, board)
    assert not parse_settings(files.pop("picomind.ini")).problems
    assert files == firmware_files(Target("6.3", architecture))


def test_the_filesystem_has_disk_version_2_0_and_micropythons_geometry(make, tmp_path):
    make(image(program()))
    superblock = drag_and_drop((tmp_path / "picomind.uf2").read_bytes(), RP2040)[0xA0000:]
    assert struct.unpack_from("<8s4x3I", superblock, 8) == (b"littlefs", 0x20000, 4096, 352)


def test_options_and_a_release_of_unknown_mpy_format(make, tmp_path):
    (tmp_path / "list").write_text("tarot\ntoast\n")
    options = ("--out", "mine.uf2", "--layout", "panel", "--dictionary", "list")
    assert make(image(program(version="v2.0.0-preview.7")), *options).status == 0
    files = files_of(drag_and_drop((tmp_path / "mine.uf2").read_bytes(), RP2040), "pico")
    assert parse_settings(files["picomind.ini"]).layout == "panel"
    assert {"words5.bin", "lib/picomind/core/rules.py"} <= set(files)


@pytest.mark.parametrize(
    ("stock", "words"),
    [
        (b"", "not a UF2"),
        (b"<!doctype html>", "not a UF2"),
        (image(program())[:-100], "cut short"),
        (image(program())[:-512], "cut short"),
        (image(program())[:-4] + bytes(4), "damaged"),
        (E10_BLOCK, "another chip"),
        (image(program(), SAMD21), "another chip"),
        (image(bytes(4096)), "not a MicroPython"),
        (image(program(drive="CircuitPython")), "not a MicroPython"),
        (image(program("adafruit_feather_rp2040")), "another board (adafruit_feather_rp2040)"),
        (image(program("pico2"), RP2040), "another board"),
        (image(program(version="v1.19")), "1.19.0"),
        (image(program().ljust(0xA1000)), "already holds files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused(make, tmp_path, stock, words):
    result = make(stock)
    assert result.status == 2
    assert words in result.err and "micropython.org" in result.err
    assert not (tmp_path / "picomind.uf2").exists()


def test_the_stock_image_is_not_overwritten(make, tmp_path):
    assert make(image(program()), "--out", tmp_path / "stock.uf2").status == 2
    assert (tmp_path / "stock.uf2").read_bytes() == image(program())


@given(
    st.sampled_from([0x1D8, 0x1DC, 0x400, 0x508, 0x528, 0x544, 0x548, 0x54C]),
    st.binary(min_size=4, max_size=4),
)
def test_wild_pointers_are_refused_or_harmless(place, word):
    data = program()[:place] + word + program()[place + 4 :]
    try:
        stock = read_stock(image(data), "stock.uf2")
    except InputError:
        return
    assert len(data) <= stock.filesystem.start < stock.filesystem.stop <= 4 << 20


@pytest.mark.parametrize(("version", "status"), [("1.25.0", 0), ("1.26.1", 1), ("1.27.0", 1)])
def test_source_never_goes_where_it_would_be_miscompiled(
    cli, tmp_path, monkeypatch, version, status
):
    stock, out = tmp_path / "stock.uf2", tmp_path / "game.uf2"
    stock.write_bytes(image(program(version="v" + version)))
    monkeypatch.setattr(payload, "compiler_format", lambda: None)
    result = cli("uf2", stock, "--out", out)
    assert (result.status, out.exists(), "1.28 or later" in result.err) == (
        status,
        not status,
        status,
    )


def test_a_gift_goes_into_the_settings_and_a_faulty_one_is_refused():
    gift = GiftOptions(pegs="3", coach=True, locked=True)
    files = _PersonalOptions().read(gift).files(None)
    settings = parse_settings(files["picomind.ini"])
    assert (settings.locked, settings.first_game) == (True, "coach=yes\npegs=3")
    for faulty in (
        {"level": "5", "pegs": "3"},
        {"grade": "2"},
        {"game": "words-5", "locked": True},
    ):
        with pytest.raises(InputError):
            _PersonalOptions().read(GiftOptions(**faulty)).files(None)


def test_a_pico_w_has_room_for_every_book_and_12000_words_and_refuses_what_does_not_fit():
    files = firmware_files()
    books = [name for name in payload.source_paths() if name.endswith(".book")]
    assert any("-from-" in name for name in books) and files.keys() >= set(books)
    assert build_filesystem(files | {"words5.bin": bytes(48_000)}, 848 * 1024)
    for kilobytes in range(200, 340, 4):
        with contextlib.suppress(Failure):
            build_filesystem(files | {"words5.bin": bytes(1024 * kilobytes)}, 848 * 1024)
    with pytest.raises(Failure, match="shorter word list"):
        build_filesystem(files | {"words5.bin": bytes(400_000)}, 848 * 1024)
