"""One result from Thumb, viper on two processors, Numba and CPython."""

import ast
import json
from pathlib import Path

import pytest

import kernel_cases
import reference
from dev.bench import cycles
from dev.bench.cortex import Cortex
from lab_fixtures import compiled, interpreted  # noqa: F401
from picomind.core import scoring
from picomind.core.codes import peg_at
from picomind.core.kernels import weigh
from picomind_tools.jit.kernels import interpret


@pytest.fixture(scope="module")
def on_cpython():
    interpret()
    return [kernel_cases.weighings(), kernel_cases.clues()]


def test_cpython_finds_the_largest_class(on_cpython):
    for (rules, codes, guesses), result in zip(
        kernel_cases.cases(), on_cpython[0][::2], strict=True
    ):
        pegs = {
            code: [peg_at(code, position, rules.pegs) for position in range(rules.pegs)]
            for code in (*codes, *guesses)
        }
        candidates = [pegs[code] for code in codes]
        classes = [reference.partition(pegs[guess], candidates) for guess in guesses]
        assert result[: len(guesses)] == [max(each.values(), default=0) for each in classes]


@pytest.mark.parametrize("module", [cycles.THUMB, cycles.VIPER])
def test_weighing_on_a_cortex_m0(on_cpython, module):
    cortex = Cortex()
    with cycles.weighing_on(cortex, module):
        assert kernel_cases.weighings() == on_cpython[0]
    assert cortex.cycles > 100_000


@pytest.mark.parametrize("module", [cycles.THUMB, cycles.SCORING])
def test_scoring_on_a_cortex_m0(on_cpython, module):
    with cycles.scoring_on(Cortex(), module):
        assert kernel_cases.clues() == on_cpython[1]


def test_desktop_micropython(on_cpython, micropython):
    printed = micropython("import kernel_cases as k; print([k.weighings(), k.clues()])")
    assert json.loads(printed) == on_cpython


@pytest.mark.usefixtures("compiled")
def test_numba(on_cpython):
    assert [kernel_cases.weighings(), kernel_cases.clues()] == on_cpython


def test_a_pair_costs_at_most_twenty_cycles():
    assert 8 < cycles.cycles_per_pair(cycles.THUMB) <= 20


def test_the_twins_lay_out_the_job_alike():
    source = Path(weigh.__file__).with_name("thumb.py").read_text("utf-8")
    constants = {
        node.targets[0].id: ast.literal_eval(node.value.args[0])
        for node in ast.parse(source).body
        if isinstance(node, ast.Assign)
    }
    public = {name for name in vars(weigh) if name.isupper() and name[0] != "_"}
    for name in public | {"_CLASSES"}:
        assert constants[name] == getattr(weigh, name), name
    for name in ("_GUESS", "_GUESS_PEGS", "_TOP_BITS"):
        assert constants[name] == getattr(scoring, name), name
