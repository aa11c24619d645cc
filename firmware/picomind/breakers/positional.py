"""The codes that fit positional clues, and a good guess among them."""

from picomind.breakers.base import Breaker
from picomind.core.codes import MAX_PEGS, NO_CODE, peg_at, with_peg
from picomind.core.history import History
from picomind.core.marks import (
    EXACT,
    SEEN_WORDS,
    WRONG,
    Marker,
    count_kinds,
    keep_marked,
    mark_codes,
)
from picomind.core.space import Space
from picomind.core.workspace import Workspace
from picomind.native import const, integers, micropython, ptr32

_KEPT = const(96)  # codes in a step, and in the sample
_DRAWS = const(150)
_SALT = const(300)


@micropython.viper
def _largest(marks: ptr32, length: int, win: int) -> int:
    """The size of the largest class but the winning one."""
    largest = 0
    while length:
        length -= 1
        alike = 0
        other = 0
        while other <= length and marks[length] != win:
            if marks[other] == marks[length]:
                alike += 1
            other += 1
        if alike > largest:
            largest = alike
    return largest


class Positional(Breaker):
    """The game's adviser. Of the secret it uses only the marks that the player has seen.

    Its guess is the code of a sample that could get the most different clues. Listable rules are
    gone through, so `count` is exact. For larger ones it builds codes round the colours it knows.
    """

    def __init__(self, workspace: Workspace, marker: Marker) -> None:
        super().__init__(workspace)
        self._marker = marker
        self._space = Space(self.rules)
        self._chunk = integers(_KEPT)
        self._sample = integers(_KEPT)
        self._marks = integers(_KEPT)
        self._seen = integers(SEEN_WORDS)
        self._allowed = integers(MAX_PEGS)  # for each place, a bit for each colour
        self._needed = bytearray(self.rules.colours)
        self.count = self.size = self._draws = self._tried = self._most = 0
        self.counted = self.rules.listable
        self._win = 3**self.rules.pegs - 1

    def begin_search(self, history: History) -> None:
        self.workspace.rng.seed(0, _SALT + history.turns)
        self._space.rewind()
        self.count = self.size = self._draws = self._tried = self._most = 0
        if not self.counted:
            self._learn(history)

    def find(self) -> bool:
        """Look for more codes that fit, and return whether that is finished."""
        if self.counted:
            self._add(self._fitting(self._space.read(self._chunk)))
            return not self._space.left
        if self.count < _KEPT and (self._draws < _DRAWS or not self.count):
            self._draws += 1
            code = self._chunk[0] = self._draw()
            fresh = code != NO_CODE and self.rules.allows(code)
            for index in range(self.count):
                fresh = fresh and self._sample[index] != code
            self._add(self._fitting(1) if fresh else 0)
            return False
        return True

    def search(self) -> bool:
        if not self._tried and not self.find():
            return False
        size = self.size
        guess = self._sample[self._tried]
        kinds = self._weigh(guess, size)
        if kinds > self._most:
            self._most = kinds
            self.guess = guess
        self._tried += 1
        if self._tried == size and not self.counted:
            probe = self._probe(size)
            if self.rules.allows(probe) and self._weigh(probe, size) >= 2 * self._most:
                self.guess = probe
        return self._tried == size or kinds == size

    def most_left(self, guess: int) -> int:
        """The most that it could leave of the sample, after `find`."""
        mark_codes(guess, self.rules.pegs, self._sample, self.size, self._marks)
        return _largest(self._marks, self.size, self._win)

    def _weigh(self, guess: int, size: int) -> int:
        mark_codes(guess, self.rules.pegs, self._sample, size, self._marks)
        return count_kinds(self._marks, size, self._seen)

    def _probe(self, size: int) -> int:
        """Colours that are still in doubt. Codes that fit would try them one by one."""
        pegs = self.rules.pegs
        code = self._sample[0]
        used = filled = 0
        for index in range(size * pegs):
            colour = peg_at(self._sample[index // pegs], index % pegs, pegs)
            if not (self._needed[colour] or used >> colour & 1):
                used |= 1 << colour
                code = with_peg(code, filled, pegs, colour)
                filled += 1
                if filled == pegs:
                    break
        return code

    def _fitting(self, length: int) -> int:
        history = self._history
        for row in range(history.turns):
            guess = history.guesses[row]
            mark_codes(guess, self.rules.pegs, self._chunk, length, self._marks)
            length = keep_marked(self._chunk, self._marks, length, self._marker.marks(guess))
        return length

    def _add(self, length: int) -> None:
        """Once the sample is full, the new codes take their share of it."""
        rng = self.workspace.rng
        room = min(length, max(0, _KEPT - self.count))
        for index in range(room):
            self._sample[self.count + index] = self._chunk[index]
        self.count += length
        self.size = min(self.count, _KEPT)
        if length > room:
            share = ((length - room) * _KEPT + rng.below(self.count)) // self.count
            for index in range(share):
                at = room + (length - room) * index // share
                self._sample[rng.below(_KEPT)] = self._chunk[at]

    def _learn(self, history: History) -> None:
        pegs = self.rules.pegs
        allowed = self._allowed
        for place in range(pegs):
            allowed[place] = (1 << self.rules.colours) - 1
        for colour in range(self.rules.colours):
            self._needed[colour] = 0
        for row in range(history.turns):
            self._learn_row(history.guesses[row], pegs)

    def _learn_row(self, guess: int, pegs: int) -> None:
        marks = self._marks
        for place in range(pegs):
            marks[place] = self._marker.mark(guess, place)
        for place in range(pegs):
            colour = peg_at(guess, place, pegs)
            self._allowed[place] &= 1 << colour if marks[place] == EXACT else ~(1 << colour)
            found = 0
            for other in range(pegs):
                found += marks[other] != WRONG and peg_at(guess, other, pegs) == colour
            self._needed[colour] = max(self._needed[colour], found)
            for other in range(0 if found else pegs):
                self._allowed[other] &= ~(1 << colour)

    def _draw(self) -> int:
        """A code with the colours that are needed in places that allow them, or NO_CODE."""
        rng = self.workspace.rng
        pegs = self.rules.pegs
        code = taken = 0
        for colour in range(self.rules.colours):
            for _ in range(self._needed[colour]):
                place = self._place_for(colour, taken, rng.below(pegs))
                if place < 0:
                    return NO_CODE
                code = with_peg(code, place, pegs, colour)
                taken |= 1 << place
        for place in range(pegs):
            if not taken >> place & 1:
                colour = rng.below(self.rules.colours)
                while not self._allowed[place] >> colour & 1:
                    colour = (colour + 1) % self.rules.colours
                code = with_peg(code, place, pegs, colour)
        return code

    def _place_for(self, colour: int, taken: int, start: int) -> int:
        """A free place that allows nothing else; or the last, from `start` on, that allows it."""
        chosen = -1
        for step in range(self.rules.pegs):
            place = (start + step) % self.rules.pegs
            if not taken >> place & 1 and self._allowed[place] >> colour & 1:
                if self._allowed[place] == 1 << colour:
                    return place
                chosen = place
        return chosen
