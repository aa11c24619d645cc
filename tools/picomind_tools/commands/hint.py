"""`hint`: help in a game that is played elsewhere."""

from typing import Annotated

import typer

from picomind.text.clue_words import STYLES
from picomind_tools.commands.options import (
    DeskRules,
    Json,
    Opening,
    Seed,
    Strategy,
    with_option_groups,
)
from picomind_tools.commands.reading import read_rules, split_rows
from picomind_tools.commands.typed_rows import TypedRows
from picomind_tools.commands.variant import Variant
from picomind_tools.hints.adviser import MOST_NAMED, Adviser
from picomind_tools.hints.report import Report

app = typer.Typer()


@app.command()
@with_option_groups
def hint(
    options: DeskRules,
    variant: Variant,
    rows: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GUESS=CLUE]...", help="Each guess so far, with its clue."),
    ] = None,
    strategy: Strategy = None,
    opening: Opening = None,
    seed: Seed = None,
    secret: Annotated[
        str | None, typer.Option(metavar="CODE", help="Check the clues against this code.")
    ] = None,
    clue_style: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"Exact, then misplaced: {', '.join(STYLES)}."),
    ] = None,
    most_named: Annotated[
        int,
        typer.Option(
            "--list", metavar="N", min=0, max=1000, help="List the codes if at most N fit."
        ),
    ] = MOST_NAMED,
    follow: Annotated[
        bool, typer.Option("--follow", help="Go on row by row, as you type each clue.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Suggest the next guess in Mastermind, Bulls and Cows or Wordle, or find a wrong clue."""
    variant.positional()  # a fault in those options is named first

    def adviser_for(*guesses: str) -> Adviser:
        rules = read_rules(options, [*guesses, secret, opening], rows=len(guesses), elsewhere=True)
        adviser = Adviser(variant.applied(rules, options, True), strategy, opening, seed, secret)
        adviser.most_named = most_named
        return adviser

    game = TypedRows(adviser_for, clue_style, options.given())
    game.begin(split_rows(rows or []))
    if follow:
        from picomind_tools.commands.follow import Follower

        Follower(game).run(as_json)
    else:
        Report(game.adviser).show(game.rows, as_json)
