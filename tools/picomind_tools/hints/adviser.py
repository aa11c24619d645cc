"""A hint for any position, as the data of `hint --json`."""

import contextlib
import importlib.util
from array import array
from typing import Any

from picomind.analysis.facts import Fact
from picomind.analysis.forgiving import Forgiving
from picomind.analysis.suspects import Suspects
from picomind.breakers.base import CANONICAL, Breaker
from picomind.breakers.from_book import FromBook
from picomind.core.codes import NO_CODE
from picomind.core.history import History
from picomind.core.notation import format_code, parse_code
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.library.facts import fact_data, facts_of
from picomind.library.positions import scorer_for
from picomind.library.strategies import join_game
from picomind.text.errors import InputError
from picomind_tools.hints.clue_forms import clue_data
from picomind_tools.io.errors import missing_lab
from picomind_tools.stats.advice import count_all, find, who_played, why
from picomind_tools.stats.breakers import caveats, chosen_strategy, desk_breaker, parse_opening

Rows = list[tuple[int, int]]
Data = dict[str, Any]

MOST_NAMED = 12
_PROVABLE = {"optimal": None, "optimal-5": 5}


class Adviser:
    def __init__(
        self,
        rules: Rules,
        strategy: str | None,
        opening: str | None,
        seed: int | None,
        secret: str | None,
    ) -> None:
        self.rules = rules
        self.secret = NO_CODE if secret is None else parse_code(secret, rules)
        self.most_named = MOST_NAMED
        """If more codes than that fit, they are only counted."""
        self.either_way = False
        """Whether the player's digits may count from 1."""
        self.caveats: list[str] = []
        self.facts: list[Fact] = []
        """Both are of the last hint."""
        self._name = chosen_strategy(strategy, rules)
        self._proves = strategy is not None and self._name in _PROVABLE
        self.could_prove = self._name in _PROVABLE and not self._proves
        self._opening = parse_opening(opening, self._name, rules)
        self._seed = CANONICAL if seed is None else seed

    def advise(self, rows: Rows) -> Data:
        self.caveats = []
        result = self._position(rows)
        if not result["remaining"] and rows[-1][1] == self.rules.win:
            code = rows[-1][0]
            if len(wrong := self._corrections(rows, code)) == 1 and self.rules.allows(code):
                guess = format_code(code, self.rules)
                result["carry_on"] = {
                    "remaining": 1,
                    "counted": True,
                    "guess": guess,
                    "wrong": wrong,
                }
        result |= self._reasoning(rows if result["remaining"] else [])
        if self.secret != NO_CODE:
            result["corrections"] = self._corrections(rows, self.secret)
        return result

    def wrong_rows(self, rows: Rows, secret: int) -> dict[int, int]:
        """By the number of each, its right clue."""
        scorer = scorer_for(self.rules)
        right = {turn: scorer.clue(guess, secret) for turn, (guess, _) in enumerate(rows, 1)}
        return {turn: clue for turn, clue in right.items() if clue != rows[turn - 1][1]}

    def _corrections(self, rows: Rows, secret: int) -> list[Data]:
        wrong = self.wrong_rows(rows, secret)
        return [{"turn": turn, **clue_data(clue, self.rules)} for turn, clue in wrong.items()]

    def _reasoning(self, rows: Rows) -> Data:
        self.facts = []
        try:
            self.facts = facts_of(rows, self.rules) if rows else []
        except InputError as error:
            return {"facts": [], "no_facts": str(error)}
        return {"facts": [fact_data(fact, self.rules) for fact in self.facts]}

    def _position(self, rows: Rows) -> Data:
        with contextlib.closing(desk_breaker(self.rules, self._name)) as breaker:
            history = join_game(breaker, rows, self._seed, self._opening)
            candidates = breaker.workspace.candidates
            left = count_all(candidates, history)
            codes = sorted(candidates.codes[: candidates.size]) if candidates.complete() else []
            named = codes if left.count <= self.most_named else []
            result = {
                "remaining": left.count,
                "counted": left.counted,
                "codes": [format_code(code, self.rules) for code in named],
                "guess": None,
                "suspects": [],
            }
            if left.count:
                return result | self._move(breaker, history, codes)
            return result | _with_one_wrong(breaker.workspace, history)

    def _move(self, breaker: Breaker, history: History, codes: list[int]) -> Data:
        guess = breaker.choose(history)
        move: Data = {"strategy": who_played(breaker, self._name)}
        if self._opening == NO_CODE and "no opening" in breaker.notice:
            breaker.notice = ""  # the row was not played by this strategy
        self.caveats = caveats(breaker)
        if self._proves and self.rules.win not in history.clues[: history.turns]:
            guess = self._prove(breaker, history, codes, move)
        find(breaker.workspace.candidates, history)
        reason = why(breaker.workspace.candidates, guess)
        return {"guess": format_code(guess, self.rules), "why": reason, **move}

    def _prove(self, breaker: Breaker, history: History, codes: list[int], move: Data) -> int:
        assert isinstance(breaker, FromBook)
        if not importlib.util.find_spec("numba"):
            self.caveats += [str(missing_lab("a proven move off the book"))] * breaker.searching
            return breaker.guess
        from picomind_tools.books.best_move import best_move

        known = NO_CODE if breaker.searching else breaker.guess
        limit = _PROVABLE[self._name]
        self.caveats, move["strategy"] = [], self._name
        tree = None
        if limit is not None:
            tree = best_move(self.rules, codes, max(0, limit - history.turns), known)
            if tree is None and history.turns:
                tree = best_move(self.rules, codes, max(0, limit - history.turns))
            if tree is None:
                self.caveats = ["five guesses are not always enough from here; playing optimal"]
                move["strategy"] = "optimal"
        tree = tree or best_move(self.rules, codes, None, known)
        assert tree is not None
        move |= {"proven": True, "expected": tree.total / tree.size, "worst": tree.worst}
        return tree.guess


def _forgiving_marks(workspace: Any, history: History) -> tuple[int, int, bool]:
    from picomind.library.marked_strategies import LookingAhead

    others, codes = workspace.new_history(), []
    for row in range(history.turns):
        others.copy_from(history, row)
        workspace.candidates.begin(others)
        codes += workspace.candidates.codes
    guess = LookingAhead(workspace).best_among(array("i", sorted(codes))) if codes else NO_CODE
    return guess, len(codes), True


def _forgiving_counts(workspace: Workspace, history: History) -> tuple[int, int, bool]:
    forgiver = Forgiving(workspace, History())
    return forgiver.choose(history), forgiver.count, forgiver.counted


def _with_one_wrong(workspace: Workspace, history: History) -> Data:
    suspects = Suspects(workspace, workspace.new_history())
    suspects.begin(history)
    while not suspects.step():
        pass
    forgiving = _forgiving_marks if workspace.rules.positional else _forgiving_counts
    guess, count, counted = forgiving(workspace, history)
    carry_on = None
    if guess != NO_CODE:
        shown = format_code(guess, workspace.rules)
        carry_on = {"remaining": count, "counted": counted, "guess": shown}
    return {"suspects": suspects.turns(), "carry_on": carry_on}
