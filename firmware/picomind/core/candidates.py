"""The codes that fit a history: what every way of finding them has in common."""

from picomind.core.codes import CLUE_SLOTS
from picomind.core.history import History
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.native import clear, const, integers, micropython, ptr8, ptr32

ALL = const(0x3FFFFFFF)


@micropython.viper
def _tally(codes: ptr32, clues: ptr8, length: int, classes: ptr32, examples: ptr32) -> int:
    index = 0
    while index < length:
        clue = clues[index]
        classes[clue] += 1
        examples[clue] = codes[index]
        index += 1
    return 0


@micropython.viper
def _shuffle(codes: ptr32, length: int, state: int) -> int:
    while length > 1:
        state = (state & 0x7FFF) * 32718 + (state >> 15)
        other = state % length
        length -= 1
        code = codes[other]
        codes[other] = codes[length]
        codes[length] = code
    return 0


class Candidates:
    """Call `begin`, then `step` until it returns True. After that:

    codes[:size]  are distinct and fit, in no particular order: all of them, or a random sample.
    count         is how many are known to fit. It is 0 only if none does, and 1 only if just one
                  does or `enough` was 1.
    counted       says that `count` is the true number, not a lower bound.
    """

    def __init__(self, rules: Rules, codes: ptr32, clues: bytearray, rng: Rng) -> None:
        self.rules = rules
        self.codes = codes
        self.size = 0
        self.count = 0
        self.counted = False
        self.classes = integers(CLUE_SLOTS)
        self.examples = integers(CLUE_SLOTS)
        self._clues = clues
        self._rng = rng
        self._scorer = Scorer(rules.pegs)

    def begin(self, history: History, enough: int = ALL) -> None:
        """Start on `history`, which is copied. The search may stop once `enough` codes fit."""
        raise NotImplementedError

    def step(self) -> bool:
        """Do a bounded piece of the work that was begun, and return whether it is finished."""
        raise NotImplementedError

    def complete(self) -> bool:
        """Whether `codes` holds every code that fits."""
        return self.counted and self.size == self.count

    def begin_split(self, guess: int) -> None:
        """After a finished search, start to sort the candidates by their clue for `guess`.

        When `step` has finished, `classes[clue]` counts them and `examples[clue]` is one of them.
        The counts are true if `counted`, and otherwise those of the sample.
        """
        clear(self.classes, CLUE_SLOTS)
        self._split(guess, self.codes, self.size)

    def largest_class(self) -> int:
        """After a split. A win leaves no code."""
        largest = 0
        for clue in self.rules.clues:
            if clue != self.rules.win:
                largest = max(largest, self.classes[clue])
        return largest

    def shuffle(self) -> None:
        """Make every run of `codes[:size]` a fair sample."""
        _shuffle(self.codes, self.size, self._rng.below(1 << 29) + 1)

    def _split(self, guess: int, codes: ptr32, length: int) -> None:
        self._scorer.clues(guess, codes, length, self._clues)
        _tally(codes, self._clues, length, self.classes, self.examples)
