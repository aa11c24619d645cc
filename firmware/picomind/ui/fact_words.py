"""A fact as a message, with the rows that prove it. Allocates."""

from picomind.core.codes import exact_of, peg_at
from picomind.core.rules import Rules
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.analysis.facts import Fact, Rows

_NAMED_COLOURS = const(8)  # more cannot be lit, and are known by their digits


def names_colours(rules: Rules) -> bool:
    return rules.colours <= _NAMED_COLOURS


def fact_message(fact: "Fact", rules: Rules, rows: "Rows", positional: bool = False) -> Message:
    colour: object = words.colour(fact.colour) if names_colours(rules) else fact.colour
    if rules.symbols:
        colour = rules.symbols.names[fact.colour]
    if fact.place < 0:
        name = "claim.present" if fact.present else "claim.absent"
    else:
        name = "claim.here" if fact.present else "claim.not-here"
    claim = Message(name, colour=colour, place=fact.place + 1)
    numbers = [row + 1 for row in fact.rows]
    if len(numbers) > 1:
        return Message("fact.rows", rows=numbers[:-1], last=numbers[-1], claim=claim)
    guess, clue = rows[fact.rows[0]]
    played = fact.place >= 0 and peg_at(guess, fact.place, rules.pegs) == fact.colour
    if clue == 0 and not fact.present:
        return Message("fact.no-marks", number=numbers[0], claim=claim)
    if played and not positional and not exact_of(clue):
        return Message("fact.none-exact", number=numbers[0], claim=claim)
    return Message("fact.row", number=numbers[0], claim=claim)
