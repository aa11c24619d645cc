"""Putting the game on a Pico from the page, and the card."""

import pytest

from dev.emulator import EmulatedPico
from emulated_keypad import KeypadPlayer
from handheld_page import is_in_sight
from made_up_images import ARM, RISCV, RP2040, drag_and_drop, files_of, image, program
from picomind.board.settings import parse_settings
from picomind_tools.web import boards

FAMILIES = {"pico": RP2040, "pico_w": RP2040, "pico2": ARM, "pico2_w": ARM}
GIFT = "--language fr --pegs 3 --colours 4 --clues positional --coach --locked"


def stock_for(board, folder):
    path = folder / f"{board}.uf2"
    path.write_bytes(image(program(board), FAMILIES[board]))
    return path


@pytest.fixture
def offer(server, cli, tmp_path):
    """Replaces the server's site with one that has these images."""

    def offer(*images):
        options = [each for path in images for each in ("--micropython", path)]
        assert cli("web", "--out", tmp_path / "own/some/path", *options).status == 0
        server.RequestHandlerClass.keywords["directory"] = tmp_path / "own"

    return offer


def downloaded(page, act, build):
    with page.expect_download() as started:
        act()
    assert started.value.suggested_filename == f"picomind-{build}.uf2"
    return started.value.path().read_bytes()


def give(page, path):
    page.set_input_files("#gift [type=file]", path)


def joined_by_the_command(cli, stocks, options):
    out = stocks[0].with_name("joined.uf2")
    assert cli("uf2", *stocks, "--out", out, *options.split()).status == 0
    return out.read_bytes()


def assert_the_same(ours, theirs, board):
    flashes = [drag_and_drop(each, FAMILIES[board]) for each in (ours, theirs)]
    assert flashes[0].startswith(program(board)) and len(ours) == len(theirs)
    assert files_of(flashes[0], board) == files_of(flashes[1], board)


@pytest.mark.long
def test_one_file_gives_each_chip_the_files_of_the_command(offer, visit, cli, tmp_path):
    stocks = {board: stock_for(board, tmp_path) for board in FAMILIES}
    offer(*stocks.values())
    handheld = visit()
    page = handheld.give("rgb-keypad", "fr", "small", "coach", "locked")
    ours = downloaded(page, lambda: handheld.tap("Get the file"), "rgb-keypad")
    theirs = joined_by_the_command(cli, list(stocks.values()), "--kit rgb-keypad " + GIFT)
    for board in ("pico", "pico2"):
        assert_the_same(ours, theirs, board)
    for words in ("Seat the Pico", "replaces all", "a minute", "stays dark", "Pico 2, Pico 2 W"):
        assert words in handheld.text("#gift")

    handheld.reload(".")
    handheld.give("rgb-keypad")
    assert downloaded(page, lambda: handheld.tap("Get the file"), "rgb-keypad") == ours
    handheld.tap("Back")
    assert page.locator("[value=super]").count() == 0
    page.uncheck("[name=coach]")
    handheld.tap("Next")
    assert "Get it again" in handheld.text(".news")


@pytest.mark.long
def test_the_kit_is_asked_for_first_and_the_last_button_is_in_sight(visit):
    handheld = visit(viewport={"width": 1366, "height": 650})
    handheld.switch()
    handheld.tap("Make it a gift")
    assert handheld.button("Next").is_disabled()
    assert handheld.page.locator("#gift legend").first.inner_text() == "No soldering"
    handheld.tap("Close")
    page = handheld.give("panel")
    give(page, {"name": "a.uf2", "mimeType": "text/plain", "buffer": b"a"})
    page.locator(".news", has_text="a.uf2 is not").wait_for()
    for selector in ("#gift .news", "#gift .primary"):
        assert is_in_sight(page, selector)


@pytest.mark.long
def test_its_settings_can_be_taken_to_a_terminal(visit, tmp_path):
    handheld = visit()
    handheld.give("rgb-keypad", "fr", display=True).click("summary")
    settings = parse_settings(handheld.download("Download picomind.ini", tmp_path).read_bytes())
    chosen = (settings.kit, settings.display, settings.language, settings.first_game)
    assert chosen == ("rgb-keypad", "ssd1306", "fr", "mode=levels") and not settings.problems


@pytest.mark.long
def test_a_site_without_the_image_takes_it_from_the_visitor_and_names_a_wrong_one(
    visit, cli, tmp_path
):
    handheld = visit(touch=True)
    page = handheld.give("ring-24", "home")
    assert "RPI_PICO-" in page.get_attribute("#gift a", "href")
    good = image(program("pico_w"))
    for data, said in (
        (b"<!doctype html>", "is not the MicroPython that is needed"),
        (good[:-512], "is damaged"),
        (image(program("adafruit_feather_rp2040")), "is for another board"),
        (image(program("pico_w", "v2.0.0")), "is too old or too new"),
    ):
        give(page, {"name": "<b>.uf2", "mimeType": "text/plain", "buffer": data})
        page.locator(".news", has_text=f"<b>.uf2 {said}").wait_for()
    stocks = [stock_for(board, tmp_path) for board in ("pico_w", "pico2")]
    ours = downloaded(page, lambda: give(page, stocks), "ring-24")
    theirs = joined_by_the_command(cli, stocks, "--layout ring-24")
    for board in ("pico_w", "pico2"):
        assert_the_same(ours, theirs, board)
    assert "for: Pico W, Pico 2, Pico 2 W." in handheld.text(".news")


