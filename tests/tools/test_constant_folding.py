"""What `flash` compiles means the same as its source."""

import random

import pytest

from compiled import compare, compiled_firmware
from picomind_tools.compiler.folding import fold_program

HEAD = "from picomind.native import const\n"
NUMBERS = HEAD + "A = const(3)\nB = const(A << 2 | 1)\nMINUS = const(-A)\nON = const(True)\n"
OTHERS = HEAD + "WARM = const('hello')\nPAIR = const((1, 2))\nHALF = const(0.5)\nA = const(7)\n"
PROGRAM = {
    "picomind/__init__.py": "",
    "picomind/core/__init__.py": "",
    "picomind/native.py": "def const(value):\n    return value\n",
    "picomind/numbers.py": NUMBERS,
    "picomind/others.py": OTHERS,
    "picomind/relay.py": "from picomind.numbers import B as B\n",
    "picomind/noisy.py": HEAD + "print('set up')\nPIN = const(20)\n",
    "picomind/lamp.py": HEAD + "PIN = const(21)\nlamp = print('lit')\n",
}

# Ways to get at a constant: the import, and how the constant is then spelled.
IMPORTS = [
    ("from picomind.numbers import A", "A"),
    ("from picomind.numbers import (\n    A,\n    B,\n); pass", "B"),
    ("from picomind.numbers import MINUS as A", "A"),
    ("from picomind.numbers import ON", "ON"),
    ("from picomind.numbers import *", "A"),
    ("from .numbers import B", "B"),
    ("from picomind.relay import B", "B"),
    ("from picomind import numbers", "numbers.B"),
    ("from . import numbers as n", "n.MINUS"),
    ("from picomind import numbers", "(numbers\n        .A)"),
    ("import picomind.numbers", "picomind.numbers.A"),
    ("from picomind.others import WARM", "WARM"),
    ("from picomind.others import PAIR", "PAIR"),
    ("from picomind.others import HALF, A", "HALF"),
    ("from picomind.numbers import A\nfrom picomind.others import A", "A"),
    ("from picomind.noisy import PIN", "PIN"),
    ("from picomind.lamp import PIN", "PIN"),
    ("from picomind import noisy\nfrom picomind.numbers import B", "B"),
]
# What a module may then do with `{x}`, whose first name is `{n}`.
USES = [
    "print({x})",
    "print(repr({x} * 2), str({x}).upper(), {x}.__class__)",
    "print(f'{{ {line} }}', 'é', {x})",
    "def f({n}):\n    return {n}\nprint(f('parameter'))",
    "def f(*{n}, key={x}):\n    return {n}, key\nprint(f(1))",
    "def f():\n    {n} = 'local'\n    return {n}\nprint(f())",
    "print([{n} for {n} in 'ab'], (lambda {n}: {n})(9))",
    "class C:\n    {n} = 'member'\n    copy = {n}\nprint(C.copy)",
    "def f():\n    try:\n        1 / 0\n    except Exception as {n}:\n        print({n}.args)\nf()",
    "def f():\n    def {n}():\n        return 'inner'\n    return {n}()\nprint(f())",
    "def f():\n    global {n}\n    kept, {n} = {n}, 'changed'\n    print({n})\n    {n} = kept\nf()",
    "def f():\n    if ({n} := 'walrus'):\n        return {n}\nprint(f())",
    "def f():\n    if not {x}:\n        yield 1\nprint(list(f()))",
    "def f(value: {x}) -> {x}:\n    return value\nprint(f(5))",
    "print(dict({n}=1), globals()['{n}'] is {n}, eval('{line}'))",
    "try:\n    assert not {x}, 'kept'\nexcept AssertionError as error:\n    print(error)",
    "print(__debug__)",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nprint(TYPE_CHECKING)",
    "import json\nfrom array import array\nprint(json.dumps({x}), len(array('b', [1])))",
    "__all__ = ['{n}']",
]
# How main.py may take that name from the module.
TAKINGS = [
    "import picomind.{m}",
    "from picomind.{m} import {n}\nprint(type({n}))",
    "from picomind.{m} import *\nprint(type({n}))",
    "from picomind import {m}\nprint(type({m}.{n}))",
    "import sys, picomind.{m}\nprint(type(getattr(sys.modules['picomind.{m}'], '{n}')))",
    "from picomind import {m}\n{m}.{n} = 'set'\nprint({m}.later())",
]


