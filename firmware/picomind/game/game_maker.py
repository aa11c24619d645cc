"""Makes one game after another. To `Memory`, it is the cache of what thinks for the present one."""

from picomind.breakers import check_strategy, default_strategy
from picomind.core.buffers import PUZZLE_WORDS, Buffers, fact_words
from picomind.core.codes import NO_CODE
from picomind.core.limits import HANDHELD
from picomind.core.rules import MAX_TURNS, Rules
from picomind.core.weigher import _table_words
from picomind.core.workspace import Workspace
from picomind.game.game import Game
from picomind.game.modes import MODES, PLAYER_HOLDS, POSITIONAL, mode_named
from picomind.game.setup import Setup
from picomind.game.solvers import load_strategies
from picomind.memory import Borrowing, Memory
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
        self._open_book = open_book
        self._think = think

    def replace_game(
        self, setup: Setup, rules_for: "Callable[[Setup], Rules]", request: "Request | None"
    ) -> Game:
        """A game for `setup`; or raise InputError, and the old one goes on."""
        old = self.game
        rules = rules_for(setup)

        def check() -> None:
            check_playable(setup, rules)

        def build() -> Game:
            workspace = self._workspace(setup, rules)
            load_strategies(setup, rules)
            return Game(workspace, setup, old.positions if old else 0)

        try:
            if game := self.memory.exchange(check, build, request):
                self.game = game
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

    def deal_puzzle(self) -> None:
        """Give the game that has just been started its rows."""
        with Borrowing():
            from picomind.analysis.puzzles import make_puzzle
        if game := self.game:
            table, clues = self.buffers.table, self.buffers.clues
            grade = game.setup.grade
            game.give(make_puzzle(game.rules, grade, game.seed, game.history, table, clues)[0])

    def release_game(self) -> None:
        self.drop(True)
        close_words(self.game.rules if self.game else None)
        self.game = None

    def _workspace(self, setup: Setup, rules: Rules) -> Workspace:
        deals = mode_named(setup.mode).gives_rows
        besides = PUZZLE_WORDS if deals else fact_words(rules)
        self.buffers.widen(max(_table_words(rules, HANDHELD), besides))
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
            workspace = self._workspace(game.setup, game.rules)
            load_strategies(game.setup, game.rules)
            game.solvers.build(workspace)


def check_playable(setup: Setup, rules: Rules) -> None:
    if setup.mode not in MODES:
        raise input_error("bad.mode", modes=MODES)
    mode = mode_named(setup.mode)
    if mode.gives_rows and (rules.words or rules.size > HANDHELD.listed):
        raise input_error("bad.puzzle")
    if setup.clues == POSITIONAL and (PLAYER_HOLDS in mode.holders or mode.gives_rows):
        raise input_error("bad.positional", mode=mode.name)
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
