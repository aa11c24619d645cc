"""Finds the default word strategy's slow moves by counting work, for timing on an emulated Pico."""

import dataclasses
import math

from picomind.breakers import make_breaker
from picomind.core.history import History
from picomind.core.limits import HANDHELD
from picomind.core.rng import Rng
from picomind.core.rules import ALPHABET, Rules
from picomind.core.searched_candidates import SearchedCandidates
from picomind.core.weigher import GUESS_OVERHEAD, Weigher
from picomind.core.workspace import Workspace
from picomind.native import ptr32

# Fitted to moves timed on the emulated Pico. They only rank the moves.
_CYCLES_PER_SEARCH_WORK = 110
_CYCLES_PER_PAIR = 15
_CYCLES_PER_STEP = 60_000

_TIMING = """
import time
from picomind.breakers import make_breaker
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace

def time_move():
    breaker = make_breaker("sampler", Workspace(Rules({letters}, {alphabet})))
    breaker.new_game({seed})
    history = History()
    for guess, clue in {rows}:
        history.add(guess, clue)
    start = time.ticks_us()
    guess = breaker.choose(history)
    print(guess, time.ticks_diff(time.ticks_us(), start))

time_move()
"""


@dataclasses.dataclass(frozen=True)
class WordMove:
    """After `new_game(seed)`, `sampler` answers these rows of (guess, clue) with `guess`."""

    letters: int
    seed: int
    rows: tuple[tuple[int, int], ...]
    guess: int
    estimated_cycles: int

    def timing_source(self) -> str:
        """MicroPython that plays the move, and prints its guess and the microseconds it took."""
        return _TIMING.format(
            letters=self.letters, alphabet=ALPHABET, seed=self.seed, rows=self.rows
        )


class _CountingWeigher(Weigher):
    pairs = 0

    def weigh(self, guesses: ptr32, first: int, end: int) -> int:
        self.pairs += (end - first) * (self.size + GUESS_OVERHEAD)
        return super().weigh(guesses, first, end)


def word_moves(letters: int, games: int, seed: int) -> list[WordMove]:
    """Every move of that many games against random secrets, the quickest first."""
    rules = Rules(letters, ALPHABET)
    workspace = Workspace(rules)
    workspace.weigher = weigher = _CountingWeigher(rules, HANDHELD)
    assert isinstance(workspace.candidates, SearchedCandidates)
    search = workspace.candidates.search
    breaker = make_breaker("sampler", workspace)
    rng = Rng(seed)
    moves = []
    for _ in range(games):
        secret = rules.random_code(rng)
        breaker.new_game(rng.below(1 << 29))
        history = History()
        rows: tuple[tuple[int, int], ...] = ()
        while not rows or rows[-1][1] != rules.win:
            weigher.pairs = 0
            breaker.begin(history)
            steps = 1
            while not breaker.step():
                steps += 1
            cycles = (
                _CYCLES_PER_SEARCH_WORK * search.work
                + _CYCLES_PER_PAIR * weigher.pairs
                + _CYCLES_PER_STEP * steps
            )
            moves.append(WordMove(letters, breaker.seed, rows, breaker.guess, cycles))
            rows += ((breaker.guess, workspace.scorer.clue(breaker.guess, secret)),)
            history.add(*rows[-1])
    return sorted(moves, key=lambda move: move.estimated_cycles)


def slow_word_moves(letters: int = 6, games: int = 500, seed: int = 1) -> tuple[WordMove, WordMove]:
    """The move at the 99th percentile of work, and the one with the most.

    Call `accelerate` first: without Numba, a game takes seconds.
    """
    moves = word_moves(letters, games, seed)
    return moves[math.ceil(0.99 * len(moves)) - 1], moves[-1]
