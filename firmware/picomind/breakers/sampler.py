"""The most informative guess that can be found for a random sample of the candidates.

Every code of the sample is weighed as a guess. Then come guesses that need not fit: words from all
over the dictionary if there is one, and otherwise small changes to the best guess so far. Every
size here is a constant, so that a move depends on the seed and the history alone.
"""

from picomind.breakers.base import Breaker
from picomind.breakers.entropy import price_information
from picomind.breakers.opening import varied_opening
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.workspace import Workspace
from picomind.native import const, integers, micropython, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.breakers.listed_sample import ListedSample
    from picomind.core.dictionary import Dictionary

_SAMPLE = const(96)
"""What the handheld's weigher holds of six-letter words."""
_CHANGES = const(32)
_WORDS = const(64)
"""The guesses of one step: changes to the best guess, or words of the sample or dictionary."""
_MOST_CHANGE_STEPS = const(96)
_GUESS_PAIRS = const(40)
"""What a guess costs apart from its pairs, counted in pairs."""
_MOVE_PAIRS = const(400_000)
_PATIENCE = const(8)
"""Batches of changes without a gain, after which the climb starts again from another code."""

_SAMPLING = const(0)
_LOADING = const(1)
_WEIGHING_SAMPLE = const(2)
_WEIGHING_OTHERS = const(3)


@micropython.viper
def _vary(
    guess: int, pegs: int, colours: int, repeats: int, state: int, out: ptr32, length: int
) -> int:
    """Fill `out` with codes that differ from `guess` by one or two swaps or new colours."""
    while length:
        length -= 1
        code = guess
        changes = 1 + (length & 1)
        while changes:
            changes -= 1
            state = (state & 0x7FFF) * 32718 + (state >> 15)
            shift = 5 * ((state & 0xFF) * pegs >> 8)
            other = 5 * ((state >> 8 & 0x7F) * pegs >> 7)
            state = (state & 0x7FFF) * 32718 + (state >> 15)
            colour = (state & 0x1FFF) * colours >> 13
            if state & 0x6000:
                other = -1
                peg = 0
                while peg < pegs and not repeats:
                    if (code >> 5 * peg & 31) == colour:
                        other = 5 * peg
                    peg += 1
            if other >= 0:
                colour = code >> other & 31
                code ^= (colour ^ code >> shift & 31) << other
            code ^= (colour ^ code >> shift & 31) << shift
        out[length] = code
    return 0


class Strategy(Breaker):
    plays_hard = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._listed: ListedSample | None = None
        if self.rules.listable:
            from picomind.breakers import listed_sample

            self._listed = listed_sample.ListedSample(workspace, _SAMPLE)
        self._codes = self._listed.codes if self._listed else workspace.candidates.codes
        self._batch = integers(_WORDS)
        self._opening = False
        self._phase = _SAMPLING
        self._size = self._next = self._batches = self._idle = self._best_cost = 0

    def begin_search(self, history: History) -> None:
        self._opening = not history.turns
        self._phase = _SAMPLING
        self.workspace.rng.seed(max(self.seed, 0), history.turns)
        if self._listed:
            self._listed.begin(history)
        else:
            self.workspace.candidates.begin(history)

    def search(self) -> bool:
        if self._opening and not self.rules.dictionary:
            self.guess = varied_opening(self.workspace, self.seed)
            return True
        if self._phase == _SAMPLING:
            return self._sample()
        if self._phase == _LOADING:
            if self.workspace.weigher.price(price_information):
                return False
            self.workspace.weigher.load(self._codes, self._size, price_information)
            self._next = 0
            self._phase = _WEIGHING_SAMPLE
            return False
        if self._phase == _WEIGHING_SAMPLE:
            return self._weigh_sample()
        return self._weigh_others()

    def _sample(self) -> bool:
        candidates = self.workspace.candidates
        source = self._listed or candidates
        if not source.step():
            return False
        size = source.size
        if size <= 2:
            # Either of two candidates splits them perfectly.
            self.guess = self._codes[0] if size else NO_CODE
            return True
        if size > _SAMPLE:
            candidates.shuffle()
        self._size = min(size, _SAMPLE)
        self._phase = _LOADING
        return False

    def _weigh_sample(self) -> bool:
        weigher = self.workspace.weigher
        end = min(self._size, self._next + _WORDS)
        weigher.weigh(self._codes, self._next, end)
        self._next = end
        if end < self._size:
            return False
        self.guess = weigher.best_guess()
        self._best_cost = weigher.best_cost()
        guesses = _MOVE_PAIRS // (self._size + _GUESS_PAIRS)
        if self.rules.dictionary:
            self._batches = (min(guesses, self.rules.size) + _WORDS - 1) // _WORDS
        else:
            self._batches = min(guesses // _CHANGES, _MOST_CHANGE_STEPS)
        self._next = self._idle = 0
        self._phase = _WEIGHING_OTHERS
        # Looking further would open most games with the same word.
        return self._opening or self.rules.hard or not self._best_cost

    def _weigh_others(self) -> bool:
        weigher = self.workspace.weigher
        cost = weigher.best_cost()
        weigher.weigh(self._batch, 0, self._words() if self.rules.dictionary else self._changes())
        self._idle = 0 if weigher.best_cost() < cost else self._idle + 1
        if weigher.best_cost() < self._best_cost:
            self.guess = weigher.best_guess()
            self._best_cost = weigher.best_cost()
        self._next += 1
        return self._next >= self._batches or not self._best_cost

    def _words(self) -> int:
        """Read the next batch of the dictionary, or of an even spread of it if it is too long."""
        dictionary: Dictionary = self.rules.dictionary  # type: ignore[assignment]
        spacing = max(_WORDS, dictionary.size // self._batches)
        return dictionary.read(self._next * spacing, self._batch)

    def _changes(self) -> int:
        rules = self.rules
        weigher = self.workspace.weigher
        rng = self.workspace.rng
        if self._idle >= _PATIENCE:
            index = rng.below(self._size)
            weigher.forget()
            weigher.weigh(self._codes, index, index + 1)
            self._idle = 0
        state = rng.below(1 << 29) + 1
        best = weigher.best_guess()
        _vary(best, rules.pegs, rules.colours, rules.repeats, state, self._batch, _CHANGES)
        return _CHANGES
