"""What the strategies share that weigh every guess by the classes it would leave."""

from picomind.breakers.base import Breaker
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.weigher import GUESS_OVERHEAD
from picomind.core.workspace import Workspace
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.core.symmetry import Representatives
    from picomind.core.weigher import Measure

_LISTING = const(0)
_LOADING = const(1)
_CANDIDATES = const(2)
_SYMMETRIES = const(3)
_OTHERS = const(4)
_FIRST_BATCH = const(256)
_SINGLE_PAIRS = const(12)  # what a pair costs outside the weigher's table, counted in pairs
_SAMPLING_STATE = const(0x1D872B41)  # any will do, but the same for every move


class OneStep(Breaker):
    """Exact within the workspace's limits.

    Beyond them it weighs against a random sample of the candidates. If not every guess is
    affordable, it tries random candidates, and then other guesses from the lowest up.
    """

    uses_seed = False
    plays_hard = True

    def __init__(self, workspace: Workspace, measure: "Measure") -> None:
        super().__init__(workspace)
        self._representatives = None if self.rules.hard else workspace.representatives
        """Without them, it weighs only the candidates."""
        self.sampled = False
        self._measure = measure
        self._usual_opening = NO_CODE
        self._phase = _LISTING
        self._next = self._end = self._allowance = self._batch = 0
        self._singly = False

    def begin_search(self, history: History) -> None:
        self._phase = _LISTING
        if history.turns or self._usual_opening == NO_CODE:
            self.workspace.rng.state = _SAMPLING_STATE
            self.workspace.candidates.begin(history)

    def search(self) -> bool:
        if not self._history.turns and self._usual_opening != NO_CODE:
            self.guess = self._usual_opening
            return True
        phase = self._phase
        if phase == _LISTING:
            return self.workspace.candidates.step() and self._listed()
        if phase == _LOADING:
            if not self.workspace.weigher.price(self._measure):
                self._load()
            return False
        if phase == _SYMMETRIES:
            self._find_symmetries()
            return False
        if not (self._weigh_candidates() if phase == _CANDIDATES else self._weigh_others()):
            return False
        self.guess = self.workspace.weigher.best_guess()
        if not self._history.turns:
            self._usual_opening = self.guess
        return True

    def _listed(self) -> bool:
        candidates = self.workspace.candidates
        size = candidates.size
        if size > 2:
            self._phase = _LOADING
            return False
        # Either of two candidates splits them perfectly.
        self.guess = min(candidates.codes[0], candidates.codes[size - 1]) if size else NO_CODE
        return True

    def _load(self) -> None:
        workspace = self.workspace
        candidates = workspace.candidates
        weigher = workspace.weigher
        size = candidates.size
        # In a small game, so many candidates are left only by guesses that leave much symmetry.
        # The few guesses that differ can be scored singly, which spares a Pico a larger table.
        small = self._representatives and self.rules.size <= workspace.limits.listed
        self._singly = bool(small) and size > weigher.room
        if self._singly:
            weigher.load_prices(size, self._measure)
            self._phase = _SYMMETRIES
            return
        pairs = workspace.limits.move_pairs
        needed = size if self._representatives is None else self.rules.size
        self._allowance = pairs // (min(size, weigher.room) + GUESS_OVERHEAD)
        affordable = not pairs or self._allowance >= needed
        if affordable:
            self._allowance = needed + size + 1  # never used up
        if size > weigher.room or not affordable:
            candidates.shuffle()
        weigher.load(candidates.codes, size, self._measure)
        self._next = 0
        if self._representatives is None:
            self._end = min(size, self._allowance)
            self.sampled |= self._end < size
        elif size <= len(self.rules.clues):
            self._end = size  # one of so few may split them perfectly
        else:
            self._end = 0 if affordable else min(size, self._allowance >> 1)
        self.sampled |= size > weigher.room or not candidates.complete()
        self._phase = _CANDIDATES

    def _weigh_candidates(self) -> bool:
        workspace = self.workspace
        candidates = workspace.candidates
        weigher = workspace.weigher
        if self._next < self._end:
            end = min(self._end, self._next + weigher.per_step())
            weigher.weigh(candidates.codes, self._next, end)
            self._next = end
            if end < self._end:
                return False
        weigher.stop_at_ideal(self._end == candidates.size)
        if self._representatives is None or weigher.stopped():
            return True
        self._allowance -= self._end
        if self._end > len(self.rules.clues):
            self._phase = _SYMMETRIES  # this step has been used up
        else:
            self._find_symmetries()
        return False

    def _find_symmetries(self) -> None:
        candidates = self.workspace.candidates
        representatives: Representatives = self._representatives  # type: ignore[assignment]
        known = candidates.size if candidates.complete() else 0
        representatives.begin(self._history, candidates.codes, known)
        self._batch = _FIRST_BATCH
        self._phase = _OTHERS

    def _weigh_others(self) -> bool:
        workspace = self.workspace
        weigher = workspace.weigher
        representatives: Representatives = self._representatives  # type: ignore[assignment]
        if self._singly:
            pairs = workspace.limits.step_pairs
            candidates = workspace.candidates
            room = max(1, pairs // (_SINGLE_PAIRS * candidates.size))
            for index in range(representatives.read(room, pairs, 1)):
                candidates.begin_split(representatives.guesses[index])
                weigher.weigh_classes(representatives.guesses[index], candidates.classes)
            return representatives.finished()
        batch = min(self._batch, len(representatives.guesses), self._allowance)
        self._batch = 2 * batch  # starting small wastes little if an ideal guess comes early
        length = representatives.read(
            batch, workspace.limits.step_pairs, weigher.size + GUESS_OVERHEAD
        )
        weigher.weigh(representatives.guesses, 0, length)
        self._allowance -= length
        if representatives.finished() or weigher.stopped():
            return True
        self.sampled |= self._allowance <= 0
        return self._allowance <= 0
