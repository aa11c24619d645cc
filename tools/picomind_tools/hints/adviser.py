"""A hint for any position, as data and in words. Each kind of clue extends this adviser."""

import json
import sys
from typing import Any

from picomind.core.codes import NO_CODE
from picomind.core.notation import format_code, parse_code
from picomind.core.rules import Rules
from picomind.core.spelling import COLOUR_NAMES
from picomind.library.facts import fact_data, facts_of
from picomind.text.catalogue import english
from picomind.text.errors import InputError
from picomind.ui.fact_words import names_colours
from picomind.ui.words import suspects_message
from picomind_tools.hints.facts import colour_key, fact_lines
from picomind_tools.io.progress import working

Rows = list[tuple[int, int]]
Data = dict[str, Any]

MOST_NAMED = 12


def _fit(count: int, counted: bool) -> str:
    return ("" if counted else "At least ") + (
        "1 code fits" if count == 1 else f"{count} codes fit"
    )


class Adviser:
    positional = False

    def __init__(self, rules: Rules, win: int, secret: str | None) -> None:
        self.rules = rules
        self.win = win
        self.secret = NO_CODE if secret is None else parse_code(secret, rules)
        self.most_named = MOST_NAMED
        """If more codes than that fit, they are only counted."""
        self.carries_on = False
        """Whether the last hint took one clue to be wrong."""
        self._caveats: list[str] = []
        """Of the last hint."""
        self._facts: list[str] = []
        self._told: set[str] = set()
        """The facts that have been printed, which `--follow` does not repeat."""

    # What each kind of clue defines

    def allows(self, guess: int) -> bool:
        return self.rules.allows(guess)

    def clue_text(self, clue: int) -> str:
        raise NotImplementedError

    def _clue(self, guess: int, secret: int) -> int:
        raise NotImplementedError

    def _clue_data(self, clue: int) -> Data:
        raise NotImplementedError

    def _position(self, rows: Rows) -> Data:
        """`_left`, with a `guess` if some code fits; and otherwise `suspects` and `carry_on`."""
        raise NotImplementedError

    def _more_reasons(self, result: Data) -> str:
        return ""

    # As data

    def _left(self, count: int, counted: bool, codes: list[int]) -> Data:
        named = (
            [format_code(code, self.rules) for code in codes] if count <= self.most_named else []
        )
        return {
            "remaining": count,
            "counted": counted,
            "codes": named,
            "guess": None,
            "suspects": [],
        }

    def advise(self, rows: Rows) -> Data:
        self._caveats = []
        result = self._position(rows)
        if not result["remaining"] and rows[-1][1] == self.win:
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

    def _corrections(self, rows: Rows, secret: int) -> list[Data]:
        return [
            {"turn": turn, **self._clue_data(right)}
            for turn, (guess, clue) in enumerate(rows, 1)
            if (right := self._clue(guess, secret)) != clue
        ]

    def _reasoning(self, rows: Rows) -> Data:
        self._facts = []
        if not rows:
            return {"facts": []}
        try:
            facts = facts_of(rows, self.rules, self.positional)
        except InputError as error:
            return {"facts": [], "no_facts": str(error)}
        self._facts = fact_lines(facts, self.rules, rows, self.positional)
        return {"facts": [fact_data(fact, self.rules) for fact in facts]}

    # In words

    def show(self, rows: Rows, as_json: bool, following: bool = False) -> str | None:
        """Print the hint, and return its guess."""
        with working("Thinking"):
            result = self.advise(rows)
        for line in self._caveats:
            print(line, file=sys.stderr)
        self.carries_on = bool(result.get("carry_on")) and not result.get("corrections")
        lines = [json.dumps(result)] if as_json else self._lines(result, rows, following)
        print(*lines, sep="\n", flush=True)
        guess: str | None = (result["carry_on"] if self.carries_on else result)["guess"]
        return guess

    def _lines(self, result: Data, rows: Rows, following: bool) -> list[str]:
        secret = self.secret
        if result["remaining"]:
            lines = self._while_some_fit(result, any(clue == self.win for _, clue in rows))
        else:
            lines = self._when_none_fits(result, following)
            if self.carries_on and "wrong" in result["carry_on"]:
                secret = rows[-1][0]
        for number, (guess, clue) in enumerate([] if secret == NO_CODE else rows, 1):
            if (right := self._clue(guess, secret)) != clue:
                row = f"{format_code(guess, self.rules)}: {self.clue_text(clue)}"
                lines.append(f"Row {number}, {row}, should be {self.clue_text(right)}.")
        return lines + ["Every clue is right for that secret."] * (result.get("corrections") == [])

    def _while_some_fit(self, result: Data, solved: bool) -> list[str]:
        gap = ", " if " " in result["guess"] else " "
        named = ": " + gap.join(result["codes"]) if result["codes"] else ""
        left = f"{_fit(result['remaining'], result['counted'])}{named}."
        if solved:
            return [left, "That is solved."]
        reason = f"By {result['strategy']}: {result['why']}.{self._more_reasons(result)}"
        return [left, self._guess_line(result["guess"]), reason, *self._new_facts(result)]

    def _when_none_fits(self, result: Data, following: bool) -> list[str]:
        lines = ["No code fits. " + english(suspects_message(result["suspects"]))]
        carry_on = result["carry_on"] if self.carries_on else {}
        if "wrong" in carry_on:
            return [*lines, f"If {carry_on['guess']} is the code, that is solved."]
        if "corrections" not in result:
            how = "Type fix ROW CLUE; or secret CODE" if following else "Add --secret CODE"
            lines.append(how + " to see exactly which clues were wrong.")
        if carry_on:
            lines.append(f"{_fit(carry_on['remaining'], carry_on['counted'])} all but one clue.")
            lines.append(self._guess_line(carry_on["guess"]))
        return lines

    def _guess_line(self, guess: str) -> str:
        if self.rules.symbols or not names_colours(self.rules):
            return f"Guess {guess}"
        return f"Guess {guess} ({' '.join(COLOUR_NAMES[int(peg)] for peg in guess)})"

    def _new_facts(self, result: Data) -> list[str]:
        if "no_facts" in result and not self.rules.words:
            lines = [result["no_facts"].capitalize() + "."]
        else:
            lines = ["  " + line for line in self._facts]
        new = [line for line in lines if line not in self._told]
        self._told = set(lines)
        return [f"Facts{colour_key(self.rules)}:", *new] if new and self._facts else new
