"""All that thinks for one game. It can be dropped and built again, and leaves no trace of that."""

from picomind.breakers import default_strategy, live_strategy, make_breaker, strategy_class
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.rules import POSITIONAL, Rules
from picomind.core.workspace import Workspace
from picomind.game.phases import PLAYER_HOLDS
from picomind.game.setup import Setup
from picomind.memory import is_small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.analysis.forgiving import Forgiving
    from picomind.breakers.base import Breaker
    from picomind.core.candidates import Candidates
    from picomind.core.marks import Marker

_PARTS = ("workspace", "candidates", "breaker", "adviser", "reviewer", "forgiver")


def load_strategies(setup: Setup, holders: "tuple[int, ...]", rules: Rules) -> None:
    """Ahead of `Solvers.build`, as a Pico's stack has no room for imports from so deep down."""
    if setup.clues != POSITIONAL:
        strategy_class(live_strategy(rules))  # which a book falls back on
        for name in _strategies(setup, holders, rules):
            strategy_class(name)
    if PLAYER_HOLDS in holders:
        _forgiving()


def _forgiving() -> "type[Forgiving]":
    from picomind.analysis.forgiving import Forgiving

    return Forgiving


def _strategies(setup: Setup, holders: "tuple[int, ...]", rules: Rules) -> "tuple[str, str, str]":
    """Those that guess, hint and review. A small board has none for a role that the mode lacks."""
    best = default_strategy(rules)
    chosen = setup.strategy or best
    if is_small() and PLAYER_HOLDS not in holders:
        return best, best, "knuth"
    if is_small() and holders == (PLAYER_HOLDS,):
        return chosen, chosen, chosen
    return chosen, best, "knuth"


class Solvers:
    """Its parts may be used only while it is `built`."""

    workspace: Workspace
    candidates: "Candidates"
    breaker: "Breaker"
    adviser: "Breaker"
    reviewer: "Breaker"
    forgiver: "Breaker"
    """Only where the player gives clues."""

    def __init__(
        self, setup: Setup, holders: "tuple[int, ...]", marker: "Marker | None", scratch: History
    ) -> None:
        self._scratch = scratch
        self._setup = setup
        self.holders = holders
        self._marker = marker
        self._holder = self._seed = -1
        self._memories: dict[str, object] = {}
        self._rng_state = 0
        self._notice = ""
        self.built = False
        self._forget()

    def _forget(self) -> None:
        for name in _PARTS:
            setattr(self, name, None)  # after `del`, MicroPython would still hold on to it

    def build(self, workspace: Workspace) -> None:
        setup = self._setup
        holders = self.holders
        guessing, hinting, reviewing = _strategies(setup, holders, workspace.rules)
        try:
            if self._marker:
                from picomind.breakers.positional import Positional

                self.breaker = self.adviser = self.reviewer = Positional(workspace, self._marker)
            else:
                self.breaker = self.adviser = self.reviewer = make_breaker(guessing, workspace)
                if setup.opening != NO_CODE and (PLAYER_HOLDS in holders or not is_small()):
                    self.breaker.new_game(0, setup.opening)  # a book for it, which no tick may open
                if hinting != guessing:
                    self.adviser = make_breaker(hinting, workspace)
                if holders != (PLAYER_HOLDS,) or not is_small():
                    self.reviewer = make_breaker(reviewing, workspace)
                if PLAYER_HOLDS in holders:
                    self.forgiver = _forgiving()(workspace, self._scratch)
            self._brief()
        except Exception:
            self._close()
            raise
        self.workspace = workspace
        self.candidates = workspace.candidates
        if self._memories:
            workspace.rng.state = self._rng_state
            for name, value in self._memories.items():
                setattr(self.candidates, name, value)
        self.built = True

    def drop(self, between_searches: bool) -> None:
        """The order in which the candidates lie decides samples, and so hints and the cheater's
        code. They stay in a buffer that outlasts this, and what is known of them is kept."""
        if self.built:
            self._memories = self.candidates.memories() if between_searches else {}
            self._rng_state = self.workspace.rng.state
            self._notice = self.notice()
            self.built = False
            self._close()

    def close_files(self) -> None:
        for breaker in (self.breaker, self.adviser):
            if breaker:
                breaker.close()

    def _close(self) -> None:
        self.close_files()
        self._forget()

    def new_game(self, holder: int, seed: int) -> None:
        self._holder = holder
        self._seed = seed
        if self.built:
            self._brief()

    def _brief(self) -> None:
        if self._holder == PLAYER_HOLDS:
            self.breaker.new_game(self._seed, self._setup.opening)
        elif self._holder >= 0:
            self.adviser.new_game(self._seed)

    def notice(self) -> str:
        """What the player should be told once, such as that a book is missing."""
        return (self.breaker.notice or self.adviser.notice) if self.built else self._notice
