"""Merging, short names and the archive change nothing that a program can tell."""

import itertools
import re
import struct
import subprocess

import pytest

from compiled import DESKTOP, PUBLIC, compare, printed_by, write
from picomind_tools.compiler import merging, shortening
from picomind_tools.compiler.build import build
from picomind_tools.compiler.modules import Module
from picomind_tools.compiler.mpy import Mpy
from picomind_tools.compiler.places import explained
from picomind_tools.compiler.public import PUBLIC_MODULES
from picomind_tools.compiler.strings import without_new_names
from picomind_tools.install.payload import firmware_files, source_paths
from picomind_tools.io.errors import Failure

CONST = "from picomind._native import const\n"
# Any two of these are modules of one program. Each has a `run`, under a name of its own.
BODIES = [
    "_TABLE = ('{m}',)\ndef _help(value):\n    return value, _TABLE\ndef {run}():\n"
    "    return _help(1), _help(value=2)",
    CONST + "_TABLE = const(4)\nSIZE = _TABLE + 1\ndef {run}():\n    return _TABLE, SIZE",
    CONST + "SIZE = const({k})\ndef {run}():\n    return SIZE",
    CONST + "def {run}():\n    return LATE\nLATE = const({k})",
    "def {run}(SIZE='local'):\n    LATE = SIZE\n    return LATE",
    "def shared():\n    return '{m}'\ndef {run}():\n    return shared()",
    "def len(value):\n    return 'mine'\ndef {run}():\n    return len(0)",
    "def {run}():\n    return len('abc'), __name__, __file__.split('/')[-1].split('.')[0]",
    "_count = 0\ndef {run}():\n    global _count\n    _count += {k}\n    return _count",
    "_secret = {k}\ndef {run}():\n    return eval('_secret'), globals()['_sec' + 'ret']",
    "_secret = {k}\ndef {run}():\n    return f'{{_secret}}'",
    "from sys import byteorder as shared\ndef {run}():\n    return shared",
    "from picomind._base import Base as shared, twice\ndef {run}():\n"
    "    return shared.__name__, twice(2)",
    "from ._base import Base\nclass Kind{k}(Base):\n    def _hook(self):\n"
    "        self._own = '{m}'\n        return self._own, self._kept, super()._hook()\n"
    "def {run}():\n    return Kind{k}().go()",
    "from picomind._base import Base\ndef {run}():\n    other = Base()\n    other._own = 7\n"
    "    return other._kept, other.go(), other._own",
    "class Words{k}:\n    def _do_it(self):\n        return 1\n    def go(self, word):\n"
    "        return getattr(self, '_do_' + word)()\n"
    "def {run}():\n    return Words{k}().go('IT'.lower())",
    "class Parts{k}:\n    _wing = 1\n    _tail = _wing + 1\n"
    "def {run}():\n    return [getattr(Parts{k}, name) for name in '_wing _tail'.split()]",
    "class Far{k}:\n    def _far(self):\n        return 2\n"
    "def {run}():\n    return getattr(Far{k}(), '_%s' % 'FAR'.lower())()",
    "print('setting {m} up')\ndef {run}():\n    return 0",
    "lamp = print('lit by {m}')\ndef {run}():\n    return 0",
    "from picomind import _base\ndef {run}():\n    _base.twice = lambda n: 'patched'\n"
    "    return _base.Base().go()",
    "def _outer(first, *rest, key=1):\n    def _inner(second):\n        return first, second, key\n"
    "    return _inner(rest)\ndef {run}():\n    from picomind._base import twice as first\n"
    "    return _outer(first(1), 2)",
    "from picomind._base import *\ndef {run}():\n    return twice(4)",
    "def _takes(injected):\n    return injected\ndef {run}():\n    import builtins\n"
    "    setattr(builtins, 'inj' + 'ected', 5)\n    return _takes(injected)",
]
BASE = """
def twice(number):
    return 2 * number
class Base:
    def __init__(self):
        self._kept = 'kept'
    def _hook(self):
        return twice(3)
    def go(self):
        return self._hook(), self._kept
"""
DEVICE = """
from picomind.first import run_first
from picomind._second import run_second
def run():
    print(run_first(), run_second(), run_first())
"""
PROGRAM = {
    "picomind/__init__.py": "",
    "picomind/_native.py": "def const(value):\n    return value\n",
    "picomind/_base.py": BASE,
    "picomind/device.py": DEVICE,
    "main.py": "from picomind.device import run\nrun()",
}
FROM_OUTSIDE = """
import picomind.first
from picomind.first import run_first
print(run_first(), picomind.first.__name__, getattr(picomind.first, 'SIZE', None))
"""


