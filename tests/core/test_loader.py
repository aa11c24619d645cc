import pytest

from picomind.core._loader import load

AS_ON_A_PICO = """
import sys
from picomind.core import _loader
_loader.ON_PICO = True
def loaded():
    return sorted(name for name in sys.modules if "breakers." in name and "base" not in name)
_loader.load("breakers.census")
with _loader.Loan() as loan:
    knuth = _loader.load("breakers.knuth")
    _loader.load("breakers.census")
print(loaded())
loan.end()
_loader.borrow("breakers.stride")
print(loaded(), knuth.Strategy.uses_seed)
"""


@pytest.mark.parametrize("name", ["breakers.knut", "breakers.", "ui._screens.gues"])
def test_a_wrong_name_fails(name):
    with pytest.raises(ImportError):
        load(name)


def test_a_loan_gives_back_what_it_brought_and_nothing_else(micropython):
    during, after = micropython(AS_ON_A_PICO).replace("picomind.breakers.", "").splitlines()
    assert during == "['_checked', '_one_step', 'census', 'knuth']"
    assert after == "['_checked', 'census'] False"
