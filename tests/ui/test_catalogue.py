"""All that a player reads comes from the catalogue, and no logic looks at it."""

import io
import re

import pytest

from builds import BUILDS, built
from catalogues import given_arguments, lines_of, sources, text_of, texts_in
from picomind.game.save_fields import snapshot
from picomind.text.catalogue import Catalogue
from picomind.text.message import Message, term
from random_steps import steps

ENGLISH = text_of("en")
LINES = {name: words for name, words in lines_of("en").items() if not name.startswith("page.")}
HEAD = "format = 1\nsingular = 1\ntyped =\npage.labels =\n"
TERMS = ("colour", "mark", "side", "button", "choice", "option", "value")


def swap(monkeypatch, data):
    def opened(language):
        if data is None:
            raise OSError(2)
        return io.BytesIO(data.encode() if isinstance(data, str) else data)

    monkeypatch.setattr("picomind.text.catalogue.open_shipped", opened)


def test_the_source_and_the_catalogue_name_the_same_messages():
    named = texts_in(*sources())
    unused = {name for name in LINES.keys() - named if name.split(".")[0] not in TERMS}
    groups = {name.split(".")[0] for name in LINES if "." in name}
    dotted = {name for name in named if re.fullmatch(r"[a-z]+\.[a-z-]+", name)}
    assert unused == set()
    assert {name for name in dotted if name.split(".")[0] in groups} <= LINES.keys()


def test_each_message_is_given_its_arguments():
    given = given_arguments()
    for name, arguments in given.items():
        assert set(re.findall(r"{(\w+)", LINES[name])) <= arguments, name
    assert len(given) > 110


def nonsense():
    """Every line has the same word, and keeps only its numbers and codes."""
    lines = (
        f"{name} = zz "
        + " ".join(re.sub(r":.*\|.*}", "}", each) for each in re.findall("{.*?}", words))
        for name, words in LINES.items()
        if name not in ("format", "singular", "typed")
    )
    return HEAD + "\n".join(lines)


def played(build, seed):
    simulator = built(build, seed, guided=True)
    states = []
    for verb, argument in steps(seed, 60):
        rules = simulator.session.game.rules
        if verb == "code":
            simulator.type("".join(str(each % rules.colours) for each in argument[: rules.pegs]))
        elif verb == "type" or rules.pegs <= simulator.session.build.pegs:
            getattr(simulator, verb)(argument)
        view = simulator.view()
        scene = bytes(simulator.app.stage.scene.cells)
        states.append((snapshot(simulator.session), view["screen"], view["sentences"], scene))
    return states, simulator


@pytest.mark.parametrize(
    "build",
    [pytest.param(each, marks=[pytest.mark.long] * (n > 1)) for n, each in enumerate(BUILDS)],
)
def test_a_catalogue_of_nonsense_gives_the_same_games(build, monkeypatch):
    seed = BUILDS.index(build)
    expected, _ = played(build, seed)
    swap(monkeypatch, nonsense())
    found, _ = played(build, seed)
    assert found == expected


def test_with_it_no_english_is_left_to_read(monkeypatch):
    swap(monkeypatch, nonsense())
    simulator = built("layout=panel;display=ssd1306", 3, guided=True)
    simulator._device._hardware.echoes = False
    shown = []
    for line in (
        "new",
        "help",
        "0011",
        "hint",
        "rows",
        "record",
        "give up",
        "review",
        "set pegs 9",
    ):
        simulator.type(line)
        shown += simulator.display
    simulator.hold("back")
    for _ in range(9):
        simulator.press("right")
        shown += simulator.display + simulator.view()["choices"]
    words = set(re.findall(r"\b[a-z]{2,}\b", simulator.output + " ".join(shown)))
    assert words == {"zz"}


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (None, "is missing"),
        (b"", "is damaged"),
        (bytes(range(256)) * 50, "is damaged"),
        (ENGLISH.encode("utf-16"), "is damaged"),
        (ENGLISH + "#" * 70000, "is damaged"),
        (ENGLISH.replace("format = 1", "format = 2"), "is damaged"),
        (ENGLISH[: ENGLISH.index("guess.game")], "has no line in UTF-8 that suits guess.game"),
        (
            ENGLISH.replace("Find my secret", "Find {name} secret"),
            "has no line in UTF-8 that suits guess.game",
        ),
        (
            ENGLISH.replace("Find my secret", "Find <{my secret"),
            "has no line in UTF-8 that suits guess.game",
        ),
        (
            ENGLISH.encode().replace(b"Find my", b"\xff"),
            "has no line in UTF-8 that suits guess.game",
        ),
    ],
    ids=range(10),
)
def test_a_missing_or_damaged_catalogue_leaves_a_game_and_one_note(data, fault, monkeypatch):
    swap(monkeypatch, data)
    simulator = built("layout=panel;display=ssd1306", 1)
    simulator.start(secret="2035")
    for line in ("nonsense", "0011"):
        simulator.type(line)
    simulator.guess("2035")
    assert simulator.outcome == "solved" and re.search(
        "2035|blue red yellow cyan", simulator.caption
    )
    notes = re.findall("Note: (.*)", simulator.output)
    assert notes == [f"catalogues/en.txt {fault}; mend it, or flash the game again."]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text[text.index("format") :],
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" = ", "\t=  ").replace("\n", " \n").replace("\n    ", "\n\t"),
        lambda text: text.rstrip(),
    ],
)
def test_it_reads_alike_however_an_editor_saves_it(saved, monkeypatch):
    swap(monkeypatch, saved(ENGLISH))
    catalogue = Catalogue()
    found = {name: catalogue.template(name) for name in LINES}
    assert found == {name: re.sub(r"\n +", "\n", words) for name, words in LINES.items()}


def test_the_signs_of_a_line(monkeypatch):
    line = "a = <Titre : >{n} {n:essai|essais}, {list:; } {text} é\n  suite\n# no\n  nor this"
    swap(monkeypatch, "format = 1\nsingular = 0 1\nb = bé\n" + line)
    catalogue = Catalogue()
    arguments = {"list": [1, Message("b"), term("value", "own name")], "text": "<{n}> b"}
    rest = "1; bé; own name <{n}> b é\nsuite"
    assert catalogue.text(Message("a", n=0, **arguments)) == "Titre : 0 essai, " + rest
    assert catalogue.text(Message("a", n=2, **arguments), True) == "2 essais, " + rest
    assert (
        catalogue.text(["b", "Words of a fork."]) == "bé Words of a fork." and not catalogue.fault
    )
