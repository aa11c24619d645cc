"""`hint`: help in a game that is played elsewhere."""

from typing import Annotated

import typer

from picomind.text.errors import InputError
from picomind_tools.commands.clue_kind import ClueKind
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
from picomind_tools.hints.adviser import MOST_NAMED, Adviser
from picomind_tools.hints.clue_reader import ClueReader, CountReader, MarkReader
from picomind_tools.hints.clue_words import STYLES

app = typer.Typer()


@app.command()
@with_option_groups
def hint(
    options: DeskRules,
    kind: ClueKind,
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
    positional = kind.positional()
    if positional and clue_style is not None:
        raise InputError("--clue-style is for clues that count; drop it, or --clues positional")

    def adviser_for(*guesses: str) -> Adviser:
        adviser: Adviser
        if positional:
            from picomind_tools.hints.marked import MarkedAdviser

            rules = read_rules(options, [*guesses, secret], rows=len(guesses))
            adviser = MarkedAdviser(kind.game(rules), strategy, opening, secret)
        else:
            from picomind_tools.hints.counted import CountedAdviser

            rules = read_rules(options, [*guesses, secret, opening], rows=len(guesses))
            adviser = CountedAdviser(rules, strategy, opening, seed, secret)
        adviser.most_named = most_named
        return adviser

    reader: ClueReader = (
        MarkReader() if positional else CountReader(clue_style, not options.given())
    )
    typed = split_rows(rows or [])
    game = TypedRows(adviser_for(*(guess for guess, _ in typed)), reader)
    game.replace(typed)
    if follow:
        from picomind_tools.commands.follow import Follower

        Follower(game, adviser_for).run(as_json)
    else:
        game.adviser.show(game.rows, as_json)
