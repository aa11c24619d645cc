import pytest

from picomind.memory import load

AS_ON_A_PICO = """
import sys
from picomind import memory
memory.ON_PICO = True
def loaded():
    return sorted(name for name in sys.modules if "breakers." in name and "base" not in name)
memory.load("breakers.census")
loan = memory.ImportScope()
with loan:
    knuth = memory.load("breakers.knuth")
    memory.load("breakers.census")
print(loaded())
loan.end()
with memory.Borrowing():
    import picomind.breakers.stride
print(loaded(), knuth.Strategy.uses_seed)
"""


@pytest.mark.parametrize("name", ["breakers.knut", "breakers.", "ui.screens.gues"])
def test_a_wrong_name_fails(name):
    with pytest.raises(ImportError):
        load(name)


def test_a_loan_gives_back_what_it_brought_and_nothing_else(micropython):
    during, after = micropython(AS_ON_A_PICO).replace("picomind.breakers.", "").splitlines()
    assert during == "['census', 'checked', 'knuth', 'one_step']"
    assert after == "['census', 'checked'] False"