def program_of(first, second):
    return PROGRAM | {
        "picomind/first.py": first.format(m="first", run="run_first", k=1),
        "picomind/_second.py": second.format(m="second", run="run_second", k=2),
    }


def compare_pairs(pairs, folder, micropython_path):
    for number, pair in enumerate(pairs):
        compare(program_of(*pair), folder / str(number), micropython_path, later=FROM_OUTSIDE)


def test_each_kind_of_module_means_the_same_beside_its_neighbours(tmp_path, micropython_path):
    pairs = [(body, body) for body in BODIES]
    pairs += [*itertools.pairwise(BODIES), *itertools.pairwise(reversed(BODIES))]
    compare_pairs(pairs, tmp_path, micropython_path)


@pytest.mark.long
def test_every_pair_of_them_means_the_same(tmp_path, micropython_path):
    compare_pairs(itertools.product(BODIES, repeat=2), tmp_path, micropython_path)


@pytest.mark.parametrize(
    ("module", "name", "fault", "body"),
    [
        (merging, "_first_clash", lambda group, own: "", BODIES[5]),
        (shortening, "_namespaces", lambda modules: [{"_hook"}, {"_kept"}], BODIES[13]),
    ],
)
def test_that_comparison_notices_a_planted_fault(
    module, name, fault, body, tmp_path, micropython_path, monkeypatch
):
    monkeypatch.setattr(module, name, fault)
    with pytest.raises(AssertionError):
        compare_pairs([(body + "\n# planted", body)], tmp_path, micropython_path)


def compiled(program):
    return build({name: text.encode() for name, text in program.items()}, "x64", PUBLIC)


def test_modules_are_merged_and_private_names_are_gone(tmp_path, micropython_path):
    files = compiled(program_of(BODIES[0], BODIES[13]))
    assert not re.search(b"_TABLE|_help|_hook|_kept|twice|number", files["picomind/modules.bin"])
    main = b"import sys, picomind.device\nprint(sorted(sys.modules))"
    printed = printed_by(files | {"main.py": main}, tmp_path, micropython_path)
    assert printed == "['picomind', 'picomind.device']\n"


def test_a_script_keeps_the_private_names_that_it_uses(tmp_path, micropython_path):
    main = "from picomind._base import Base, twice\nprint(Base()._hook(), twice(number=1))"
    main += "\nfrom picomind._second import SIZE\nprint(SIZE)"
    compare(program_of(BODIES[13], BODIES[2]) | {"main.py": main}, tmp_path, micropython_path)


def test_a_traceback_leads_to_the_source(tmp_path, micropython_path):
    failing = "class Kind:\n    def __init__(self):\n        self._fail()\n\n"
    failing += "    def _fail(self):\n        raise KeyError\ndef {run}():\n    Kind()"
    files = compiled(program_of(BODIES[13], failing))
    main = b"import sys, picomind.device\ntry:\n    picomind.device.run()\n"
    main += b"except KeyError as error:\n    sys.print_exception(error)"
    log = printed_by(files | {"main.py": main}, tmp_path, micropython_path)
    assert explained(log, files["picomind/places.zlib"]).splitlines()[2:-1] == [
        '  File "picomind/device.py", line 4, in run',
        '  File "picomind/_second.py", line 7, in run_second',
        '  File "picomind/_second.py", line 2, in Kind.__init__',
        '  File "picomind/_second.py", line 5, in Kind._fail',
    ]
    other_build = compiled(program_of(BODIES[0], failing))
    assert explained(log, other_build["picomind/places.zlib"]) == log


