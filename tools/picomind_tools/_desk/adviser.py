"""A hint for any position, as data and in words."""

import contextlib
import importlib.util
import json
import sys
from typing import Any

from picomind.breakers import strategy_class
from picomind.breakers._forgiving import Forgiving
from picomind.breakers._from_book import FromBook
from picomind.breakers.base import CANONICAL, Breaker
from picomind.core._catalogue import english
from picomind.core.codes import NO_CODE, exact_of, misplaced_of
from picomind.core.errors import InputError
from picomind.core.history import History
from picomind.core.notation import COLOUR_NAMES, format_clue, format_code, parse_code
from picomind.core.rules import Rules
from picomind.game._desk_facts import fact_data, facts_of
from picomind.game.suspects import Suspects
from picomind.ui._words import suspects_message
from picomind_tools._desk.facts import colour_key, fact_lines
from picomind_tools._io.errors import missing_lab
from picomind_tools._io.progress import working
from picomind_tools._lab.advice import count_all, find, who_played, why
from picomind_tools._lab.desk import caveats, chosen_strategy, desk_breaker, parse_opening

_MOST_NAMED = 12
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
        self._name = chosen_strategy(strategy, rules)
        self._proves = strategy is not None and self._name in _PROVABLE
        self._opening = parse_opening(opening, self._name, rules)
        self._seed = CANONICAL if seed is None else seed
        self.secret = NO_CODE if secret is None else parse_code(secret, rules)
        self._caveats: list[str] = []
        """Of the last hint."""
        self._facts: list[str] = []
        self._told: set[str] = set()
        """The lines that have been printed, which `--follow` does not repeat."""
        self.carries_on = False
        """Whether the last hint took one clue to be wrong."""

    def show(self, history: History, as_json: bool, following: bool = False) -> str | None:
        """Print the hint, and return its guess."""
        with working("Thinking"):
            result = self._advise(history)
        for line in self._caveats:
            print(line, file=sys.stderr)
        lines = [json.dumps(result)] if as_json else self._lines(result, history, following)
        print(*lines, sep="\n", flush=True)
        self.carries_on = bool(result.get("carry_on")) and not result.get("corrections")
        guess: str | None = (result["carry_on"] if self.carries_on else result)["guess"]
        return guess

    def _advise(self, history: History) -> dict[str, Any]:
        rules = self.rules
        opening = self._opening
        if history.turns and issubclass(strategy_class(self._name), FromBook):
            opening = history.guesses[0]  # so that the book for that opening is used
        with contextlib.closing(desk_breaker(rules, self._name)) as breaker:
            breaker.new_game(self._seed, opening)
            candidates = breaker.workspace.candidates
            left = count_all(candidates, history)
            codes = sorted(candidates.codes[: candidates.size]) if candidates.complete() else []
            named = codes if left.count <= _MOST_NAMED else []
            result: dict[str, Any] = {
                "remaining": left.count,
                "counted": left.counted,
                "codes": [format_code(code, rules) for code in named],
                "guess": None,
                "suspects": [] if left.count else _suspects(breaker, history),
            }
            self._caveats = []
            if left.count:
                result |= self._move(breaker, history, codes)
            else:
                result["carry_on"] = _carry_on(breaker, history)
        result |= self._reason(history if left.count else History())
        if self.secret != NO_CODE:
            result["corrections"] = _corrections(breaker, history, self.secret)
        return result

    def _reason(self, history: History) -> dict[str, Any]:
        self._facts = []
        if not history.turns:
            return {"facts": []}
        try:
            facts = facts_of(history, self.rules)
        except InputError as error:
            return {"facts": [], "no_facts": str(error)}
        self._facts = fact_lines(facts, self.rules, history)
        return {"facts": [fact_data(fact, self.rules) for fact in facts]}

    def _fact_lines(self, result: dict[str, Any]) -> list[str]:
        if "no_facts" in result:
            lines = [result["no_facts"].capitalize() + "."]
        else:
            lines = ["  " + line for line in self._facts]
        new = [line for line in lines if line not in self._told]
        self._told = set(lines)
        return [f"Facts{colour_key(self.rules)}:", *new] if new and self._facts else new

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
        from picomind_tools._book.best_move import best_move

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

    def _lines(self, result: dict[str, Any], history: History, following: bool) -> list[str]:
        rules = self.rules
        if not result["remaining"]:
            lines = ["No code fits. " + english(suspects_message(result["suspects"]))]
            if "corrections" not in result and "wrong" not in (result["carry_on"] or {}):
                how = "Type fix ROW CLUE; or secret CODE" if following else "Add --secret CODE"
                lines.append(how + " to see exactly which clues were wrong.")
            if result["carry_on"] and not result.get("corrections"):
                lines += self._carrying_on(result["carry_on"])
        else:
            fit = "1 code fits" if result["remaining"] == 1 else f"{result['remaining']} codes fit"
            gap = ", " if " " in result["guess"] else " "
            named = ": " + gap.join(result["codes"]) if result["codes"] else ""
            lines = [f"{'' if result['counted'] else 'At least '}{fit}{named}."]
            solved = rules.win in history.clues[: history.turns]
            lines += ["That is solved."] if solved else self._move_lines(result)
            lines += [] if solved else self._fact_lines(result)
        for fault in result.get("corrections") or (result.get("carry_on") or {}).get("wrong", []):
            row = fault["turn"] - 1
            lines.append(
                f"Row {row + 1}, {format_code(history.guesses[row], rules)}: "
                f"{format_clue(history.clues[row])}, should be "
                f"{fault['exact']} exact, {fault['misplaced']} misplaced."
            )
        return lines + ["Every clue is right for that secret."] * (result.get("corrections") == [])

    def _carrying_on(self, carry_on: dict[str, Any]) -> list[str]:
        if "wrong" in carry_on:
            return [f"If {carry_on['guess']} is the code, that is solved."]
        count = carry_on["remaining"]
        fit = "1 code fits" if count == 1 else f"{count} codes fit"
        least = "" if carry_on["counted"] else "At least "
        return [f"{least}{fit} all but one clue.", self._guess_line(carry_on["guess"])]

    def _guess_line(self, guess: str) -> str:
        if self.rules.words or self.rules.symbols:
            return f"Guess {guess}"
        return f"Guess {guess} ({' '.join(COLOUR_NAMES[int(peg)] for peg in guess)})"

    def _move_lines(self, result: dict[str, Any]) -> list[str]:
        reason = f"By {result['strategy']}: {result['why']}."
        if "expected" in result:
            reason += (
                f" Proven best: expect {result['expected']:.3f} more guesses with this one,"
                f" and at most {result['worst']}."
            )
        elif self._name in _PROVABLE and not self._proves and result["strategy"] == "knuth":
            reason += " For a proven best guess, add --strategy optimal."
        return [self._guess_line(result["guess"]), reason]


