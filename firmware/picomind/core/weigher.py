"""Finds, among guesses, the one that splits some candidates best."""

from picomind.core.limits import Limits
from picomind.core.rules import Rules
from picomind.native import THUMB, const, integers, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Measure = Callable[[ptr32, int], int] | None

# Only one of the twins is loaded: a Pico keeps every imported module in its heap.
if TYPE_CHECKING or not THUMB:
    from picomind.core.kernels import weigh as kernel
else:
    from picomind.core.kernels import thumb as kernel

GUESS_OVERHEAD = const(40)
"""What a guess costs apart from its pairs, counted in pairs."""
_NO_KEY = const(0x3FFFFFFF)
_NEVER = const(0)


def _room(rules: Rules, limits: Limits) -> int:
    groups = limits.columns // (2 * rules.pegs * rules.colours)
    return min(8 * groups, limits.weighed, rules.size)


def _table_words(rules: Rules, limits: Limits) -> int:
    counts = (_room(rules, limits) + 7 >> 3) * 2 * rules.pegs * rules.colours
    prices = min(rules.size, limits.listed) + 1  # what `load_prices` puts there instead
    return max(counts, prices)


class Weigher:
    """A guess costs the sum of a price for each of its classes, or the size of its largest class.

    Of guesses that cost the same, a candidate wins, and then the lowest code.
    """

    def __init__(self, rules: Rules, limits: Limits, table: "ptr32 | None" = None) -> None:
        """`table` is that of some `Buffers` for these limits, to use instead of a new one."""
        self._limits = limits
        self._job = job = integers(kernel.JOB_WORDS)
        job[kernel.PEGS] = rules.pegs
        job[kernel.GROUP_WORDS] = 2 * rules.pegs * rules.colours
        job[kernel.CLUE_COUNT] = len(rules.clues)
        for index in range(len(rules.clues)):
            job[kernel.CLUES + index] = rules.clues[index]
        self.room = _room(rules, limits)
        self._table = integers(_table_words(rules, limits)) if table is None else table
        self._costs = integers(self.room + 1)
        self._measure: Measure = None
        self.size = 0

    def price(self, measure: "Measure") -> bool:
        """The part of `load` that is slow for a new measure. Returns whether it had work to do."""
        if measure is None or measure is self._measure:
            return False
        measure(self._costs, self.room)
        self._measure = measure
        return True

    def load(self, codes: ptr32, length: int, measure: "Measure") -> None:
        """Take up to `room` distinct candidates, and forget the best guess.

        `measure(costs, room)` fills in the price of a class of every size from 0 to `room`.
        Without one, the cost is the size of the largest class.
        """
        job = self._job
        self.price(measure)
        self.size = min(length, self.room)
        groups = (self.size + 7) >> 3
        job[kernel.LARGEST] = measure is None
        job[kernel.PADDING] = 8 * groups - self.size
        job[kernel.TABLE_WORDS] = groups * job[kernel.GROUP_WORDS]
        job[kernel.STOP_BELOW] = _NEVER
        kernel.tabulate(codes, self.size, job, self._table)
        self.forget()

    def load_prices(self, length: int, measure: "Measure") -> None:
        """Instead of `load`, for more candidates than `room`: prepare for `weigh_classes`."""
        self._job[kernel.LARGEST] = measure is None
        if measure:
            measure(self._table, length)
        self.forget()

    def weigh_classes(self, guess: int, classes: ptr32) -> None:
        """Weigh one guess by the size of its class for each clue. Guesses must come in order."""
        job = self._job
        cost = size = 0
        for index in range(job[kernel.CLUE_COUNT]):
            size = classes[job[kernel.CLUES + index]]
            cost = max(cost, size) if job[kernel.LARGEST] else cost + self._table[size]
        key = 2 * cost + 1 - size
        if key < job[kernel.BEST_KEY]:
            job[kernel.BEST_KEY] = key
            job[kernel.BEST_GUESS] = guess

    def forget(self) -> None:
        """Start again without a best guess, on the same candidates."""
        self._job[kernel.BEST_KEY] = _NO_KEY

    def stop_at_ideal(self, candidates_weighed: bool) -> None:
        """Skip what follows a guess that cannot be bettered. Guesses must then come in order."""
        job = self._job
        classes = job[kernel.CLUE_COUNT]
        share = self.size // classes
        larger = self.size % classes
        if job[kernel.LARGEST]:
            ideal = share + (larger > 0)
        else:
            ideal = (classes - larger) * self._costs[share]
            if larger:
                ideal += larger * self._costs[share + 1]
        job[kernel.STOP_BELOW] = 2 * ideal + candidates_weighed + 1

    def weigh(self, guesses: ptr32, first: int, end: int) -> int:
        """Weigh `guesses[first:end]`, and return how many were not skipped.

        `per_step` of them take a bounded time.
        """
        self._job[kernel.FIRST] = first
        self._job[kernel.END] = end
        kernel.weigh(self._job, guesses, self._table, self._costs)
        return self._job[kernel.FIRST] - first

    def per_step(self) -> int:
        return max(1, self._limits.step_pairs // (self.size + GUESS_OVERHEAD))

    def stopped(self) -> bool:
        return self._job[kernel.BEST_KEY] < self._job[kernel.STOP_BELOW]

    def best_guess(self) -> int:
        return self._job[kernel.BEST_GUESS]

    def best_cost(self) -> int:
        return self._job[kernel.BEST_KEY] >> 1
