"""Makes one game after another. To `Memory`, it is the cache of what thinks for the present one."""

from picomind.breakers import check_strategy, default_strategy
from picomind.core.buffers import Buffers, fact_words
from picomind.core.codes import NO_CODE
from picomind.core.limits import HANDHELD
from picomind.core.rules import MAX_TURNS, POSITIONAL, Rules
from picomind.core.weigher import _table_words
from picomind.core.workspace import Workspace
from picomind.game.game import Game
from picomind.game.modes.base import Mode
from picomind.game.phases import PLAYER_HOLDS
from picomind.game.setup import Setup
from picomind.game.solvers import load_strategies
from picomind.memory import Memory
from picomind.native import const, integers
from picomind.text.errors import InputError, input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Request = tuple[int, Any, int]
    """The move that asks for a game, with its `value` and `extra`."""

_ROWS_WITH_OVERTIME = const(40)  # every row costs heap, and no sensible strategy needs more
_TOO_OLD = (
    "this MicroPython cannot compile the search for so large a game; put 1.28 or later on the board"
)


class GameMaker:
    def __init__(self, open_book: "Callable[[str], Any]", think: "Callable[[], None]") -> None:
        """`think` does one slice of the present game's thinking."""
        self.buffers = Buffers(HANDHELD)
        self.memory = Memory(self)
        self.game: Game | None = None
        self._table_words = 0
        self._open_book = open_book
        self._think = think

    def replace_game(
        self, mode: Mode, rules_for: "Callable[[Setup], Rules]", request: "Request | None"
    ) -> Game:
        """A game for that mode; or raise InputError, and the old one goes on."""
        old = self.game
        rules = rules_for(mode.played)

        def check() -> None:
            check_playable(mode, rules)

        def build() -> Game:
            workspace = self._workspace(rules, mode.table_words)
            load_strategies(mode.played, mode.holders, rules)
            return Game(workspace, mode.played, mode.holders, old.positions if old else 0)

        try:
            if game := self.memory.exchange(check, build, request):
                self.game, self._table_words = game, mode.table_words
                game.replay = mode.replay
                close_words(old.rules if old else None)
                return game
            refusal = input_error("bad.memory")
        except InputError as error:
            refusal = error
        except NotImplementedError as error:
            if "too big" not in str(error):
                raise
            refusal = InputError(_TOO_OLD)  # from source, before 1.26
        close_words(rules)
        self.memory.keep_old()
        raise refusal

    def release_game(self) -> None:
        self.drop(True)
        close_words(self.game.rules if self.game else None)
        self.game = None

    def _workspace(self, rules: Rules, table_words: int) -> Workspace:
        self.buffers.widen(max(_table_words(rules, HANDHELD), table_words or fact_words(rules)))
        limits = HANDHELD.with_turns(max(rules.limit or MAX_TURNS, _ROWS_WITH_OVERTIME))
        return Workspace(rules, limits, self._open_book, self.buffers)

    def in_use(self) -> bool:
        return self.game is not None and self.game.busy()

    def missing(self) -> bool:
        return self.game is not None and not self.game.solvers.built

    def drop(self, for_good: bool) -> None:
        """A game that is to go on first finishes its thought."""
        if game := self.game:
            while game.busy() and game.solvers.built and not for_good:
                self._think()
            game.stop_thinking()
        self.buffers.wipe()

    def shrink(self) -> None:
        """Once it has been dropped."""
        self.buffers.table = integers(0)

    def build(self) -> None:
        if game := self.game:
            workspace = self._workspace(game.rules, self._table_words)
            load_strategies(game.setup, game.solvers.holders, game.rules)
            game.solvers.build(workspace)


def check_playable(mode: Mode, rules: Rules) -> None:
    setup = mode.played
    mode.check(rules)
    if setup.clues == POSITIONAL and PLAYER_HOLDS in mode.holders:
        raise input_error("bad.positional", mode=setup.mode)
    if setup.clues == POSITIONAL and setup.cheat:
        raise input_error("bad.cheat")
    if setup.strategy or setup.opening != NO_CODE:  # the usual one plays any rules
        name = setup.strategy or default_strategy(rules)
        takes_opening = check_strategy(name, rules).takes_opening
        if setup.opening != NO_CODE and not (takes_opening and rules.allows(setup.opening)):
            raise input_error("bad.opening", strategy=name)


def close_words(rules: "Rules | None") -> None:
    if rules and rules.dictionary:
        rules.dictionary.file.close()
