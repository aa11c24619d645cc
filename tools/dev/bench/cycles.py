"""What the kernels cost on a Pico's processor, counted on a bare core."""

import contextlib
from collections.abc import Iterator
from unittest import mock

from dev.bench.cortex import Cortex
from dev.bench.figure import Figure
from dev.bench.machine_code import kernels_of
from picomind.core import scoring
from picomind.core.kernels import weigh
from picomind.core.limits import HANDHELD
from picomind.core.rules import Rules
from picomind.core.weigher import Weigher
from picomind.library.positions import secrets_of

THUMB = "core.kernels.thumb"
VIPER = "core.kernels.weigh"
SCORING = "core.scoring"
_CANDIDATES = 256
_GUESS_STRIDE = 41  # 32 guesses of every shape


@contextlib.contextmanager
def weighing_on(cortex: Cortex, module: str) -> Iterator[None]:
    """Meanwhile, every `Weigher` runs the machine code of `THUMB` or `VIPER`."""
    kernels = {name: cortex.function(kernels_of(module)[name]) for name in ("tabulate", "weigh")}
    with mock.patch.multiple(weigh, **kernels):  # type: ignore[call-overload]
        yield


def cycles_per_pair(module: str) -> float:
    """To score and count a pair of 4x6, with each guess's set-up and pricing shared out."""
    rules = Rules()
    codes = secrets_of(rules)
    guesses = codes[::_GUESS_STRIDE]
    weigher = Weigher(rules, HANDHELD)
    weigher.load(codes[:: len(codes) // _CANDIDATES], _CANDIDATES, None)
    cortex = Cortex()
    with weighing_on(cortex, module):
        weighed = weigher.weigh(guesses, 0, len(guesses))
    return cortex.cycles / (weighed * weigher.size)


@contextlib.contextmanager
def scoring_on(cortex: Cortex, module: str) -> Iterator[None]:
    """The same for every `Scorer`, with `THUMB` or `SCORING`."""
    name = "score_many" if module == THUMB else "score_codes"
    kernel = cortex.function(kernels_of(module)[name])
    with mock.patch.multiple(scoring, create=True, THUMB=module == THUMB, **{name: kernel}):  # type: ignore[call-overload]
        yield


def _cycles_per_clue() -> float:
    rules = Rules()
    codes = secrets_of(rules)[:_CANDIDATES]
    cortex = Cortex()
    with scoring_on(cortex, THUMB):
        scoring.Scorer(rules.pegs).clues(codes[-1], codes, len(codes), bytearray(len(codes)))
    return cortex.cycles / len(codes)


def measure() -> list[Figure]:
    return [
        Figure(
            "cycles_per_pair",
            "Weighing a 4x6 pair, 256 candidates, Thumb",
            cycles_per_pair(THUMB),
            "cycles",
            20,
        ),
        Figure("viper_cycles_per_pair", "The same in viper", cycles_per_pair(VIPER), "cycles"),
        Figure("cycles_per_clue", "Listing one 4x6 clue, Thumb", _cycles_per_clue(), "cycles"),
    ]
