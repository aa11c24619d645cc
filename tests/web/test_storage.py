"""What the browser keeps, and files of progress."""

import json
import zlib
from pathlib import Path

import pytest

from handheld_page import GAME, SECRET, HandheldPage

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = sorted(FIXTURES.glob("*/page-storage.json"))
PROGRESS = FIXTURES / "progress-format1.json"
FILES = "picomind 1 files /some/path/"


def storing(text):
    return f"location.host && !localStorage.length && Object.assign(localStorage, {text})"


def load(handheld, data):
    with handheld.page.expect_file_chooser() as choosing:
        handheld.menu("Load progress")
    choosing.value.set_files({"name": "progress.json", "mimeType": "text/plain", "buffer": data})


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.parent.name)
def test_a_releases_stars_and_game_open(visit, path):
    handheld = visit(before=storing(path.read_text("utf-8")))
    assert "Guess 3" in handheld.caption and len(handheld.spoken_rows()) == 2
    assert handheld.choose("record", "stars 1")


def test_a_releases_notes_and_daily_streak_open(visit):
    stored = storing((FIXTURES / "c16a9df/page-storage.json").read_text("utf-8"))
    next_day = "Date = class extends Date { constructor() { super(2026, 11, 31); } };"
    handheld = visit(touch=True, before=next_day + stored)
    handheld.tap("Notes")
    crossed = handheld.page.locator(".notes [aria-pressed=true]")
    assert crossed.get_attribute("aria-label") == "Peg 1 is not red"
    handheld.choose("today's puzzle", "one code fits")
    assert "Days in a row: 1" in handheld.text("#status")


def test_what_a_release_stored_opens(visit):
    handheld = visit(before=storing((FIXTURES / "browser-storage1.json").read_text("utf-8")))
    handheld.switch()
    assert "My guess 2" in handheld.caption and len(handheld.labels()) == 8


@pytest.mark.long
def test_a_second_tab_loses_no_move_and_no_choice(visit):
    first = visit(GAME)
    first.guess("0011", "Guess 2")
    second = HandheldPage(first.page.context, first.page.url)
    second.guess("1122", "Guess 3")
    first.until("Guess 3")
    first.guess("2233", "Guess 4")
    first.play("cyan")
    first.wait(50)
    second.until("cyan")
    second.play("red")
    assert second.draft() == "CR.."
    first.pick("ring-24")
    second.reload("Guess 4")
    assert len(second.labels()) == 24


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })",
    ],
    ids=["full", "blocked"],
)
@pytest.mark.long
def test_blocked_or_full_storage_does_not_stop_play(visit, fault):
    handheld = visit(before=fault, service_workers="block")
    assert "not saved" in handheld.text("#notice")
    handheld.choose("classic")
    handheld.guess("0011", "Guess 2")
    handheld.pick("stick")
    assert "Guess 2" in handheld.caption and len(handheld.labels()) == 8


@pytest.mark.long
def test_a_damaged_save_is_told(visit):
    stored = {FILES: json.dumps({"picomind-0.sav": "00"})}
    handheld = visit(touch=True, before=storing(json.dumps(stored)))
    assert "picomind-0.sav was damaged" in handheld.text("#notice")


@pytest.mark.long
def test_it_asks_to_keep_its_storage_and_progress_moves_by_file(visit, tmp_path):
    counting = "self.asked = 0; if (location.host) navigator.storage.persist = async () => ++asked;"
    old = visit(GAME, touch=True, before=counting)
    old.guess("0011", "Guess 2")
    assert old.page.evaluate("asked") == 0
    old.guess(SECRET, "You found")
    assert old.page.evaluate("asked") == 1
    data = old.download("Save progress", tmp_path).read_bytes()
    assert json.loads(data).keys() == json.loads(PROGRESS.read_bytes()).keys()
    new = visit(touch=True)
    before = new.stored()
    load(new, data)
    new.tap("Cancel")
    assert new.until("^lesson") and new.stored() == before
    load(new, data)
    new.tap("Replace them")
    new.notice.filter(has_text="has been loaded").wait_for()
    new.until("You found")
    assert new.reload("You found") and new.rows() == old.rows()


@pytest.mark.long
def test_progress_of_format_1_loads_however_an_editor_saved_it(visit):
    handheld = visit(touch=True)
    progress = json.loads(PROGRESS.read_bytes())
    progress["files"]["picomind.ini"] = b"locked = yes".hex()
    edited = json.dumps(progress, indent=2).replace("\n", "\r\n")
    for data in (PROGRESS.read_bytes(), edited.encode("utf-8-sig"), edited.encode("utf-16")):
        load(handheld, data)
        handheld.tap("Replace them")
        handheld.notice.filter(has_text="has been loaded").wait_for()
        handheld.until("Guess 3")
        assert "picomind.ini" not in handheld.stored()[FILES]
        handheld.guess("5544", "Guess 4")
    assert handheld.choose("record", "stars 1")


@pytest.mark.long
def test_a_bad_file_of_progress_changes_nothing(visit):
    good = PROGRESS.read_bytes()
    name, digits = min(json.loads(good)["files"].items())
    newer = b"picomind-save 99 1\n{}\n"
    newer += b"%08x\n" % zlib.crc32(newer)

    def changed(**fields):
        return json.dumps(json.loads(good) | fields).encode()

    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    before = handheld.stored()
    for data, told in [
        (b"", "not a file of"),
        (b"null", "not a file of"),
        (bytes(range(256)), "not a file of"),
        (good.decode().encode("utf-32"), "not a file of"),
        (good + b" " * 70_000, "over 64 KB"),
        (good[:-40], "damaged"),
        (changed(format="one"), "damaged"),
        (changed(files=None), "damaged"),
        (changed(files={}), "damaged"),
        (changed(files={name: 7}), "damaged"),
        (changed(files={name: digits[:80] + "ff" + digits[82:]}), "damaged"),
        (changed(files={name: bytes.fromhex(digits).replace(b"\n", b"\r\n").hex()}), "damaged"),
        (changed(format=2), "newer"),
        (changed(files={name: newer.hex()}), "newer"),
    ]:
        load(handheld, data)
        handheld.notice.filter(has_text=told).click()
        assert handheld.stored() == before
    assert handheld.guess("1122", "Guess 3")