def generated(seed):
    """Each way of importing and each use comes first in some program."""
    rng = random.Random(seed)
    line, spelled = IMPORTS[seed % len(IMPORTS)]
    one_line = "".join(spelled.strip("()").split())
    names = {"x": spelled, "line": one_line, "n": one_line.split(".")[0], "m": "user"}
    uses = [USES[seed % len(USES)], *rng.sample(USES, rng.randrange(2))]
    source = "\n".join([line, *(use.format(**names) for use in uses)])
    source += f"\ndef later():\n    return {names['n']}\n" * (seed % len(TAKINGS) == 5)
    source += f"\nprint({spelled})\n"
    main = TAKINGS[seed % len(TAKINGS)].format(**names)
    newline = rng.choice(["\n", "\r\n"])
    return PROGRAM | {"picomind/user.py": source.replace("\n", newline), "main.py": main}


@pytest.mark.parametrize("first", [0, pytest.param(60, marks=pytest.mark.long)])
def test_generated_modules_mean_the_same(first, tmp_path, micropython_path):
    for seed in range(first, len(IMPORTS) * len(USES) * 3 if first else 60):
        compare(generated(seed), tmp_path / str(seed), micropython_path)


def test_that_comparison_notices_a_wrong_fold(tmp_path, micropython_path):
    def blindly(sources):
        return sources | {"picomind/user.py": sources["picomind/user.py"].replace(b"n A", b"n 3")}

    program = PROGRAM | {
        "picomind/user.py": "from picomind.numbers import A\ndef f(A):\n    return A\nprint(f(9))",
        "main.py": "import picomind.user",
    }
    compare(program, tmp_path / "right", micropython_path)
    with pytest.raises(AssertionError):
        compare(program, tmp_path / "wrong", micropython_path, blindly)


def folded(source):
    sources = {name: text.encode() for name, text in PROGRAM.items()}
    return fold_program(sources | {"picomind/user.py": source.encode()})[
        "picomind/user.py"
    ].decode()


def test_a_constant_takes_the_place_of_its_import_and_lines_keep_their_numbers():
    assert folded("from picomind.numbers import B\nx = B\n") == "pass\nx = (13)\n"
    assert folded("from picomind import numbers\nx = numbers.MINUS\n") == "pass\nx = (-3)\n"
    assert folded("from picomind.numbers import (\n    A,\n)\nx = A\n").split("\n")[3] == "x = (3)"


@pytest.mark.parametrize(
    "source",
    [
        "from picomind.numbers import A\n__all__ = ['A']\n",
        "from picomind.others import WARM\nx = WARM\n",
        "from picomind.numbers import A\n@micropython.viper\ndef f():\n    return A << 40\n",
    ],
)
def test_what_is_in_doubt_is_left_alone(source):
    assert folded(source) == source


@pytest.fixture(scope="module")
def as_flashed(tmp_path_factory):
    lib = compiled_firmware(tmp_path_factory.mktemp("flashed"), GUIDED_GAMES % "")
    assert (lib / "picomind/modules.bin").read_bytes().count(b"picomind.core.cues\0") == 1
    return lib


GUIDED_GAMES = """
from binascii import crc32
from builds import built
from portable.from_home import tour
simulator = built(%r, guided=True)
def film():
    if simulator.frames != shown[0]:
        shown[0] = simulator.frames
        print(simulator.now_ms, crc32(simulator._pico.strip.wire), simulator.read())
shown = [0]
simulator.on_tick = film
tour(simulator)
print(simulator.progress["stars"], simulator.display, [each["hz"] for each in simulator.sounds])
"""


@pytest.mark.long
@pytest.mark.parametrize("build", ["layout=panel;display=ssd1306;buzzer_pin=20", "kit=rgb-keypad"])
def test_whole_from_home_are_the_same_folded_and_not(micropython, as_flashed, build):
    source = GUIDED_GAMES % build
    expected = micropython(source)
    assert expected.count("\n") > 500 and "Solved" in expected
    assert micropython(source, first_on_path=as_flashed) == expected


@pytest.mark.long
def test_folding_changes_no_random_game_and_adds_no_allocation(micropython, as_flashed):
    source = "from portable.fuzz import fuzz; print(fuzz(5, 'layout=panel', 3000, True)[0])"
    source += """
import micropython
from portable import whole_games
whole_games.guard_ticks(micropython.heap_lock, micropython.heap_unlock)
whole_games.everything()
"""
    assert micropython(source, first_on_path=as_flashed) == micropython(source.split("\n")[0])
