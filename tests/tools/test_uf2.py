"""`picomind uf2`, on small images that describe themselves as MicroPython's do."""

import contextlib
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from made_up_images import (
    ARM,
    E10_BLOCK,
    RISCV,
    RP2040,
    SAMD21,
    STORAGE,
    drag_and_drop,
    files_of,
    image,
    program,
)
from picomind.board.settings import parse_settings
from picomind.text.errors import InputError
from picomind_tools.commands.board import _PersonalOptions
from picomind_tools.commands.gift import GiftOptions
from picomind_tools.install import payload
from picomind_tools.install.filesystem import build_filesystem, read_filesystem
from picomind_tools.install.payload import Target, firmware_files
from picomind_tools.install.slot import PLACEHOLDER, fill_slot, find_slot
from picomind_tools.install.stock import BOARDS
from picomind_tools.install.uf2 import ImageError, Stock
from picomind_tools.io.errors import Failure


@pytest.fixture
def make(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(stock, *options):
        (tmp_path / "stock.uf2").write_bytes(stock)
        return cli("uf2", "stock.uf2", *options)

    return run


@pytest.mark.long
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
    (tmp_path / "list").write_text("tarot\ntoast\n", "utf-8")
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
        stock = Stock(image(data))
    except ImageError:
        return
    assert len(data) <= stock._disk_at < stock._disk_at + stock.disk_bytes <= 4 << 20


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


@pytest.mark.parametrize(
    ("version", "compiler", "cause"),
    [("v1.28.0", None, "mpy-cross does not run here"), ("v2.0.0", "6.3", "cannot compile for")],
)
def test_source_that_a_pico_w_cannot_hold_names_why_it_is_source(
    make, monkeypatch, version, compiler, cause
):
    monkeypatch.setattr(payload, "compiler_format", lambda: compiler)
    result = make(image(program("pico_w", version)))
    assert result.status == 1 and cause in result.err and "word list" not in result.err


def test_the_table_of_boards_has_their_storage():
    assert {name: each.disk_bytes // 1024 for name, each in BOARDS.items()} == {
        name: kilobytes for name, (_, kilobytes) in STORAGE.items()
    }


@given(st.binary(min_size=513, max_size=4096), st.integers(0, 40))
def test_any_settings_go_into_the_slot(settings, others):
    files = {f"file{number}": bytes(number * 100) for number in range(others)}
    disk = build_filesystem(files | {"picomind.ini": PLACEHOLDER}, 400 * 1024)
    filled = bytearray(disk)
    fill_slot(filled, find_slot(disk), settings)
    assert read_filesystem(filled) == files | {"picomind.ini": settings}
