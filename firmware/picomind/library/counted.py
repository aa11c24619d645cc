"""The library's game with the usual clues, in which the handheld's strategies play."""

from picomind.breakers import default_strategy, make_breaker
from picomind.breakers.base import Breaker
from picomind.breakers.function import Function, takes_candidates
from picomind.core.codes import NO_CODE, exact_of, misplaced_of
from picomind.core.history import History
from picomind.core.limits import HANDHELD
from picomind.core.notation import parse_clue, parse_code
from picomind.core.plain_values import code_text
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.workspace import Workspace
from picomind.library.arguments import is_whole
from picomind.library.game import LibraryGame, Player, check_strategy_type
from picomind.text.clues import tokens_of
from picomind.text.errors import InputError
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picomind.library.game import Rows
    from picomind.native import ptr32


class _Given(Function):
    def __init__(self, workspace: Workspace, function: "Any") -> None:
        self.function = function
        self.lists = takes_candidates(function)
        super().__init__(workspace)


class _BreakerPlayer(Player):
    def __init__(self, breaker: Breaker) -> None:
        self._breaker = breaker
        self._history = History(breaker.workspace.limits.turns)
        self._rows: Rows = []

    def choose(self, rows: "Rows") -> int:
        """In a game, and in a walk through all games, only the last row is ever new."""
        history, breaker = self._history, self._breaker
        if len(rows) > len(history.clues):
            raise InputError("a game has at most %d rows, and this has more" % len(history.clues))
        kept = max(0, len(rows) - 1)
        history.turns = kept if rows[:kept] == self._rows[:kept] else 0
        for guess, clue in rows[history.turns :]:
            history.add(guess, clue)
        joins_late = rows and breaker.guess == NO_CODE
        if joins_late and hasattr(breaker, "others"):  # a book, which may have that opening
            breaker.new_game(opening=history.guesses[0])
        self._rows = rows[:]
        return breaker.choose(history)

    def is_steady(self) -> bool:
        return not isinstance(self._breaker, Function) or self._breaker.is_steady()

    def close(self) -> None:
        self._breaker.close()


def _is_count_of_b(tokens: "list[str]") -> bool:
    return len(tokens) == 2 and tokens[0].isdigit() and tokens[1] == "b"


class CountedGame(LibraryGame):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, rules.win)
        self._scorer = Scorer(rules.pegs)

    def read_clues(self, clues: "list[Any]") -> "list[int]":
        """Beside a row such as `1A1B`, `2B` is two misplaced."""
        tokens = [tokens_of(clue[:100]) if isinstance(clue, str) else [] for clue in clues]
        in_a_b = any("a" in each for each in tokens)
        return [
            self.read_clue("0A" + clue if in_a_b and _is_count_of_b(each) else clue)
            for clue, each in zip(clues, tokens)
        ]

    def read_clue(self, clue: "Any") -> int:
        if isinstance(clue, str):
            return parse_clue(clue, self.rules)
        counts = list(clue) if isinstance(clue, (tuple, list)) or hasattr(clue, "__iter__") else []
        if len(counts) != 2 or not all(is_whole(count) for count in counts):
            shown = quoted(repr(clue))[1:-1]
            raise InputError("a clue is two whole numbers, such as (1, 2), not " + shown)
        return parse_clue("%d %d" % (counts[0], counts[1]), self.rules)

    def plain_clue(self, clue: int) -> "tuple[int, int]":
        return exact_of(clue), misplaced_of(clue)

    def clues(self, guess: int, codes: "ptr32") -> "Iterable[int]":
        clues = bytearray(len(codes))
        self._scorer.clues(guess, codes, len(codes), clues)
        return clues

    def player(self, strategy: "Any", opening: "Any" = None) -> Player:
        check_strategy_type(strategy)
        rules = self.rules
        first = NO_CODE if opening is None else parse_code(code_text(opening), rules)
        turns = rules.size + 110 if rules.listable else HANDHELD.turns  # for any game that ends
        workspace = Workspace(rules, HANDHELD.with_turns(turns))
        breaker: Breaker
        if callable(strategy):
            if takes_candidates(strategy):
                self.secrets()
            breaker = _Given(workspace, strategy)
        else:
            breaker = make_breaker(strategy or default_strategy(rules), workspace)
        if opening is not None and not breaker.takes_opening:
            raise InputError("%s has a fixed opening" % strategy)
        breaker.new_game(opening=first)
        return _BreakerPlayer(breaker)
