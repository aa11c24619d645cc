import pytest

import reference
from lab_fixtures import made_up_words
from picomind.core.rules import Rules
from picomind.core.space import Space
from picomind.native import integers

SHAPES = [(2, 2, True), (4, 6, True), (6, 3, True), (3, 10, True), (4, 7, False), (6, 6, False)]
CASES = [(Rules(*shape), reference.all_codes(*shape)) for shape in SHAPES] + [made_up_words(50)]
cases = pytest.mark.parametrize(("rules", "codes"), CASES, ids=[str(case[0]) for case in CASES])


@cases
@pytest.mark.parametrize("room", [1, 7, 2000])
def test_reads_every_code_in_order(rules, codes, room):
    space = Space(rules)
    buffer = integers(room)
    space.read(buffer)
    space.rewind()
    found = []
    while length := space.read(buffer):
        found += buffer[:length]
        assert space.left == rules.size - len(found)
    assert found == list(map(reference.pack, codes))


@cases
def test_after_wraps_round(rules, codes):
    packed = list(map(reference.pack, codes))
    assert list(map(Space(rules).after, packed)) == packed[1:] + packed[:1]
