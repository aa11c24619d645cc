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
from picomind_tools.install.stock import DISKS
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
        ("pico", RP2040, "the Pico, Pico W.", "armv6m"),
        ("pico_w", RP2040, "the Pico W.", "armv6m"),
        ("pico2", ARM, "the Pico 2, Pico 2 W.", "armv7emsp"),
        ("pico2_w", ARM, "the Pico 2 W.", "armv7emsp"),
        ("pico2", RISCV, "the Pico 2, Pico 2 W.", "rv32imc"),
    ],
)
def test_every_board_gets_its_program_and_the_game(
    make, tmp_path, board, family, name, architecture
):
    result = make(image(program(board), family))
    assert name in result.out and "a minute" in result.out
    assert ("nothing on a Pico 2 or" in result.out) == (board == "pico")
    assert "--layout stick --language en" in result.out
    assert "replaces" in result.err and "picomind flash" in result.err
    joined = (tmp_path / "picomind.uf2").read_bytes()
    assert joined.startswith(E10_BLOCK) == (family != RP2040)
    flash = drag_and_drop(joined, family)
    assert flash.startswith(program(board))
    files = files_of(flash, board)
    assert not parse_settings(files.pop("picomind.ini")).problems
    assert files == firmware_files(Target("6.3", architecture))


@pytest.mark.long
def test_one_file_serves_both_chips_and_takes_the_plain_images(cli, tmp_path):
    families = {"pico_w": RP2040, "pico": RP2040, "pico2": ARM, "pico2_w": ARM}
    for board, family in families.items():
        (tmp_path / board).write_bytes(image(program(board), family))
    result = cli("uf2", *(tmp_path / board for board in families), "--out", tmp_path / "all.uf2")
    assert "for the Pico, Pico W, Pico 2, Pico 2 W." in result.out and "nothing" not in result.out
    joined = (tmp_path / "all.uf2").read_bytes()
    for board, architecture in (("pico", "armv6m"), ("pico2", "armv7emsp")):
        flash = drag_and_drop(joined, families[board])
        files = files_of(flash, board)
        assert flash.startswith(program(board)) and files.pop("picomind.ini")
        assert files == firmware_files(Target("6.3", architecture))
        assert flash[-3 * 4096 : -4096] == b"\xa5" * 8192
    assert len(joined) < 2 * 2 * 1.2 * sum(map(len, files.values()))


def test_two_images_for_one_board_are_refused(make, tmp_path):
    (tmp_path / "older.uf2").write_bytes(image(program(version="v1.27.0")))
    result = make(image(program()), "older.uf2")
    assert result.status == 2 and "older.uf2 is a second image for the Pico" in result.err


@given(st.lists(st.dictionaries(st.sampled_from("abc"), st.integers(0, 20_000)), max_size=4))
def test_nothing_of_an_older_filesystem_shows_through(versions):
    stock, flash = Stock(image(program())), None
    for number, sizes in enumerate(versions):
        files = {f"{name}/{number}": bytes([number]) * size for name, size in sizes.items()}
        uf2 = b"".join(stock.blocks(build_filesystem(files, stock.disk_bytes)))
        flash = drag_and_drop(uf2, RP2040, flash)
        assert files_of(flash, "pico") == files


def test_the_filesystem_has_disk_version_2_0_and_micropythons_geometry(make, tmp_path):
    make(image(program()))
    superblock = drag_and_drop((tmp_path / "picomind.uf2").read_bytes(), RP2040)[0xA0000:]
    assert struct.unpack_from("<8s4x3I", superblock, 8) == (b"littlefs", 0x20000, 4096, 352)


def test_options_and_a_preview(make, tmp_path):
    (tmp_path / "list").write_text("tarot\ntoast\n", "utf-8")
    options = ("--out", "mine.uf2", "--layout", "panel", "--dictionary", "list")
    assert make(image(program(version="v1.29.0-preview.7")), *options).status == 0
    files = files_of(drag_and_drop((tmp_path / "mine.uf2").read_bytes(), RP2040), "pico")
    assert parse_settings(files["picomind.ini"]).layout == "panel"
    assert {"words5.bin", "lib/picomind/modules.bin"} <= set(files)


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
        (image(program(version="v1.30.0")), "needs 1.23 to 1.29"),
        (image(program().ljust(0xA1000)), "a finished file"),
        (image(program()) + image(program("pico2"), ARM), "a finished file"),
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


def test_the_page_has_a_disk_for_every_board():
    assert [kilobytes for _, kilobytes in DISKS] == [each for _, each in STORAGE.values()]


@given(st.binary(min_size=513, max_size=4096), st.integers(0, 40))
def test_any_settings_go_into_the_slot(settings, others):
    files = {f"file{number}": bytes(number * 100) for number in range(others)}
    disk = build_filesystem(files | {"picomind.ini": PLACEHOLDER}, 400 * 1024)
    filled = bytearray(disk)
    fill_slot(filled, find_slot(disk), settings)
    assert read_filesystem(filled).items() > (files | {"picomind.ini": settings}).items()
