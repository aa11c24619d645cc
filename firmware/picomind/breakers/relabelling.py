"""A renaming of colours and positions. It changes no clue, so it makes one book into many."""

from picomind.breakers.base import CANONICAL
from picomind.core.codes import PEG_BITS, PEG_MASK
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.native import const, micropython, ptr8

_SALT = const(1000)


@micropython.viper
def _relabel(number: int, pegs: int, base: int, colours: ptr8, places: ptr8) -> int:
    code = 0
    place = 0
    while place < pegs:
        code |= colours[number % base] << 5 * places[place]
        number //= base
        place += 1
    return -1 if number else code


class Relabelling:
    """The book's colour `c` is played as `colours[c]`; likewise places, counted from the right."""

    def __init__(self, rules: Rules) -> None:
        self._pegs = rules.pegs
        self._base = rules.colours
        self._colours = bytearray(range(rules.colours))
        self._places = bytearray(range(rules.pegs))
        self._rng = Rng()

    def code(self, number: int) -> int:
        """The code to play for a guess in the book, or NO_CODE if `number` is too large for one."""
        return _relabel(number, self._pegs, self._base, self._colours, self._places)

    def draw(self, seed: int) -> None:
        if seed != CANONICAL:
            self._rng.seed(seed, _SALT)
        self._shuffle(self._colours, seed)
        self._shuffle(self._places, seed)

    def _shuffle(self, items: bytearray, seed: int) -> None:
        for index in range(len(items)):
            other = index if seed == CANONICAL else self._rng.below(index + 1)
            items[index] = items[other]
            items[other] = index

    def steer(self, number: int, wanted: int) -> bool:
        """Change as little as it takes to play `number` as `wanted`; return whether it can be."""
        colours = self._colours
        places = self._places
        for colour in range(self._base):
            count = self._count(self.code(number), colours[colour])
            other = colour
            while self._count(wanted, colours[other]) != count:
                other += 1
                if other == self._base:
                    return False
            colours[colour], colours[other] = colours[other], colours[colour]
        for place in range(self._pegs):
            other = place
            while wanted >> PEG_BITS * places[other] & PEG_MASK != colours[number % self._base]:
                other += 1
            places[place], places[other] = places[other], places[place]
            number //= self._base
        return True

    def _count(self, code: int, colour: int) -> int:
        count = 0
        for _ in range(self._pegs):
            count += code & PEG_MASK == colour
            code >>= PEG_BITS
        return count
