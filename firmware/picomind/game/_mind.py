"""All that thinks for one game. It can be dropped and built again, and leaves no trace of that."""

from picomind.breakers import default_strategy, make_breaker
from picomind.core._memory import is_small
from picomind.core.codes import NO_CODE
from picomind.core.workspace import Workspace
from picomind.game._modes import PLAYER_HOLDS, mode_named
from picomind.game.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.breakers.base import Breaker
    from picomind.core.candidates import Candidates
    from picomind.game._marker import Marker

_PARTS = ("workspace", "candidates", "breaker", "adviser", "reviewer")


class Mind:
    """Its parts may be used only while it is `built`."""

    workspace: Workspace
    candidates: "Candidates"
    breaker: "Breaker"
    adviser: "Breaker"
    reviewer: "Breaker"

    def __init__(self, setup: Setup, marker: "Marker | None") -> None:
        self._setup = setup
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
        try:
            self._make_strategies(workspace)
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

    def _make_strategies(self, workspace: Workspace) -> None:
        setup = self._setup
        if self._marker:
            from picomind.game._positional import Positional

            self.breaker = self.adviser = self.reviewer = Positional(workspace, self._marker)
            return
        best = default_strategy(workspace.rules)
        strategy = setup.strategy or best
        # A Pico has no room for the strategies of a role that the mode never gives it.
        holders = mode_named(setup.mode).holders
        guesses = PLAYER_HOLDS in holders or not is_small()
        advises = set(holders) != {PLAYER_HOLDS} or not is_small()
        self.breaker = make_breaker(strategy if guesses else best, workspace)
        if guesses and setup.opening != NO_CODE:  # a book for it, which no tick may open
            self.breaker.new_game(0, setup.opening)
        apart = guesses and advises and strategy != best
        self.adviser = make_breaker(best, workspace) if apart else self.breaker
        self.reviewer = make_breaker("knuth", workspace) if advises else self.breaker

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