@pytest.mark.long
def test_the_parts_and_the_language_of_the_page_are_kept(offer, visit, tmp_path):
    stock = tmp_path / "riscv.uf2"
    stock.write_bytes(image(program("pico2"), RISCV))
    offer(stock)
    page = visit(locale="id").give("panel", display=True, buzzer=True)
    ours = downloaded(page, page.locator("#gift .primary").click, "panel")
    settings = parse_settings(files_of(drag_and_drop(ours, RISCV), "pico2")["picomind.ini"])
    chosen = (settings.layout, settings.display, settings.buzzer_pin, settings.language)
    assert chosen == ("panel", "ssd1306", 2, "id")


@pytest.mark.long
def test_none_of_it_is_fetched_until_it_is_asked_for(visit, server):
    paths = []
    server.trouble = lambda request: paths.append(request.path)
    handheld = visit()
    handheld.page.evaluate("navigator.serviceWorker.ready")
    assert "/some/path/offline.js" in paths and not [each for each in paths if "/pico/" in each]
    server.trouble = lambda request: "/pico/" in request.path and not request.send_error(503)
    handheld.give("panel").locator(".news", has_text="needs the network").wait_for()


@pytest.mark.long
@pytest.mark.parametrize(
    ("tool", "left_out"), [("mpy-cross", "and the package for mip"), ("littlefs", "UF2 files are")]
)
def test_without_a_tool_it_plays_and_says_what_is_left_out(
    visit, server, cli, tmp_path, monkeypatch, tool, left_out
):
    if tool == "mpy-cross":
        monkeypatch.setattr("picomind_tools.install.payload.compiler_format", lambda: None)
    else:
        monkeypatch.setattr(boards.importlib.util, "find_spec", lambda name: None)
    result = cli("web", "--out", tmp_path / "some/path")
    monkeypatch.undo()
    assert result.status == 0 and left_out in result.err and tool in result.err
    assert (tmp_path / "some/path/mip").exists() == (tool == "littlefs")
    server.RequestHandlerClass.keywords["directory"] = tmp_path
    visit().give("panel").locator(".news", has_text="without the tools").wait_for()


@pytest.mark.long
@pytest.mark.parametrize(
    ("build", "locale", "labels"),
    [
        ("rgb-keypad", "fr", ("coach", "en bas à gauche", "leçon")),
        ("panel", "en", ("choose a peg", "hold back", "lesson")),
    ],
)
def test_the_card_is_for_the_build_and_the_language_and_prints_alone(visit, build, locale, labels):
    page = visit(touch=True, locale=locale).give(build, "coach")
    page.locator("#gift .buttons button").nth(1).click()
    assert all(label in page.inner_text("#card") for label in labels)
    assert page.pdf().count(b"/Type /Page\n") == 1
    page.emulate_media(media="print")
    assert page.is_hidden("main") and page.locator("#card button:visible").count() == 0


@pytest.mark.long
def test_the_card_is_made_from_the_gifts_rules(visit):
    def card(*values):
        handheld = visit(touch=True)
        page = handheld.give("rgb-keypad", *values)
        handheld.tap("Player's card")
        letters = "all => [...new Set(all.map((peg) => peg.dataset.letter))].sort().join('')"
        return handheld.text("#card"), page.locator("#card [data-letter]").evaluate_all(letters)

    words, colours = card("small", "coach", "locked")
    for said in ("of 3 colours", "first peg", "lesson", "earlier", "Leave this game?", "coach"):
        assert said in words
    assert colours == "BGRY" and "settings" not in words
    words, colours = card("classic", "fr")
    assert "4 couleurs" in words and "réglages" in words and "coach" not in words
    assert colours == "BCJMRV"


def for_a_real_image(offer, visit, stock):
    offer(stock)
    page = visit(locale="fr").give("rgb-keypad")
    return downloaded(page, page.locator("#gift .primary").click, "rgb-keypad")


@pytest.mark.long
@pytest.mark.parametrize("fixture", ["stock_uf2", "pico_w_uf2"])
def test_a_download_for_the_keypad_boots_in_french(offer, visit, tmp_path, request, fixture):
    path = tmp_path / "picomind.uf2"
    path.write_bytes(for_a_real_image(offer, visit, request.getfixturevalue(fixture)))
    wiring = parse_settings(b"kit = rgb-keypad")
    player = KeypadPlayer(EmulatedPico(path, {}, wiring=wiring), wiring)
    player.pico.wait_for("Essaie vert rouge rouge")
    player.take_lesson()
    player.pico.wait_for("Niveau 1")
    assert "Niveau 1" in player.win_a_first_level() and "étoile" in player.pico.output.decode()