def _suspects(breaker: Breaker, history: History) -> list[int]:
    suspects = Suspects(breaker.workspace, History())
    suspects.begin(history)
    while not suspects.step():
        pass
    return suspects.turns()


def _carry_on(breaker: Breaker, history: History) -> dict[str, Any] | None:
    """As the handheld goes on after one wrong clue. Once it has won, `wrong` names that clue."""
    rules, last = breaker.rules, history.turns - 1
    if history.clues[last] == rules.win:
        wrong = _corrections(breaker, history, history.guesses[last])
        if len(wrong) == 1:
            code = format_code(history.guesses[last], rules)
            return {"remaining": 1, "counted": True, "guess": code, "wrong": wrong}
    forgiver = Forgiving(breaker.workspace, History())
    if forgiver.choose(history) == NO_CODE:
        return None
    guess = format_code(forgiver.guess, rules)
    return {"remaining": forgiver.count, "counted": forgiver.counted, "guess": guess}


def _corrections(breaker: Breaker, history: History, secret: int) -> list[dict[str, int]]:
    scorer = breaker.workspace.scorer
    clues = [scorer.clue(guess, secret) for guess in history.guesses[: history.turns]]
    return [
        {"turn": row + 1, "exact": exact_of(clue), "misplaced": misplaced_of(clue)}
        for row, clue in enumerate(clues)
        if clue != history.clues[row]
    ]
