"""Candidates found by going through every code, for rules small enough."""

from picomind.core.candidates import ALL, Candidates
from picomind.core.codes import CLUE_SLOTS, NO_CODE
from picomind.core.history import History
from picomind.core.limits import Limits
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.space import Space
from picomind.native import clear, const, integers, micropython, ptr8, ptr32

_CHUNKS_PER_STEP = const(3)
_CALL_OVERHEAD = const(50)  # what it costs to call a kernel, counted in codes


@micropython.viper
def _gather(codes: ptr32, clues: ptr8, length: int, clue: int) -> int:
    """Swap the codes with that clue to the front, and return how many there are."""
    kept = 0
    index = 0
    while index < length:
        if clues[index] == clue:
            code = codes[index]
            codes[index] = codes[kept]
            codes[kept] = code
            kept += 1
        index += 1
    return kept


@micropython.viper
def _sample(found: ptr32, length: int, codes: ptr32, room: int, seen: int, state: int) -> int:
    """Reservoir sampling: every code seen stays equally likely to be among `codes`."""
    index = 0
    while index < length:
        slot = seen
        seen += 1
        if slot >= room:
            state = (state & 0x7FFF) * 32718 + (state >> 15)
            slot = state % seen
        if slot < room:
            codes[slot] = found[index]
        index += 1
    return state


class Scan:
    """Goes through every code a chunk at a time, and leaves those that fit in `found`."""

    def __init__(self, rules: Rules, scorer: Scorer, clues: bytearray, chunk: int) -> None:
        self.space = Space(rules)
        self.found = integers(chunk)
        self.work = 0
        """The codes scored for the last chunk, or their worth."""
        self._scorer = scorer
        self._clues = clues

    def narrow(self, codes: ptr32, length: int, history: History, row: int) -> int:
        """Swap the codes that fit one row to the front, and return how many there are."""
        self._scorer.clues(history.guesses[row], codes, length, self._clues)
        return _gather(codes, self._clues, length, history.clues[row])

    def next_chunk(self, history: History) -> int:
        length = self.space.read(self.found)
        row = history.turns
        work = 0 if row else length
        # Later guesses tend to rule out more.
        while row and length:
            row -= 1
            work += length + _CALL_OVERHEAD
            length = self.narrow(self.found, length, history, row)
        self.work = work
        return length


class ListedCandidates(Candidates):
    """Once all candidates fit in memory, later rows only swap codes towards the front.

    So `codes[:sizes[turn]]` are the candidates at every turn since, and going back costs nothing.
    """

    def __init__(
        self, rules: Rules, codes: ptr32, clues: bytearray, rng: Rng, limits: Limits
    ) -> None:
        super().__init__(rules, codes, clues, rng)
        self.scan = Scan(rules, self._scorer, clues, limits.chunk)
        self._history = History(limits.turns)
        self._sizes = integers(limits.turns + 1)
        self._first = 1
        self._last = 0
        self._scanning = False
        self._probe = NO_CODE
        self._enough = ALL
        self._listing = rules.size <= len(codes)

    def begin(self, history: History, enough: int = ALL) -> None:
        copy = self._history
        copy.turns = copy.shared_rows(history)
        if copy.turns < self._last:
            self._last = copy.turns
        while copy.turns < history.turns:
            copy.add(history.guesses[copy.turns], history.clues[copy.turns])
        self._enough = enough
        self._probe = NO_CODE
        self._scanning = self._last < self._first
        self.counted = not self._scanning
        if self._scanning:
            self._first = 1
            self._last = self.size = self.count = 0
            self.scan.space.rewind()
        else:
            self.size = self.count = self._sizes[self._last]

    def begin_split(self, guess: int) -> None:
        if self.complete():
            super().begin_split(guess)
            return
        clear(self.classes, CLUE_SLOTS)
        self._probe = guess
        self._scanning = True
        self.scan.space.rewind()

    def step(self) -> bool:
        if self._scanning:
            self._scan_chunks()
            if self._scanning:
                return False
        elif self._first <= self._last < self._history.turns:
            self.size = self.count = self.scan.narrow(
                self.codes, self.size, self._history, self._last
            )
            self._last += 1
            self._sizes[self._last] = self.size
        return not self._first <= self._last < self._history.turns

    def _scan_chunks(self) -> None:
        scan = self.scan
        budget = _CHUNKS_PER_STEP * len(scan.found)
        while self._scanning and budget > len(scan.found) >> 1:
            scan.work = len(scan.found)
            self._scan_chunk()
            budget -= scan.work

    def _scan_chunk(self) -> None:
        scan = self.scan
        if self._probe != NO_CODE:
            self._split(self._probe, scan.found, scan.next_chunk(self._history))
            self._scanning = scan.space.left > 0
            return
        # A game that fits in memory whole is listed whole, and never scanned again.
        length = scan.space.read(scan.found) if self._listing else scan.next_chunk(self._history)
        room = len(self.codes)
        self._rng.state = _sample(scan.found, length, self.codes, room, self.count, self._rng.state)
        self.count += length
        self.size = min(self.count, room)
        if scan.space.left:
            self._scanning = self._listing or self.count < self._enough
            return
        self._scanning = False
        self.counted = True
        if self.count <= room:
            self._first = self._last = 0 if self._listing else self._history.turns
            self._sizes[self._last] = self.size
