"""`puzzle`: the handheld's puzzles, as text or as a sheet to print."""

import contextlib
import json
import secrets
import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from picomind.analysis.facts import rows_of
from picomind.analysis.puzzles import make_puzzle
from picomind.core.buffers import Buffers
from picomind.core.codes import exact_of, misplaced_of
from picomind.core.history import History
from picomind.core.limits import HANDHELD
from picomind.core.notation import format_code
from picomind.core.rng import MAX_SEED, mix
from picomind.core.rules import Rules
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup
from picomind.library.facts import fact_data, facts_of
from picomind.text.errors import InputError
from picomind_tools.commands.options import (
    DAILY_ALONE,
    Daily,
    Date,
    DeskRules,
    Json,
    Seed,
    chosen_day,
    with_option_groups,
)
from picomind_tools.hints.facts import colour_key, fact_lines
from picomind_tools.io.errors import printable
from picomind_tools.io.outputs import Kind, check_output, write_output

app = typer.Typer()

_A_SHEET = 6


def _identity(rules: Rules, grade: int, seed: int) -> str:
    """Its ID on the handheld, or the InputError that the handheld would give."""
    setup = Setup()
    setup.reshape(rules.pegs, rules.colours, rules.repeats)
    setup.mode, setup.grade = "puzzle", grade
    with contextlib.closing(Session(Preferences(1, False), int, str)) as session:
        session.configure(setup)
        session.start(seed)
        return session.game_id()


def _puzzle(rules: Rules, grade: int, seed: int, worked: bool) -> dict[str, Any]:
    name = _identity(rules, grade, seed)
    rows, buffers = History(), Buffers(HANDHELD)
    secret, found = make_puzzle(rules, grade, seed, rows, buffers.table, buffers.clues)
    if found != grade:
        print(f"picomind: {name} is of grade {found}, the nearest found", file=sys.stderr)
    working: dict[str, Any] = {}
    if worked:
        given = list(rows_of(rows))
        facts = facts_of(given, rules)
        working["facts"] = [fact_data(fact, rules) for fact in facts]
        working["working"] = fact_lines(facts, rules, given)
    return {
        "id": name,
        "seed": seed,
        "grade": found,
        "history": [
            {
                "guess": format_code(guess, rules),
                "exact": exact_of(clue),
                "misplaced": misplaced_of(clue),
            }
            for guess, clue in zip(rows.guesses[: rows.turns], rows.clues, strict=False)
        ],
        "secret": format_code(secret, rules),
        **working,
    }


@app.command()
@with_option_groups
def puzzle(
    given: DeskRules,
    seed: Seed = None,
    grade: Annotated[
        int | None, typer.Option(min=1, max=3, metavar="N", help="How hard it is. Default: 1.")
    ] = None,
    daily: Daily = False,
    date: Date = None,
    worked: Annotated[
        bool, typer.Option("--worked", help="Also give the answer, fact by fact.")
    ] = False,
    png: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a sheet of six to print.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Print a puzzle: a few guesses and clues that only one code fits."""
    if given.guesses is not None:
        raise InputError("a puzzle has no limit on guesses; drop --guesses")
    rules = given.rules()
    if day := chosen_day(daily, date):
        if (seed, grade) != (None, None) or str(rules) != str(Rules()):
            raise InputError(DAILY_ALONE)
        seed, grade = day.seed, day.grade
    grade = grade or 1
    seed = secrets.randbelow(MAX_SEED) if seed is None else seed
    if png and (given.symbols is not None or rules.digits):
        option = "--preset" if given.symbols is None else "--symbols"
        raise InputError(f"a sheet has the handheld's colours; drop {option}")
    if png:
        check_output(png, Kind.PNG)
    answers = png.with_stem(png.stem + "-answers") if png and worked else None
    if answers:
        check_output(answers, Kind.PNG)
    first = _puzzle(rules, grade, seed, worked)
    if day:
        first["date"] = day.date
    if png:
        from picomind_tools.hints.puzzle_sheet import answer_sheet, sheet

        more = [_puzzle(rules, grade, mix(seed, step), worked) for step in range(1, _A_SHEET)]
        write_output(png, sheet(rules, [first, *more]))
        if answers:
            write_output(answers, answer_sheet([first, *more]))
    if as_json:
        print(json.dumps(first))
    elif png:
        print(f"Wrote {printable(png)}: {_A_SHEET} puzzles, with the answers at the foot.")
        if answers:
            print(f"Wrote {printable(answers)}: the way to each answer.")
    else:
        if day:
            print(f"The puzzle of {day.date}.")
        print(f"Puzzle {first['id']}, grade {first['grade']} ({rules}). Which code fits every row?")
        if key := colour_key(rules):
            print(f"The colours are {key.strip(' ()')}.")
        for number, row in enumerate(first["history"], 1):
            label = f"Row {number}:  " * worked
            print(f"  {label}{row['guess']}  {row['exact']} exact, {row['misplaced']} misplaced")
        named = "" if given.symbols is None else " --symbols " + shlex.quote(given.symbols)
        named += " --preset lock" * rules.digits
        print(f"To try your answer: picomind console --id {first['id']}{named}")
        if worked:
            print(f"The way to {first['secret']}:", *first["working"], sep="\n  ")
