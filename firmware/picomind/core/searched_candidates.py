"""Candidates found by the constraint search, for rules too large to go through."""

from picomind.core.candidates import ALL, Candidates
from picomind.core.constraint_search import Search
from picomind.core.history import History
from picomind.core.limits import Limits
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.native import const, micropython, ptr32

MOST_LISTED = const(1024)
"""When fewer codes than this fit, all of them are found."""
SAMPLE = const(128)
"""The most codes in a sample, when more fit."""
_STEP_WORK = const(4000)
_DRAW_WORK = const(300_000)
_DRAWS_PER_STEP = const(64)

_LISTING = const(0)
_DRAWING = const(1)
_THINNING = const(2)
_FINISHED = const(3)


@micropython.viper
def _share(draws: ptr32, length: int, wanted: int) -> int:
    """The weight that each of `wanted` codes stands for, among pairs of a code and its weight."""
    share = 1
    while length:
        length -= 1
        share += (draws[2 * length + 1] + wanted - 1) // wanted
        if share > 0x1FFFFFFF:
            return 0x1FFFFFFF
    return share


@micropython.viper
def _thin(draws: ptr32, first: int, end: int, share: int, kept: int, state: int) -> int:
    """Move codes to the front, each once, with a chance of weight / share; return how many."""
    while first < end and kept < SAMPLE:
        code = draws[2 * first]
        state = (state & 0x7FFF) * 32718 + (state >> 15)
        if state % share < draws[2 * first + 1]:
            draws[kept] = code
            index = 0
            while draws[index] != code:
                index += 1
            if index == kept:
                kept += 1
        first += 1
    return kept


class SearchedCandidates(Candidates):
    """Lists the codes if few fit. Otherwise it draws some, and thins those to a fair sample.

    The result depends on the history and the random numbers alone. With a small `enough`, the
    codes are random but close to each other.
    """

    def __init__(
        self,
        rules: Rules,
        codes: ptr32,
        clues: bytearray,
        rng: Rng,
        limits: Limits,
        table: "ptr32 | None",
    ) -> None:
        super().__init__(rules, codes, clues, rng)
        self.search = Search(rules, codes, limits.turns, table)
        self._most = min(MOST_LISTED, limits.listed)
        self._phase = _FINISHED
        self._room = self._next = self._share = self._stop_at = 0
        self._sampling = False

    def begin(self, history: History, enough: int = ALL) -> None:
        self.search.load(history, self._rng.below(1 << 29) + 1)
        self.count = 0
        self._list(enough)

    def step(self) -> bool:
        search = self.search
        if self._phase == _LISTING:
            if search.run(_STEP_WORK):
                self._listed()
        elif self._phase == _DRAWING:
            if search.run(_STEP_WORK) or search.work >= self._stop_at:
                self._next = self.size = 0
                self._share = _share(self.codes, search.found() >> 1, SAMPLE)
                self._phase = _THINNING
        elif self._phase == _THINNING:
            self._thin()
        return self._phase == _FINISHED

    def _list(self, enough: int) -> None:
        self._sampling = enough > self._most
        self._room = max(1, min(enough, self._most))
        self.size = 0
        self.counted = False
        self.search.listing(self._room, self.codes, 0)
        self._phase = _LISTING

    def _listed(self) -> None:
        self.size = self.search.found()
        self.count = max(self.count, self.size)
        self.counted = self.size < self._room
        self._phase = _FINISHED
        if self._sampling and not self.counted:
            self.search.drawing(self._most >> 1)
            self._stop_at = self.search.work + _DRAW_WORK
            self._phase = _DRAWING

    def _thin(self) -> None:
        draws = self.search.found() >> 1
        end = min(draws, self._next + _DRAWS_PER_STEP)
        state = self._rng.below(1 << 29) + 1
        self.size = _thin(self.codes, self._next, end, self._share, self.size, state)
        self._next = end
        if end < draws:
            return
        self._phase = _FINISHED
        if self.size < 2:
            # Nearly every descent met a dead end: an unfair sample is better than none.
            self._list(min(SAMPLE, self._most))
