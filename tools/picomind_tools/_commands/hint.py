"""`hint`: help in a game that is played elsewhere."""

import json
import re
from typing import Annotated, Any

import typer

from picomind.breakers import default_strategy, strategy_name
from picomind.breakers.base import CANONICAL
from picomind.core._native import integers
from picomind.core.candidates import Candidates
from picomind.core.codes import NO_CODE, exact_of, misplaced_of
from picomind.core.errors import InputError
from picomind.core.history import History
from picomind.core.limits import DESKTOP
from picomind.core.notation import (
    COLOUR_NAMES,
    format_clue,
    format_code,
    parse_clue,
    parse_code,
    quoted,
)
from picomind.core.rng import Rng
from picomind.core.rules import MAX_TURNS, Rules
from picomind.core.workspace import Workspace
from picomind.game.suspects import Suspects
from picomind.ui._words import count, suspects_text
from picomind_tools._commands.desk import rules_for
from picomind_tools._commands.options import (
    Json,
    Opening,
    RuleOptions,
    Seed,
    Strategy,
    with_option_groups,
)

app = typer.Typer()

_ROW = re.compile(r"\s*([^=:]+?)\s*[=:]\s*\(?\s*(\d+\s*[,/ ]\s*\d+|\d\d)\s*\)?(?:[\s,;]+|$)")
_MOST_NAMED = 12


def _parse_rows(words: list[str], rules: Rules) -> History:
    """The shell splits `0011 = 1, 2` wherever it likes, so the words are joined first."""
    text = " ".join(" ".join(words).split())
    history = History()
    position = 0
    while position < len(text):
        row = _ROW.match(text, position)
        if row is None:
            raise InputError(f"{quoted(text[position:])} is not GUESS=E,M, such as 0011=1,2")
        if history.turns == MAX_TURNS:
            raise InputError(f"that is over the limit of {MAX_TURNS} rows; leave some out")
        try:
            history.add(parse_code(row[1], rules), parse_clue(row[2], rules))
        except InputError as error:
            raise InputError(f"row {history.turns + 1}: {error}") from None
        position = row.end()
    return history


def _remaining(candidates: Candidates, history: History) -> tuple[int, bool]:
    """How many codes fit, and whether that is the true number rather than a lower bound."""
    from picomind.core._listed_candidates import ListedCandidates
    from picomind_tools._lab import accelerate

    rules = candidates.rules
    if candidates.counted or not history.turns:
        return candidates.count if history.turns else rules.size, True
    if not accelerate() and rules.words:
        return candidates.count, False
    # The handheld would not go through so many codes, but a desktop can.
    counter = ListedCandidates(rules, integers(1), bytearray(DESKTOP.chunk), Rng(), DESKTOP)
    counter.begin(history)
    while not counter.step():
        pass
    return counter.count, True


def _suspects(workspace: Workspace, history: History) -> list[int]:
    suspects = Suspects(workspace, History())
    suspects.begin(history)
    while not suspects.step():
        pass
    return suspects.turns()


def _corrections(workspace: Workspace, history: History, secret: int) -> list[dict[str, int]]:
    clues = [workspace.scorer.clue(guess, secret) for guess in history.guesses[: history.turns]]
    return [
        {"turn": row + 1, "exact": exact_of(clue), "misplaced": misplaced_of(clue)}
        for row, clue in enumerate(clues)
        if clue != history.clues[row]
    ]


def _print_advice(result: dict[str, Any], history: History, rules: Rules) -> None:
    if not result["remaining"]:
        print("No code fits.", suspects_text(result["suspects"]))
        if "corrections" not in result:
            print("Add --secret CODE to see exactly which clues were wrong.")
    else:
        fit = count(result["remaining"], "code") + (" fits" if result["remaining"] == 1 else " fit")
        named = ": " + " ".join(result["codes"]) if result["codes"] else ""
        print(f"{'' if result['counted'] else 'At least '}{fit}{named}.")
        guess = result["guess"]
        if not rules.words:
            guess += f" ({' '.join(COLOUR_NAMES[int(peg)] for peg in guess)})"
        print("That is solved." if rules.win in history.clues else f"Guess {guess}")
    for fault in result.get("corrections", []):
        row = fault["turn"] - 1
        print(
            f"Row {row + 1}, {format_code(history.guesses[row], rules)}: "
            f"{format_clue(history.clues[row])}, should be "
            f"{fault['exact']} exact, {fault['misplaced']} misplaced."
        )
    if result.get("corrections") == []:
        print("Every clue is right for that secret.")


@app.command()
@with_option_groups
def hint(
    options: RuleOptions,
    rows: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GUESS=E,M]...", help="Each guess so far, with its clue."),
    ] = None,
    strategy: Strategy = None,
    opening: Opening = None,
    seed: Seed = None,
    secret: Annotated[
        str | None, typer.Option(metavar="CODE", help="Check the clues against this code.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Suggest a guess for a game played elsewhere, or find the clue that is wrong."""
    from picomind_tools._lab import desk_breaker, report_caveats
    from picomind_tools._lab.desk import parse_opening

    first = _ROW.match(" ".join(rows or []))
    rules = rules_for(options, first[1]) if first else options.rules()
    history = _parse_rows(rows or [], rules)
    held = NO_CODE if secret is None else parse_code(secret, rules)
    name = default_strategy(rules) if strategy is None else strategy_name(strategy)
    breaker = desk_breaker(rules, name)
    breaker.new_game(CANONICAL if seed is None else seed, parse_opening(opening, name, rules))
    workspace = breaker.workspace
    candidates = workspace.candidates
    candidates.begin(history)
    while not candidates.step():
        pass
    known, counted = _remaining(candidates, history)
    few = candidates.complete() and known <= _MOST_NAMED
    result: dict[str, Any] = {
        "remaining": known,
        "counted": counted,
        "codes": [format_code(code, rules) for code in sorted(candidates.codes[: known * few])],
    }
    result["guess"] = format_code(breaker.choose(history), rules) if known else None
    result["suspects"] = [] if known else _suspects(workspace, history)
    if held != NO_CODE:
        result["corrections"] = _corrections(workspace, history, held)
    report_caveats(breaker)
    if as_json:
        print(json.dumps(result))
    else:
        _print_advice(result, history, rules)
