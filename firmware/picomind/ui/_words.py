"""Phrases that several screens and the console share. These allocate."""

from picomind.core.codes import peg_at
from picomind.core.notation import COLOUR_NAMES, format_clue, format_code
from picomind.core.rules import Rules
from picomind.game.game import Game

THINKING = "Thinking..."
_MARKS = ("wrong", "misplaced", "exact")


def count(number: int, noun: str) -> str:
    return "%d %s%s" % (number, noun, "" if number == 1 else "es" if noun[-1] == "s" else "s")


def peg_names(code: int, rules: Rules) -> "list[str]":
    if rules.words:
        return list(format_code(code, rules))
    names = rules.symbols.names if rules.symbols else COLOUR_NAMES
    return [names[peg_at(code, index, rules.pegs)] for index in range(rules.pegs)]


def mark_names(game: Game, row: int) -> "list[str]":
    """For each peg, if the clues are positional."""
    marker = game.marker
    guess = game.history.guesses[row]
    return [_MARKS[marker.mark(guess, peg)] for peg in range(game.rules.pegs)] if marker else []


def row_text(game: Game, row: int) -> str:
    history = game.history
    clue = " ".join(mark_names(game, row)) or format_clue(history.clues[row])
    return "%s: %s" % (format_code(history.guesses[row], game.rules), clue)


def turn_text(game: Game) -> str:
    if game.given:
        return "the code"
    limit = 0 if game.overtime else game.rules.limit
    return "%d of %d" % (game.history.turns + 1, limit) if limit else str(game.history.turns + 1)


def suspects_text(turns: "list[int]") -> str:
    if not turns:
        return "At least two clues are wrong."
    shown = [str(turn) for turn in turns[:12]]
    if len(turns) > 12:
        shown.append("later")
    rows = " or ".join([", ".join(shown[:-1]), shown[-1]]) if len(shown) > 1 else shown[0]
    return "If just one clue is wrong, it is in row %s." % rows
