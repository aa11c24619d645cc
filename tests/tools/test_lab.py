import inspect
import subprocess
import sys

import pytest

from lab_fixtures import interpreted, without_lab  # noqa: F401
from picomind import native
from picomind.core import scoring
from picomind.core.limits import DESKTOP
from picomind.core.rules import Rules
from picomind_tools.jit.kernels import accelerate, interpret
from picomind_tools.stats.breakers import desk_breaker

pytestmark = pytest.mark.usefixtures("interpreted")


def test_kernels_are_swapped_and_restored():
    assert accelerate()
    assert scoring.Scorer(2).clue(1, 32) == 2
    assert inspect.isbuiltin(scoring.score_codes)
    with pytest.raises(TypeError):
        scoring.Scorer(2).clues(0, [0], 1, bytearray(1))
    interpret()
    assert scoring.score_codes in native.KERNELS


@pytest.mark.usefixtures("without_lab")
def test_without_numba_nothing_changes():
    assert not accelerate()
    assert scoring.score_codes in native.KERNELS
    assert desk_breaker(Rules(), "knuth", 1296).workspace.limits is DESKTOP
    assert desk_breaker(Rules(5, 8), "knuth").workspace.limits is not DESKTOP


def test_kernels_imported_later_are_compiled_too():
    source = """if True:
        from picomind_tools.jit.kernels import accelerate
        accelerate()
        from picomind.breakers import most_parts
        from picomind.native import integers
        most_parts._price_empty_classes(integers(3), 2)
        print(most_parts._price_empty_classes)
    """
    assert "built-in" in subprocess.check_output([sys.executable, "-c", source], text=True)


def test_small_jobs_import_nothing_heavy():
    source = """if True:
        import sys
        from picomind_tools.cli import main
        for line in (
            "score master stream",
            "solve 2035",
            "solve 2035 --strategy knuth",
            "solve 01234 --pegs 5 --colours 8",
            "partition tarot",
            "stats",
            "stats --pegs 3 --colours 4 --strategy all",
            "stats --partitions",
        ):
            assert main(line.split()) == 0, line
            assert not {"numba", "numpy", "matplotlib", "rp2040py"} & set(sys.modules), line
    """
    done = subprocess.run([sys.executable, "-c", source], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
