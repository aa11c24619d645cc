"""A hint in words."""

import json
import sys

from picomind.core.codes import NO_CODE
from picomind.core.notation import format_code
from picomind.core.spelling import COLOUR_NAMES
from picomind.text.catalogue import english
from picomind.ui.fact_words import names_colours
from picomind.ui.words import suspects_message
from picomind_tools.hints.adviser import Adviser, Data, Rows
from picomind_tools.hints.clue_forms import clue_text
from picomind_tools.hints.facts import colour_key, fact_lines
from picomind_tools.io.errors import printable
from picomind_tools.io.progress import working


def _fit(count: int, counted: bool) -> str:
    return ("" if counted else "At least ") + (
        "1 code fits" if count == 1 else f"{count} codes fit"
    )


class Report:
    def __init__(self, adviser: Adviser, following: bool = False) -> None:
        self.adviser = adviser
        self._following = following
        self.carries_on = False
        """Whether the last hint took one clue to be wrong."""
        self._told: set[str] = set()
        """The facts that have been printed, which `--follow` does not repeat."""

    def show(self, rows: Rows, as_json: bool) -> str | None:
        """Print the hint, and return its guess."""
        with working("Thinking"):
            result = self.adviser.advise(rows)
        for line in self.adviser.caveats:
            print(printable(line), file=sys.stderr)
        self.carries_on = bool(result.get("carry_on")) and not result.get("corrections")
        lines = [json.dumps(result)] if as_json else self._lines(result, rows)
        print(*lines, sep="\n", flush=True)
        guess: str | None = (result["carry_on"] if self.carries_on else result)["guess"]
        return guess

    def _lines(self, result: Data, rows: Rows) -> list[str]:
        rules, secret = self.adviser.rules, self.adviser.secret
        if result["remaining"]:
            lines = self._while_some_fit(result, rows)
        else:
            lines = self._when_none_fits(result)
            if self.carries_on and "wrong" in result["carry_on"]:
                secret = rows[-1][0]
        wrong = {} if secret == NO_CODE else self.adviser.wrong_rows(rows, secret)
        for number, right in wrong.items():
            guess, clue = rows[number - 1]
            row = f"{format_code(guess, rules)}: {clue_text(clue, rules)}"
            lines.append(f"Row {number}, {row}, should be {clue_text(right, rules)}.")
        return lines + ["Every clue is right for that secret."] * (result.get("corrections") == [])

    def _while_some_fit(self, result: Data, rows: Rows) -> list[str]:
        gap = ", " if " " in result["guess"] else " "
        named = ": " + gap.join(result["codes"]) if result["codes"] else ""
        left = f"{_fit(result['remaining'], result['counted'])}{named}."
        if any(clue == self.adviser.rules.win for _, clue in rows):
            return [left, "That is solved."]
        reason = f"By {printable(result['strategy'])}: {result['why']}.{self._proof(result)}"
        return [left, self._guess_line(result["guess"]), reason, *self._new_facts(result, rows)]

    def _proof(self, result: Data) -> str:
        if "expected" in result:
            return (
                f" Proven best: expect {result['expected']:.3f} more guesses with this one,"
                f" and at most {result['worst']}."
            )
        if self.adviser.could_prove and result["strategy"] == "knuth":
            return " For a proven best guess, add --strategy optimal."
        return ""

    def _when_none_fits(self, result: Data) -> list[str]:
        lines = ["No code fits. " + english(suspects_message(result["suspects"]))]
        carry_on = result["carry_on"] if self.carries_on else {}
        if "wrong" in carry_on:
            return [*lines, f"If {carry_on['guess']} is the code, that is solved."]
        if "corrections" not in result:
            how = "Type fix ROW CLUE; or secret CODE" if self._following else "Add --secret CODE"
            lines.append(how + " to see exactly which clues were wrong.")
        if carry_on:
            lines.append(f"{_fit(carry_on['remaining'], carry_on['counted'])} all but one clue.")
            lines.append(self._guess_line(carry_on["guess"]))
        return lines

    def _guess_line(self, guess: str) -> str:
        rules = self.adviser.rules
        if self.adviser.either_way and "0" in guess:
            return f"Guess {guess}, or {guess.replace('0', str(rules.colours))} if you count from 1"
        if rules.symbols or self.adviser.either_way or not names_colours(rules):
            return f"Guess {guess}"
        return f"Guess {guess} ({' '.join(COLOUR_NAMES[int(peg)] for peg in guess)})"

    def _new_facts(self, result: Data, rows: Rows) -> list[str]:
        rules, facts = self.adviser.rules, self.adviser.facts
        if "no_facts" in result and not rules.words:
            lines = [result["no_facts"].capitalize() + "."]
        else:
            lines = ["  " + line for line in fact_lines(facts, rules, rows)]
        new = [line for line in lines if line not in self._told]
        self._told = set(lines)
        return [f"Facts{colour_key(rules)}:", *new] if new and facts else new
