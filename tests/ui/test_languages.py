"""English, French and Indonesian for players: whole, fit for the lights and the OLED, and typed."""

import re

import pytest

from builds import built
from catalogues import given_arguments, lines_of
from picomind.board.outputs.font import ACCENTED
from picomind.board.settings import parse_settings
from picomind.text.catalogue import Catalogue
from picomind.text.languages import LANGUAGES
from picomind.text.message import Message
from picomind.ui.signs import banner
from picomind_tools.install.personal import Personal
from portable.from_home import screen
from portable.whole_games import open_menu
from random_steps import steps

WIDTH = 21
ENGLISH = lines_of("en")
IN_ENGLISH = {"objection", "notice"}
each_language = pytest.mark.parametrize("language", LANGUAGES)


def arguments(words):
    return set(re.findall(r"{(\w+)", words))


def speaking(language, *lines, build="layout=panel"):
    simulator = built(f"{build};language={language}", guided=True)
    for line in ("new", *lines):
        simulator.type(line)
    return simulator


@each_language
def test_its_messages_have_the_right_arguments(language):
    lines = lines_of(language)
    assert lines.keys() <= ENGLISH.keys()
    given = given_arguments()
    for name, words in lines.items():
        assert arguments(words) | IN_ENGLISH == arguments(ENGLISH[name]) | IN_ENGLISH, name
        assert arguments(words) <= given.get(name, arguments(ENGLISH[name])), name
        assert words.count("{") == words.count("}") and words.count("<") == words.count(">")
        assert name == "typed" or words.count("\n") == ENGLISH[name].count("\n"), name
    assert len(set((ENGLISH | lines)["page.labels"].split())) == 10
    if missing := ENGLISH.keys() - lines.keys():
        pytest.xfail("these are said in English: " + ", ".join(sorted(missing)))


@each_language
def test_each_message_fits_the_display_and_has_its_letters(language):
    lacking = {"tools/dev/font.txt": set(), "tools/dev/signs.txt": set()}
    for name, words in lines_of(language).items():
        if name.startswith("page.") or name in ("typed", "console.help"):
            continue
        plain = re.sub(r"{\w+:[^|}]*\|(.*?)}", r"\1", words.replace("{turn}", "10 of 10"))
        plain = re.sub(r"{.*?}", "99", plain).replace("<", "").replace(">", "")
        drawn = ACCENTED + "\u00a0"
        lacking["tools/dev/font.txt"] |= {c for c in plain if not (c.isascii() or c in drawn)}
        whole = name.startswith(("title.", "legend."))
        assert max(map(len, re.split(r"\n *" if whole else "[ \n]", plain))) <= WIDTH, name
        if re.match(r"(choice|record|option|value)\.|.*\.sign", name):
            lacking["tools/dev/signs.txt"] |= {
                char for char in plain if len(banner(b"", char)) <= 2
            }
    assert not any(lacking.values()), f"draw these letters: {lacking}"


@pytest.mark.long
@each_language
@pytest.mark.parametrize("build", ["layout=panel", "kit=rgb-keypad", "layout=stick;buttons=three"])
def test_in_play_no_line_is_cut_off_and_no_message_is_missing(language, build, monkeypatch):
    simulator = speaking(language, build=build + ";display=ssd1306")
    told = []
    monkeypatch.setattr(simulator._device._extras[0], "tell", told.extend)
    for verb, argument in steps(1, 300):
        rules = simulator.session.game.rules
        if verb == "code":
            simulator.type("".join(str(each % rules.colours) for each in argument[: rules.pegs]))
        elif verb == "type" or rules.pegs <= simulator.session.build.pegs:
            getattr(simulator, verb)(argument)
        simulator.view()
    assert {line for line in told if len(line) > WIDTH} == set() and len(set(told)) > 100
    assert simulator.app.stage.catalogue.fault == ""


def test_the_display_and_the_banners_have_accents():
    simulator = speaking("fr", build="layout=panel;display=ssd1306")
    open_menu(simulator)
    assert simulator.display[0] == lines_of("fr")["title.menu"] == "Réglages"
    assert banner(b"", "é") != banner(b"", "e") == banner(b"", "E") != banner(b"", "è")


def test_codes_are_told_by_their_colours():
    simulator = speaking("en", "set mode pico-guesses", "set strategy knuth", "set opening 0011")
    assert simulator.caption.count("red red green green") == 1 and "0011" not in simulator.caption
    parts = simulator.view()["parts"]
    assert "".join(words for words, _ in parts) == simulator.caption
    assert [colour for _, colour in parts if colour] == ["red", "red", "green", "green"]


