"""One round: its rules, its seed and its moves, and the thinking that follows from them.

Its moves take for granted that they are allowed, which `Session.play` checks. None allocates.
"""

from picomind.breakers import default_strategy
from picomind.core import cues
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.rng import Rng
from picomind.core.rules import POSITIONAL
from picomind.core.workspace import Workspace
from picomind.game.codemaker import MOST_UNDONE, Codemaker
from picomind.game.phases import (
    ANSWERING,
    CLUE,
    CONTRADICTION,
    DEVICE_HIDES,
    GUESS,
    LOST,
    PLAYER_HOLDS,
    SECRET,
    SOLVED,
    THINKING,
)
from picomind.game.setup import Setup
from picomind.game.solvers import Solvers
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.analysis.facts import Fact
    from picomind.analysis.review import Review
    from picomind.breakers.base import Breaker
    from picomind.core.marks import Marker

_IDLE = const(0)
_MAKING = const(1)
_HINTING = const(2)
_BREAKING = const(3)
_SUSPECTING = const(4)
_REVIEWING = const(5)
_FORGIVING = const(6)
_REPLAYING = const(7)

_SECRET_SALT = const(1)


class Game:
    def __init__(self, workspace: Workspace, setup: Setup, holders: "tuple[int, ...]") -> None:
        """It can be started for any of the `holders`."""
        self.setup = setup
        self.rules = workspace.rules
        self.scorer = workspace.scorer
        self.strategy = setup.strategy or default_strategy(self.rules)
        self.history = History(workspace.limits.turns)
        self.undone = History(MOST_UNDONE)
        """The guesses that were taken back, whose clues have still been seen."""
        self.marker: Marker | None = None
        """What gives the clues, if they are positional."""
        self._scratch = scratch = History(workspace.limits.turns)
        self._codemaker: Any
        if setup.clues == POSITIONAL:
            from picomind.core import marks

            self.marker = marks.Marker(self)
            self.solvers = Solvers(workspace, setup, holders, self.marker, scratch)
            self._codemaker = marks.MarkingCodemaker(self.solvers)
        else:
            self.solvers = Solvers(workspace, setup, holders, None, scratch)
            self._codemaker = Codemaker(self.solvers, scratch, self.undone)
        if PLAYER_HOLDS in holders:
            from picomind.analysis.suspects import Suspects

            self.suspects = Suspects(self.solvers, scratch)
        self._review: Review | None = None
        self.forgives = False
        """Whether the device guesses on after one wrong clue."""
        self.replay: Any = None
        """What works out `needs`, if anything: see `game/replay.py`."""
        self._rng = Rng()
        self._job = _IDLE
        self._begun = False
        self.positions = 0
        """Changes with the rows or the phase."""
        self.findings = 0
        """Changes when a search ends."""
        self._cues = 0

    @property
    def breaker(self) -> "Breaker":
        self.solvers.load()
        return self.solvers.breaker

    @property
    def adviser(self) -> "Breaker":
        self.solvers.load()
        return self.solvers.adviser

    @property
    def review(self) -> "Review":
        """It is loaded when first asked for in a game, which allocates."""
        if not self._review:
            from picomind.analysis.review import MarkedReview, Review

            self._review = (MarkedReview if self.marker else Review)(self.solvers, self._scratch)
        return self._review

    def take_cues(self) -> int:
        """What has happened since this was last called."""
        happened, self._cues = self._cues, 0
        return happened

    def close(self) -> None:
        self.solvers.close()

    def start(self, holder: int, seed: int, secret: int = NO_CODE) -> None:
        """An empty game. The device draws its secret from `seed` unless one is given."""
        self.holder = holder
        self.seed = seed
        self.chosen = secret
        """The secret, if a person chose it."""
        if secret == NO_CODE and holder == DEVICE_HIDES:
            self._rng.seed(seed, _SECRET_SALT)
            secret = self.rules.random_code(self._rng)
        self.secret = secret
        self.assisted = self.resigned = False
        self.overtime = False
        """Whether the limit is lifted: by the player, or as a wrong clue has cost guesses."""
        self.history.turns = self.undone.turns = 0
        self.given = 0
        """How many rows a puzzle began with."""
        self.doubts = 0
        """How many guesses in a row the device has made although no code fitted."""
        self.fact: Fact | None = None
        self.told: tuple[int, ...] = ()
        """The facts that have been given, as `analysis/facts.py` notes them."""
        self.wording: tuple[str, ...] = ()
        """What the typed clues have shown of their notation: see `text/clues.py`."""
        self.solvers.new_game(holder, seed)
        self.resume()

    def give(self, secret: int) -> None:
        """Make it a puzzle, of the rows that it now has."""
        self.secret = secret
        self.given = self.history.turns
        self.resume()

    def conflict(self, code: int) -> int:
        """The first row that rules `code` out, or -1."""
        return (self.marker or self.scorer).first_conflict(code, self.history)

    def resume(self, pending: int = NO_CODE, needs: int = -1) -> None:
        """Go on from the rows as they now are. A save may know what is `pending`, or `needs`."""
        history = self.history
        last = history.turns - 1
        self.pending = self.hint = NO_CODE
        self.remaining = 0
        """How many codes fit, or at least fit unless `counted`; 0 until that is known."""
        self.counted = False
        self.weighed = self.hint_leaves = 0
        """The hint leaves at most so many, of the `weighed` codes; of 0, until that is known."""
        self.needs = 0
        """The guesses that the device takes for the code that was found, if every clue is right.

        It is 0 where that does not matter, and -1 while it is being worked out."""
        self._review = None
        self._again = NO_CODE  # a guess to offer once more, if any code fits
        self._job = _IDLE
        if last >= 0 and history.clues[last] == self.rules.win:
            self._end_with(history.guesses[last], needs)
        elif self.holder == PLAYER_HOLDS:
            if pending != NO_CODE:
                self._offer(pending)
            else:
                self._think(_BREAKING)
                self._enter(THINKING)
        elif self.secret == NO_CODE:
            self._enter(SECRET)
        elif self.resigned or history.turns >= self.limit():
            self._enter(LOST)
        else:
            self._think(_MAKING)
            self._enter(GUESS)

    def _end_with(self, code: int, needs: int) -> None:
        """The last clue says that this is the code."""
        wrong = 0
        for row in range(self.history.turns):
            if self.true_clue(row, code) != self.history.clues[row]:
                wrong += 1
        if wrong:
            self.overtime = True
        if wrong and not self.forgives:
            self._offer(NO_CODE)
        elif wrong > 1:
            self._think(_FORGIVING)
            self._enter(THINKING)
        else:
            self.needs = needs if self.replay and self.replay.is_due(self) else 0
            if self.needs < 0:
                self._think(_REPLAYING)
            self._enter(SOLVED)

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.positions = self.positions + 1 & 0xFFFF
        self._cues |= cues.POSITION

    def _think(self, job: int) -> None:
        self._job = job
        self._begun = self.solvers.loaded or job == _MAKING or job == _SUSPECTING
        if not self._begun:
            return
        history = self.history
        if job == _BREAKING:
            self.breaker.begin(history)
        elif job == _MAKING:
            self._codemaker.begin(history, self.seed)
        elif job == _HINTING:
            self.adviser.begin(history)
        elif job == _SUSPECTING:
            self.suspects.begin(history)
        elif job == _REVIEWING:
            self.review.begin(history)
        elif job == _FORGIVING:
            self.solvers.forgiver.begin(history)
        elif job == _REPLAYING:
            self._scratch.turns = 0
            self.replay.begin(self, self._scratch)

    def _offer(self, guess: int) -> None:
        if guess == NO_CODE:
            self._think(_SUSPECTING)
            self._enter(CONTRADICTION)
        elif self.history.turns >= self.limit():
            self._enter(LOST)
        else:
            self.pending = guess
            self._enter(CLUE)

    def limit(self) -> int:
        most = len(self.history.clues)
        return most if self.overtime or self.given else self.rules.limit or most

    def over(self) -> bool:
        return self.phase >= SOLVED

    def decided(self) -> bool:
        return self.phase >= SOLVED and self.needs >= 0

    def moved(self) -> bool:
        """Whether a guess or a clue has been given."""
        return self.history.turns > self.given or self.phase == ANSWERING or self.undone.turns > 0

    def busy(self) -> bool:
        return self._job != _IDLE

    def must_load(self) -> bool:
        """Whether the next `step` allocates, as it loads the strategies."""
        return self._job != _IDLE and not self._begun

    def hinting(self) -> bool:
        return self._job == _HINTING

    def outcome(self) -> str:
        if self.phase < CONTRADICTION:
            return "playing"
        return ("contradiction", "solved", "out-of-guesses")[self.phase - CONTRADICTION]

    def step(self) -> None:
        """A bounded piece of whatever thinking is under way."""
        job = self._job
        if self.must_load():
            self.solvers.load()
            self._think(job)
            return
        if job == _BREAKING:
            done = self.breaker.step()
        elif job == _MAKING:
            done = self._codemaker.step(self.pending)
        elif job == _HINTING:
            done = self.adviser.step()
        elif job == _SUSPECTING:
            done = self.suspects.step()
        elif job == _FORGIVING:
            done = self.solvers.forgiver.step()
        elif job == _REPLAYING:
            done = self.replay.step(self, self._scratch)
        else:
            done = job == _REVIEWING and self.review.step()
        if not done:
            return
        self._job = _IDLE
        self.findings = self.findings + 1 & 0xFFFF
        self._cues |= cues.FINDING
        if job == _BREAKING and self.breaker.guess == NO_CODE and self.forgives:
            self.overtime = True
            self._think(_FORGIVING)
        elif job == _BREAKING or job == _FORGIVING:
            guess = self.breaker.guess if job == _BREAKING else self.solvers.forgiver.guess
            self.doubts = 0 if job == _BREAKING else self.doubts + (guess != NO_CODE)
            self._offer(guess if guess == NO_CODE or self._again == NO_CODE else self._again)
        elif job == _REPLAYING:
            self.needs = self._scratch.turns
        elif job == _HINTING:
            self.hint = self.adviser.guess
            self._cues |= cues.HINT
            self._think(_MAKING)
        elif job == _MAKING and self.phase == ANSWERING:
            cheat = self.setup.cheat and self.holder == DEVICE_HIDES
            self.secret = self._codemaker.secret_after(self.pending, self.secret, cheat)
            self.history.add(self.pending, self.scorer.clue(self.pending, self.secret))
            self._cues |= cues.CLUE
            self.resume()
        elif job == _MAKING:
            finder = self._codemaker.finder()
            self.remaining, self.counted = finder.count, finder.counted
            if self.hint != NO_CODE:
                self.weighed, self.hint_leaves = finder.size, self._codemaker.most_left(self.hint)

    def hide(self, secret: int) -> None:
        self.secret = self.chosen = secret
        self.resume()

    def guess(self, code: int) -> None:
        if self._job == _HINTING:
            self._think(_MAKING)
        self._job = _MAKING
        self.pending = code
        self._enter(ANSWERING)

    def ask_hint(self) -> None:
        self.assisted = True
        self.hint = NO_CODE
        self.weighed = 0
        self._think(_HINTING)

    def clue(self, clue: int) -> None:
        self.history.add(self.pending, clue)
        self.resume()

    def correct(self, row: int, clue: int) -> None:
        """Change the clue of one row. The later rows stay, unless this one now wins."""
        self._set_clue(row, clue)
        self.resume()

    def correct_all(self, secret: int) -> None:
        """Give every row the clue that the player's `secret` calls for."""
        row = 0
        while row < self.history.turns:
            self._set_clue(row, self.true_clue(row, secret))
            row += 1
        self.resume()

    def true_clue(self, row: int, secret: int) -> int:
        return self.scorer.clue(self.history.guesses[row], secret)

    def _set_clue(self, row: int, clue: int) -> None:
        self.overtime = True
        self.history.clues[row] = clue
        if clue == self.rules.win:
            self.history.turns = row + 1

    def undo(self) -> None:
        """Take back the last clue given, or, while the game lasts, the last guess made."""
        history = self.history
        history.turns -= 1
        if self.doubts and history.turns < self.rules.limit:
            self.overtime = False  # until the next clue shows that one is still wrong
        self.doubts = 0
        guess = history.guesses[history.turns]
        if self.holder != PLAYER_HOLDS:
            if self.undone.turns < MOST_UNDONE:
                self.undone.add(guess, history.clues[history.turns])
            self.assisted = True
            self.resume()
        elif self._fits_without(history.turns):
            self.resume(guess)
        else:
            self.resume()
            self._again = guess

    def _fits_without(self, row: int) -> bool:
        """Whether it is already known that some code fits all the other rows."""
        if self.phase == CONTRADICTION:
            return not self.busy() and self.suspects.rows[row] > 0
        return self.phase != THINKING

    def resign(self) -> None:
        self.resigned = True
        self.resume()

    def can_go_on(self) -> bool:
        room = self.history.turns < len(self.history.clues)
        return room and self.phase == LOST and self.holder == PLAYER_HOLDS

    def go_on(self) -> None:
        """Let the device guess past the limit."""
        self.overtime = True
        self.resume()

    def has_review(self) -> bool:
        """A puzzle has no guesses to review."""
        return not self.given

    def review_row(self, row: int) -> None:
        self.review.choose(self.history, row)
        self._think(_REVIEWING)
