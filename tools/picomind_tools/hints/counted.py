"""A hint where the clues count, from any of the handheld's strategies."""

import contextlib
import importlib.util
from typing import Any

from picomind.analysis.forgiving import Forgiving
from picomind.analysis.suspects import Suspects
from picomind.breakers import strategy_class
from picomind.breakers.base import CANONICAL, Breaker
from picomind.breakers.from_book import FromBook
from picomind.core.codes import NO_CODE, exact_of, misplaced_of
from picomind.core.history import History
from picomind.core.notation import format_clue, format_code
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind_tools.hints.adviser import Adviser, Data, Rows
from picomind_tools.io.errors import missing_lab
from picomind_tools.stats.advice import count_all, find, who_played, why
from picomind_tools.stats.breakers import caveats, chosen_strategy, desk_breaker, parse_opening

_PROVABLE = {"optimal": None, "optimal-5": 5}


class CountedAdviser(Adviser):
    def __init__(
        self,
        rules: Rules,
        strategy: str | None,
        opening: str | None,
        seed: int | None,
        secret: str | None,
    ) -> None:
        super().__init__(rules, rules.win, secret)
        self._name = chosen_strategy(strategy, rules)
        self._proves = strategy is not None and self._name in _PROVABLE
        self._opening = parse_opening(opening, self._name, rules)
        self._seed = CANONICAL if seed is None else seed

    def clue_text(self, clue: int) -> str:
        return format_clue(clue)

    def _clue(self, guess: int, secret: int) -> int:
        return Scorer(self.rules.pegs).clue(guess, secret)

    def _clue_data(self, clue: int) -> Data:
        return {"exact": exact_of(clue), "misplaced": misplaced_of(clue)}

    def _position(self, rows: Rows) -> Data:
        history = History()
        for row in rows:
            history.add(*row)
        opening = self._opening
        if rows and issubclass(strategy_class(self._name), FromBook):
            opening = history.guesses[0]  # so that the book for that opening is used
        with contextlib.closing(desk_breaker(self.rules, self._name)) as breaker:
            breaker.new_game(self._seed, opening)
            candidates = breaker.workspace.candidates
            left = count_all(candidates, history)
            codes = sorted(candidates.codes[: candidates.size]) if candidates.complete() else []
            result = self._left(left.count, left.counted, codes)
            if left.count:
                return result | self._move(breaker, history, codes)
            return result | _with_one_wrong(breaker, history)

    def _move(self, breaker: Breaker, history: History, codes: list[int]) -> dict[str, Any]:
        guess = breaker.choose(history)
        move: dict[str, Any] = {"strategy": who_played(breaker, self._name)}
        if self._opening == NO_CODE and "no opening" in breaker.notice:
            breaker.notice = ""  # the row was not played by this strategy
        self._caveats = caveats(breaker)
        if self._proves and self.rules.win not in history.clues[: history.turns]:
            guess = self._prove(breaker, history, codes, move)
        find(breaker.workspace.candidates, history)
        reason = why(breaker.workspace.candidates, guess)
        return {"guess": format_code(guess, self.rules), "why": reason, **move}

    def _prove(
        self, breaker: Breaker, history: History, codes: list[int], move: dict[str, Any]
    ) -> int:
        assert isinstance(breaker, FromBook)
        if not importlib.util.find_spec("numba"):
            self._caveats += [str(missing_lab("a proven move off the book"))] * breaker.searching
            return breaker.guess
        from picomind_tools.books.best_move import best_move

        known = NO_CODE if breaker.searching else breaker.guess
        limit = _PROVABLE[self._name]
        self._caveats, move["strategy"] = [], self._name
        tree = None
        if limit is not None:
            tree = best_move(self.rules, codes, max(0, limit - history.turns), known)
            if tree is None and history.turns:
                tree = best_move(self.rules, codes, max(0, limit - history.turns))
            if tree is None:
                self._caveats = ["five guesses are not always enough from here; playing optimal"]
                move["strategy"] = "optimal"
        tree = tree or best_move(self.rules, codes, None, known)
        assert tree is not None
        move |= {"proven": True, "expected": tree.total / tree.size, "worst": tree.worst}
        return tree.guess

    def _more_reasons(self, result: Data) -> str:
        if "expected" in result:
            return (
                f" Proven best: expect {result['expected']:.3f} more guesses with this one,"
                f" and at most {result['worst']}."
            )
        if self._name in _PROVABLE and not self._proves and result["strategy"] == "knuth":
            return " For a proven best guess, add --strategy optimal."
        return ""


def _with_one_wrong(breaker: Breaker, history: History) -> Data:
    suspects = Suspects(breaker.workspace, History())
    suspects.begin(history)
    while not suspects.step():
        pass
    forgiver = Forgiving(breaker.workspace, History())
    carry_on = None
    if forgiver.choose(history) != NO_CODE:
        guess = format_code(forgiver.guess, breaker.rules)
        carry_on = {"remaining": forgiver.count, "counted": forgiver.counted, "guess": guess}
    return {"suspects": suspects.turns(), "carry_on": carry_on}