@pytest.mark.parametrize(
    ("language", "code", "clues"),
    [
        ("en", "Red, red, green, green", ["1 in place, 2 misplaced", "1 white 2 amber"]),
        ("fr", "ROUGE rouge, vert vert", ["1 bien placé, 2 mal placés", "un noir et 2 blancs"]),
        ("id", "merah merah hijau hijau", ["1 tepat 2 salah tempat", "1 hitam 2 putih"]),
    ],
)
def test_colours_and_clues_are_understood_in_it_and_in_english(language, code, clues):
    for line in (code, "red red green green", "rrgg", "0-0-1-1"):
        assert speaking(language, line).history[0]["guess"] == "0011"
    shown = Catalogue(language).text(Message("clue", exact=1, misplaced=2))
    for line in (*clues, shown, "1 exact 2 misplaced", "1-2", "+--"):
        [row] = speaking(language, "set mode pico-guesses", line).history
        assert (row["exact"], row["misplaced"]) == (1, 2), line


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_command_does_what_its_english_does(language):
    phrases = dict(line.strip().split(":") for line in lines_of(language)["typed"].split("\n"))
    commands = ("help", "undo", "hint", "resign", "rows", "record", "settings", "review", "new")
    for command in commands:
        outputs = set()
        for line in (command, *phrases[command].upper().split(",")):
            simulator = speaking(language, "0011")
            simulator.read()
            simulator.type(line)
            outputs.add(simulator.read().split("\n", 1)[1])
        assert len(outputs) == 1, command


@each_language
def test_every_setting_can_be_typed_as_the_menu_shows_it(language):
    simulator = speaking(language, build="layout=panel;buzzer_pin=20")
    lines = ENGLISH | lines_of(language)
    for option, value, field, expected in (
        ("mode", lines["value.pico-guesses"], "mode", "pico-guesses"),
        ("guesses", lines["value.no-limit"], "limit", 0),
        ("guesses", "7", "limit", 7),
        ("repeats", lines["value.off"], "repeats", False),
        ("strategy", "most-parts", "strategy", "most-parts"),
    ):
        simulator.type(f"set {lines['option.' + option]} {value}")
        assert getattr(simulator.session.setup, field) == expected, simulator.caption


def test_initials_are_those_of_the_labels_or_english_and_doubt_is_named():
    for language, line in (("fr", "rrvv"), ("fr", "R R V V"), ("id", "mmhh"), ("id", "rrgg")):
        assert speaking(language, line).history[0]["guess"] == "0011"
    simulator = speaking("id", "mmbb")
    assert simulator.history == [] and "dua bahasa" in simulator.caption


def test_values_beyond_the_menu_and_replies_are_in_the_language_too():
    simulator = speaking("fr", "set mode pico-guesses", "régler ouverture rouge rouge vert vert")
    assert simulator.pending == "0011"
    simulator.type("2 noirs")
    assert "'2 noirs' " in simulator.output
    simulator.type("régler son 7")
    assert "son doit" in simulator.caption


def test_a_word_an_id_and_a_quoted_mistake_stay_as_they_were_typed():
    simulator = speaking("fr", "set letters 5", "rouge", "guess blanc")
    assert [row["guess"] for row in simulator.history] == ["rouge", "blanc"]
    name = speaking("fr").session.game_id()
    simulator.type("new " + name)
    assert simulator.session.game_id() == name
    simulator.type("rouge vert")
    assert "'rouge vert'" in simulator.caption and screen(simulator) == "guess"


@pytest.mark.parametrize(
    "text", ["FR", "fr_CA.UTF-8", "fr.UTF-8", "French", "FRANÇAIS", "franc\u0327ais", "Prancis"]
)
def test_the_setting_as_people_write_it(text):
    settings = parse_settings(f"language = {text}".encode())
    assert (settings.language, settings.problems) == ("fr", [])


def test_commands_take_a_language_and_the_default_is_english(cli, micropython_path):
    def caption(*options):
        return cli("run", "-", "--json", "--secret", "0011", *options, stdin="type 0011").json()[
            "caption"
        ]

    assert caption() == caption("--language", "default") == caption("--language", "en")
    assert caption().startswith("You found it")
    assert "merah merah hijau hijau" in caption("--language", "id")
    assert caption("--language", "fr") == caption("--language", "fr", "--runtime", "micropython")
    assert "rouge" in cli("console", "--language", "fr", stdin="0011").out
    refused = cli("run", "-", "--language", "xx", stdin="wait 0")
    assert refused.status == 2 and f"{', '.join(LANGUAGES)}, not 'xx'" in refused.err


def test_a_new_board_gets_a_language_and_an_old_one_keeps_its_own():
    def language(present, chosen=None):
        files = Personal(None, None, {}, language=chosen).files(present)
        return parse_settings(files["picomind.ini"]).language, files["picomind.ini"]

    old = b"# mine\nlayout = panel\n"
    assert (language(None)[0], language(None, "id")[0]) == ("en", "id")
    assert language(old) == ("en", old)
    assert language(old, "fr") == ("fr", old + b"\nlanguage = fr\n")
