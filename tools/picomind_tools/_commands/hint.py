"""`hint`: help in a game that is played elsewhere."""

from typing import Annotated

import typer

from picomind.core.history import History
from picomind.core.notation import parse_code
from picomind_tools._commands.options import (
    DeskRules,
    Json,
    Opening,
    Seed,
    Strategy,
    with_option_groups,
)
from picomind_tools._commands.reading import read_clues, read_rules, split_rows
from picomind_tools._desk.adviser import Adviser

app = typer.Typer()


@app.command()
@with_option_groups
def hint(
    options: DeskRules,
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
    follow: Annotated[
        bool, typer.Option("--follow", help="Go on row by row, as you type each clue.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Suggest a guess for a game played elsewhere, or find the clue that is wrong."""

    def adviser_for(*guesses: str) -> Adviser:
        rules = read_rules(options, [*guesses, secret, opening], rows=len(guesses))
        return Adviser(rules, strategy, opening, seed, secret)

    typed = split_rows(rows or [])
    adviser = adviser_for(*(guess for guess, _ in typed))
    history = History()
    clues = read_clues([clue for _, clue in typed], adviser.rules)
    for (guess, _), clue in zip(typed, clues, strict=True):
        history.add(parse_code(guess, adviser.rules), clue)
    if follow:
        from picomind_tools._commands.follow import Follower

        Follower(adviser, history, adviser_for).run(as_json)
    else:
        adviser.show(history, as_json)
