"""What the tests of the core, the one-step strategies and the lab share."""

import io
import random
import sys

import pytest

import reference
from picomind.core.codes import make_clue
from picomind.core.dictionary import Dictionary, pack_dictionary
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind_tools.jit.kernels import accelerate, interpret

FIRST_GUESS_PARTITIONS = {
    "0000": {"0,0": 625, "1,0": 500, "2,0": 150, "3,0": 20, "4,0": 1},
    "0001": {
        "0,0": 256,
        "0,1": 308,
        "0,2": 61,
        "1,0": 317,
        "1,1": 156,
        "1,2": 27,
        "2,0": 123,
        "2,1": 24,
        "2,2": 3,
        "3,0": 20,
        "4,0": 1,
    },
    "0011": {
        "0,0": 256,
        "0,1": 256,
        "0,2": 96,
        "0,3": 16,
        "0,4": 1,
        "1,0": 256,
        "1,1": 208,
        "1,2": 36,
        "2,0": 114,
        "2,1": 32,
        "2,2": 4,
        "3,0": 20,
        "4,0": 1,
    },
    "0012": {
        "0,0": 81,
        "0,1": 276,
        "0,2": 222,
        "0,3": 44,
        "0,4": 2,
        "1,0": 182,
        "1,1": 230,
        "1,2": 84,
        "1,3": 4,
        "2,0": 105,
        "2,1": 40,
        "2,2": 5,
        "3,0": 20,
        "4,0": 1,
    },
    "0123": {
        "0,0": 16,
        "0,1": 152,
        "0,2": 312,
        "0,3": 136,
        "0,4": 9,
        "1,0": 108,
        "1,1": 252,
        "1,2": 132,
        "1,3": 8,
        "2,0": 96,
        "2,1": 48,
        "2,2": 6,
        "3,0": 20,
        "4,0": 1,
    },
}


@pytest.fixture
def compiled():
    """The kernels run under Numba during the test."""
    assert accelerate()
    yield
    interpret()


@pytest.fixture
def interpreted():
    """The kernels start the test as plain Python, and are so again afterwards."""
    interpret()
    yield
    interpret()


@pytest.fixture
def without_lab(interpreted, monkeypatch):
    """As if the lab extra were not installed."""
    for name in ("numba", "matplotlib", "rp2040py"):
        monkeypatch.setitem(sys.modules, name, None)


def history_of(rows):
    """From (pegs, (exact, misplaced)) pairs."""
    history = History()
    for guess, clue in rows:
        history.add(reference.pack(guess), make_clue(*clue))
    return history


def honest_rows(chance, codes, turns):
    secret = chance.choice(codes)
    return [(guess, reference.score(guess, secret)) for guess in chance.choices(codes, k=turns)]


def made_up_words(count):
    """Rules with a dictionary of five-letter strings, and those as sorted tuples."""
    words = sorted(random.Random(count).sample(reference.all_codes(5, 7), count))
    packed = pack_dictionary([reference.pack(word) for word in words], 5)
    return Rules(5, 26, dictionary=Dictionary(io.BytesIO(packed))), words
