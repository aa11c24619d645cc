import pytest

from picomind.core._memory import load

AS_ON_A_PICO = """
import sys
from picomind.core import _memory
_memory.ON_PICO = True
def loaded():
    return sorted(name for name in sys.modules if "breakers." in name and "base" not in name)
_memory.load("breakers.census")
loan = _memory.Loan()
with loan:
    knuth = _memory.load("breakers.knuth")
    _memory.load("breakers.census")
print(loaded())
loan.end()
with _memory.Borrowing():
    import picomind.breakers.stride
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
