import pytest

from picomind.memory import load

AS_ON_A_PICO = """
import sys
from picomind import memory
memory.act_as_a_pico(True)
def show():
    print(*sorted(name for name in sys.modules if "breakers." in name))
memory.load("breakers.census")
memory.keep(memory.GAME)
knuth = memory.load("breakers.knuth")
memory.keep(memory.SCREEN)
import picomind.breakers.stride
for lifetime in (memory.MOMENT, memory.SCREEN, memory.GAME):
    memory.end(lifetime)
    show()
print(knuth.Strategy.uses_seed)
"""


@pytest.mark.parametrize("name", ["breakers.knut", "breakers.", "ui.screens.gues"])
def test_a_wrong_name_fails(name):
    with pytest.raises(ImportError):
        load(name)


def test_each_lifetime_gives_back_what_it_brought_and_nothing_else(micropython):
    assert micropython(AS_ON_A_PICO).replace("picomind.breakers.", "").splitlines() == [
        "base census checked knuth one_step",
        "base census checked",
        "",
        "False",
    ]