def test_what_mpy_cross_refuses_is_named_by_its_own_file_and_line():
    with pytest.raises(Failure, match=r"picomind/first\.py, line 3: SyntaxError"):
        compiled(program_of("def {run}():\n    pass\n    break", BODIES[0]))


SHORT_OF_MEMORY = b"""
import gc, sys, picomind
def attempt(room):
    spare, filling = [None] * room, None
    for size in (4096, 0):
        try:
            while True:
                filling = (filling, bytearray(size) if size else None)
        except MemoryError:
            pass
    spare.clear()
    try:
        import picomind.device
    except Exception as error:
        return type(error)
def status(room):
    kind = attempt(room)
    return 0 if kind is None else 2 if kind is MemoryError else 3
leave = SystemExit(0), None, SystemExit(2), SystemExit(3)
raise leave[status(int(sys.argv[1]))]
"""


def test_an_import_that_lacks_memory_says_so_and_not_that_the_module_is_missing(
    tmp_path, micropython_path
):
    files = compiled(program_of(BODIES[0], BODIES[13])) | {"main.py": SHORT_OF_MEMORY}
    write(files, tmp_path)
    commands = ([micropython_path, "main.py", str(room)] for room in range(8, 1500, 8))
    statuses = {subprocess.run(command, cwd=tmp_path).returncode for command in commands}
    assert statuses == {0, 2}


PUBLIC_NAMES = """
import sys
for name, members in %r:
    __import__(name)
    print(name, [member for member in members if hasattr(sys.modules[name], member)])
from picomind.core.rules import Rules
from picomind.core.workspace import open_shipped_book
print(Rules(pegs=5, colours=8).size, len(open_shipped_book(name="optimal").read()))
"""


@pytest.mark.long
def test_every_public_name_of_the_firmware_is_there_as_flashed(tmp_path, micropython):
    public = []
    for name, path in source_paths().items():
        if name.endswith(".py") and not name.endswith("board/pico.py"):  # which needs `machine`
            module = Module(name.removeprefix("lib/"), path.read_bytes())
            imported = (each for node in module.imports for each in node.names)
            used = {each.asname or each.name for each in imported if each.asname != each.name}
            names = module.globals - used - {"TYPE_CHECKING"}
            if module.name in PUBLIC_MODULES:
                public.append((module.name, sorted(each for each in names if each[0] != "_")))
    expected = micropython(PUBLIC_NAMES % public)
    assert "'Session'" in expected and "'TICK_MS'" in expected
    lib = write(firmware_files(DESKTOP), tmp_path) / "lib"
    assert micropython(PUBLIC_NAMES % public, first_on_path=lib) == expected


def test_a_module_that_is_given_back_leaves_no_short_strings_as_names():
    body = b"""
PAIR = ("left", "right")
def run(word="home", *rest: "str"):
    return word, "home" in {"home": 1}, "a", "a long sentence", f"{word} ok", PAIR[0] + "ish"
"""
    changed = without_new_names(Module("picomind/_far.py", body), {"ish"})
    assert changed == body.replace(b'"home"', b"('home',)[0]")
    results = [{}, {}]
    for source, names in zip((body, changed), results, strict=True):
        exec(source, names)
    assert results[0]["run"]() == results[1]["run"]()


@pytest.mark.long
def test_no_word_of_a_picos_machine_code_passes_for_a_pointer_into_its_heap():
    archive = firmware_files()["lib/picomind/modules.bin"]
    starts = {int(found, 16) for found in re.findall(rb"\n/[\w/]+ ([0-9a-f]{6})", archive)} - {0}
    codes = [code for start in starts for code in Mpy(archive[start:]).code.walk()]
    kernels = [code.data + bytes(-len(code.data) % 4) for code in codes if code.kind]
    words = {word for data in kernels for (word,) in struct.iter_unpack("<I", data)}
    assert len(kernels) > 40
    assert [hex(word) for word in words if word >> 18 == 0x800 and word % 16 == 0] == []
