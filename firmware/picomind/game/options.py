"""Everything that a player can choose.

The menu, `set`, the flags, the settings file and the save all follow from this table.
"""

from picomind.breakers import STRATEGIES, strategy_name
from picomind.core.codes import NO_CODE
from picomind.core.rules import ALPHABET, MAX_COLOURS, MAX_TURNS, POSITIONAL, USUAL, Rules
from picomind.core.spelling import format_code
from picomind.game.mode_list import MODES
from picomind.game.option_kinds import Number, Option, Switch
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Message

MAX_LED_COLOURS = const(8)
LAST_LEVEL = const(112)
PRESETS = ("classic", "super", "words-5", "words-6", "bulls-and-cows", "lock")
_PRESET_SHAPES = ((4, 6), (5, 8), (5, ALPHABET), (6, ALPHABET), (4, MAX_COLOURS), (3, MAX_COLOURS))


class _Strategy(Option):
    def _read(self, text: str, what: "str | Message", rules: Rules) -> str:
        return strategy_name(text)


class _Code(Option):
    def _spell(self, value: int, rules: Rules) -> str:
        return format_code(value, rules)

    def _read(self, text: str, what: "str | Message", rules: Rules) -> int:
        from picomind.core.notation import parse_code

        return parse_code(text, rules)


def _preset_of(setup: "Any") -> str:
    for index in range(len(PRESETS)):
        pegs, colours = _PRESET_SHAPES[index]
        if pegs == setup.pegs and colours == setup.colours:
            return PRESETS[index] if setup.digits or colours != MAX_COLOURS else "custom"
    return "custom"


def take_preset(setup: "Any", name: str) -> None:
    pegs, colours = _PRESET_SHAPES[PRESETS.index(name)]
    setup.reshape(pegs, colours, name != "bulls-and-cows")
    setup.digits = colours == MAX_COLOURS
    setup.limit = USUAL


def _put_pegs(setup: "Any", pegs: int) -> None:
    setup.reshape(pegs, 6 if setup.colours == ALPHABET else setup.colours, setup.repeats)


def _put_colours(setup: "Any", colours: int) -> None:
    setup.reshape(4 if setup.colours == ALPHABET else setup.pegs, colours, setup.repeats)


def _put_level(setup: "Any", level: int) -> None:
    setup.mode, setup.level = "levels", level


def _preset_fits(name: str, build: "Any") -> bool:
    if name == "super":
        return bool(build.pegs >= 5 and build.colours >= 8)
    if name.startswith("words"):
        return bool(build.letters)
    return name == "classic"  # ten digits can only be typed


def _needs_words(setup: "Any") -> str:
    return "" if setup.colours == ALPHABET else "menu.needs-words"


OPTIONS = (
    Option("mode", "What to play", "you-guess", MODES),
    Option(
        "game",
        "A size of game",
        PRESETS[0],
        PRESETS,
        get=_preset_of,
        put=take_preset,
        fits=_preset_fits,
    ),
    Number(
        "pegs",
        "Pegs in a code",
        4,
        2,
        6,
        put=_put_pegs,
        fits=lambda pegs, build: pegs <= build.pegs,
    ),
    Number(
        "colours",
        "Colours",
        6,
        2,
        MAX_COLOURS,
        values=tuple(range(2, MAX_LED_COLOURS + 1)),
        words={ALPHABET: "letters"},
        put=_put_colours,
        fits=lambda colours, build: colours <= build.colours,
    ),
    Switch(
        "repeats",
        "A colour may come twice in a code or guess",
        True,
        put=lambda setup, repeats: setup.reshape(setup.pegs, setup.colours, repeats),
    ),
    Number(
        "guesses",
        "The guess limit; 0 is none",
        USUAL,
        0,
        MAX_TURNS,
        values=(USUAL, 6, 8, 10, 12, 15, 0),
        field="limit",
        words={USUAL: "usual", 0: "no limit"},
    ),
    _Strategy("strategy", "How the device guesses", "", ("",) + STRATEGIES, words={"": "best"}),
    Switch("cheat", "The device keeps changing its code", False),
    Switch("coach", "Count the codes left; warn of wasted guesses", False, preference=True),
    Switch("colour-blind", "A safer palette, and a rhythm for each colour", False, preference=True),
    Number("brightness", "How bright the LEDs are", 2, 1, 5, preference=True),
    Switch(
        "dictionary",
        "Allow only the words in a list",
        False,
        objection=_needs_words,
        fits=lambda on, build: build.letters or not on,
    ),
    Number(
        "letters",
        "Play with words of this length",
        5,
        5,
        6,
        values=(),
        get=lambda setup: setup.pegs,
        put=lambda setup, letters: setup.reshape(letters, ALPHABET, setup.repeats),
    ),
    _Code("opening", "The device's first guess", NO_CODE, (), words={NO_CODE: "usual"}),
    Switch(
        "sound",
        "Sound, with a buzzer",
        True,
        preference=True,
        fits=lambda on, build: build.sound or on,
    ),
    Option("clues", "What a clue tells", "counts", ("counts", POSITIONAL)),
    Number("grade", "How hard a puzzle is", 1, 1, 3),
    Number(
        "level",
        "The level to play, from 1 to %d" % LAST_LEVEL,
        0,
        1,
        LAST_LEVEL,
        values=(),
        words={0: "next"},
        put=_put_level,
    ),
    Switch("forgive", "The device guesses on after one wrong clue", True, preference=True),
    Switch("digits", "Show ten colours as digits", False, fits=lambda on, build: not on),
)


def defaults(preference: bool) -> "dict[str, Any]":
    """The fields of `Preferences`, or else those of a `Setup`."""
    rows = [each for each in OPTIONS if each.field and each.preference == preference]
    return {each.field: each.default for each in rows}


def option_named(name: str) -> Option:
    return OPTIONS[[each.name for each in OPTIONS].index(name)]
