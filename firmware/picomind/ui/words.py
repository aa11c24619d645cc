"""Messages that several screens and the console share. These allocate."""

from picomind.core.codes import exact_of, misplaced_of, peg_at
from picomind.core.rules import Rules
from picomind.core.spelling import COLOUR_NAMES, format_code
from picomind.game.game import Game
from picomind.native import const
from picomind.text.catalogue import Catalogue
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message, term

WORKING = "thinking"
MOST_ROWS_NAMED = const(12)
_MARKS = ("wrong", "misplaced", "exact")


class Code:
    """A code as an argument. The catalogue writes `{code}` as it is typed, or `{code:names}`."""

    def __init__(self, code: int, rules: Rules, cursor: int = -1) -> None:
        self.code = code
        self.rules = rules
        self.cursor = cursor

    def typed(self) -> str:
        return format_code(self.code, self.rules)

    def spell(self, catalogue: Catalogue, style: str) -> str:
        rules = self.rules
        unnamed = (rules.words or rules.digits) and not rules.symbols
        if not style or (unnamed and self.cursor < 0):
            return self.typed()
        pegs = [peg_at(self.code, place, rules.pegs) for place in range(rules.pegs)]
        if unnamed:
            names = list(self.typed())
        elif rules.symbols:
            names = [rules.symbols.names[peg] for peg in pegs]
        else:
            names = [catalogue.text(colour(peg)) for peg in pegs]
        if self.cursor >= 0:
            names[self.cursor] = "[%s]" % names[self.cursor]
        return " ".join(names)


class Row(Message):
    """A guess and its clue. It has `marks`, one for each peg, if the clues are positional."""

    def __init__(self, guess: Code, clue: int, marks: "list[str]") -> None:
        told = [term("mark", mark) for mark in marks] or clue_message(clue)
        super().__init__("row", guess=guess, clue=told)
        self.guess = guess
        self.clue = clue
        self.marks = marks


def mark_names(marks: int, pegs: int) -> "list[str]":
    """From a number in base 3, first peg highest."""
    return [_MARKS[marks // 3 ** (pegs - 1 - place) % 3] for place in range(pegs)]


def row_of(game: Game, row: int) -> Row:
    guess = game.history.guesses[row]
    marks = mark_names(game.marker.marks(guess), game.rules.pegs) if game.marker else []
    return Row(Code(guess, game.rules), game.history.clues[row], marks)


def colour(number: int) -> Message:
    return term("colour", COLOUR_NAMES[number])


def clue_message(clue: int) -> Message:
    return Message("clue", exact=exact_of(clue), misplaced=misplaced_of(clue))


def rules_message(rules: Rules) -> Message:
    if rules.dictionary:
        return Message("rules.words", count=rules.size, pegs=rules.pegs)
    name = "rules.letters" if rules.words else "rules.digits" if rules.digits else "rules.colours"
    shape = Message(name, pegs=rules.pegs, colours=rules.colours)
    return shape if rules.repeats else Message("rules.no-repeats", rules=shape)


def turn_of(game: Game) -> "Message | int":
    if game.given:
        return Message("turn.puzzle")
    turn = game.history.turns + 1
    limit = 0 if game.overtime else game.rules.limit
    return Message("turn.of", turn=turn, limit=limit) if limit else turn


def suspects_message(turns: "list[int]") -> Message:
    if not turns:
        return Message("suspects.none")
    if len(turns) > MOST_ROWS_NAMED:
        return Message("suspects.many", rows=turns[:MOST_ROWS_NAMED])
    name = "suspects.some" if len(turns) > 1 else "suspects.one"
    return Message(name, rows=turns[:-1], last=turns[-1])


def sorry(error: InputError) -> Message:
    return Message("sorry", reason=reason_of(error))
