"""All that thinks for one game. Its strategies take 25 KB, so they are loaded when first needed."""

from picomind.breakers import default_strategy, live_strategy, make_breaker, strategy_class
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.game.phases import PLAYER_HOLDS
from picomind.game.setup import Setup
from picomind.memory import GAME, MOMENT, end, keep, make_room_for_files, set_room_aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.breakers.base import Breaker
    from picomind.core.marks import Marker


def _strategies(setup: Setup, holders: "tuple[int, ...]", rules: Rules) -> "tuple[str, str, str]":
    """Those that guess, hint and review. A role that the mode lacks loads none of its own."""
    best = default_strategy(rules)
    chosen = setup.strategy or best
    if holders == (PLAYER_HOLDS,):
        return chosen, chosen, chosen
    if PLAYER_HOLDS in holders:  # a contest has no hints
        return chosen, "knuth", "knuth"
    return best, best, "knuth"


class Solvers:
    breaker: "Breaker"
    adviser: "Breaker"
    reviewer: "Breaker"
    forgiver: "Breaker"
    """Only where the player gives clues."""

    def __init__(
        self,
        workspace: Workspace,
        setup: Setup,
        holders: "tuple[int, ...]",
        marker: "Marker | None",
        scratch: History,
    ) -> None:
        self.workspace = workspace
        self.candidates = workspace.candidates
        self._setup = setup
        self._holders = holders
        self._scratch = scratch
        self._holder = self._seed = -1
        self.loaded = marker is not None
        if marker:
            from picomind.breakers.positional import Positional

            self.breaker = self.adviser = self.reviewer = Positional(workspace, marker)

    def load(self) -> None:
        """Allocates, unless they are `loaded`."""
        if self.loaded:
            return
        end(MOMENT)
        workspace, holders = self.workspace, self._holders
        if PLAYER_HOLDS in holders:  # first, as it needs a gap for a buffer
            from picomind.analysis.forgiving import Forgiving

            self.forgiver = Forgiving(workspace, self._scratch)
        guessing, hinting, reviewing = _strategies(self._setup, holders, workspace.rules)
        for name in (live_strategy(workspace.rules), guessing, hinting, reviewing):
            strategy_class(name)  # a Pico's stack has no room for imports from further down
        make_room_for_files()  # for a book
        self.breaker = self.adviser = make_breaker(guessing, workspace)
        if hinting != guessing:
            self.adviser = make_breaker(hinting, workspace)
        self.reviewer = self.adviser if reviewing == hinting else make_breaker(reviewing, workspace)
        if PLAYER_HOLDS in holders and self._setup.opening != NO_CODE:
            self.breaker.new_game(0, self._setup.opening)  # its book, which no tick may open
        set_room_aside()
        keep(GAME)
        self.loaded = True
        self.new_game(self._holder, self._seed)

    def close(self) -> None:
        if self.loaded:
            self.breaker.close()
            self.adviser.close()

    def new_game(self, holder: int, seed: int) -> None:
        self._holder, self._seed = holder, seed
        if self.loaded and holder == PLAYER_HOLDS:
            self.breaker.new_game(seed, self._setup.opening)
        elif self.loaded:
            self.adviser.new_game(seed)

    def notice(self) -> str:
        """What the player should be told once, such as that a book is missing."""
        return (self.breaker.notice or self.adviser.notice) if self.loaded else ""
