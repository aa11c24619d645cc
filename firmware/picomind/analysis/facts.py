"""Facts that a person can check: a colour is, or is not, in a place or anywhere in the code.

Some rows prove a fact if no code that fits them refutes it. For one place at a time, each set of
rows gets a word with the claims that its codes refute. Allocates.

    claims = | "it is there", for each colour: 10 bits | "it is not there": 10 bits |
    table  = | for each set of rows, claims | for each code, a bit for each row that it fits |
"""

from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.core.space import Space
from picomind.native import clear, const, integers, micropython, ptr8, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from picomind.core.marks import Marker

    Rows = Sequence[tuple[int, int]]
    """Each guess with its clue; or with its marks, if the clues are positional."""

ANYWHERE = const(-1)
_PRESENT = const(10)
_COLOURS = const(1023)
_CHUNK = const(128)
# Whether the colour is present, and whether that is said of the whole code.
_STRONGEST_FIRST = ((False, True), (True, False), (True, True), (False, False))


@micropython.viper
def _note_row(table: ptr32, start: int, clues: ptr8, length: int, clue: int, bit: int) -> int:
    while length:
        length -= 1
        if clues[length] == clue:
            table[start + length] |= bit
    return 0


@micropython.viper
def _refute(table: ptr32, start: int, codes: ptr32, length: int, low: int, high: int) -> int:
    """By the pegs from bit `low` to `high`, for just the rows that each code fits."""
    while length:
        length -= 1
        colours = 0
        shift = low
        while shift < high:
            colours |= 1 << (codes[length] >> shift & 31)
            shift += 5
        rows = table[start + length]
        table[rows] |= colours | (colours ^ _COLOURS) << _PRESENT
    return 0


@micropython.viper
def _spread(table: ptr32, sets: int) -> int:
    """A code that fits some rows also fits any fewer of them."""
    bit = 1
    while bit < sets:
        rows = bit
        while rows < sets:
            table[rows ^ bit] |= table[rows]
            rows = rows + 1 | bit
        bit <<= 1
    return 0


@micropython.viper
def _fewest_rows(table: ptr32, sets: int, claim: int) -> int:
    """The smallest set that leaves the claim standing. Of equals, that with the earliest rows."""
    best = 0
    least = 32
    rows = 0
    while rows < sets:
        if table[rows] & claim == 0:
            count = 0
            rest = rows
            while rest:
                rest &= rest - 1
                count += 1
            if count < least:
                best = rows
                least = count
        rows += 1
    return best


class Fact:
    """Its `place` and its `rows` count from 0. No fewer rows prove it."""

    def __init__(self, colour: int, place: int, present: bool, rows: "list[int]") -> None:
        self.colour = colour
        self.place = place
        self.present = present
        self.rows = rows


def _difficulty(fact: Fact) -> "tuple[int, int, list[int], int, int]":
    """Of facts with as many rows, those come first that cross most off."""
    weakness = _STRONGEST_FIRST.index((fact.present, fact.place == ANYWHERE))
    return len(fact.rows), weakness, fact.rows, fact.place, fact.colour


def rows_of(history: History, marker: "Marker | None" = None) -> "Rows":
    guesses = history.guesses[: history.turns]
    return list(zip(guesses, map(marker.marks, guesses) if marker else history.clues))


def _note_fits(rules: Rules, rows: "Rows", positional: bool, table: ptr32, start: int) -> None:
    space, scorer = Space(rules), Scorer(rules.pegs)
    codes, clues = integers(_CHUNK), bytearray(_CHUNK)
    if positional:
        from picomind.core.marks import match_marks
    while length := space.read(codes):
        for row, (guess, clue) in enumerate(rows):
            if positional:
                match_marks(guess, clue, rules.pegs, codes, length, clues)
            else:
                scorer.clues(guess, codes, length, clues)
            _note_row(table, start, clues, length, 1 if positional else clue, 1 << row)
        start += length


def _note_claims(rules: Rules, place: int, table: ptr32, sets: int) -> None:
    low, high = 0, 5 * rules.pegs
    if place != ANYWHERE:
        low, high = high - 5 * place - 5, high - 5 * place
    space, codes = Space(rules), integers(_CHUNK)
    clear(table, sets)
    start = sets
    while length := space.read(codes):
        _refute(table, start, codes, length, low, high)
        start += length
    _spread(table, sets)


def find_facts(
    rules: Rules, rows: "Rows", positional: bool, most_rows: int, table: "ptr32 | None" = None
) -> "list[Fact]":
    """All that the latest `most_rows` prove, the easiest first; none if no code fits them.

    The rules have colours. A `table` has a word for each code, and 2 ** `most_rows` more.
    """
    first = max(0, len(rows) - most_rows)
    rows = rows[first:]
    sets = 1 << len(rows)
    if table is None:
        table = integers(sets + rules.size)
    clear(table, sets + rules.size)
    _note_fits(rules, rows, positional, table, sets)
    facts: list[Fact] = []
    for place in range(ANYWHERE, rules.pegs):
        _note_claims(rules, place, table, sets)
        if not table[sets - 1]:
            break
        proven = table[0] & ~table[sets - 1]  # and not by the rules alone
        for bit in range(2 * _PRESENT):
            if proven >> bit & 1:
                needed = _fewest_rows(table, sets, 1 << bit)
                numbers = [first + row for row in range(len(rows)) if needed >> row & 1]
                facts.append(Fact(bit % _PRESENT, place, bit >= _PRESENT, numbers))
    facts.sort(key=_difficulty)
    return facts


def _says_more(fact: Fact, told: "list[int]", rules: Rules) -> bool:
    """Whether it goes beyond what those facts say at a glance."""
    absent, present = 1 << fact.colour, 1 << _PRESENT + fact.colour
    places = told[: rules.pegs]
    if told[fact.place] & (present if fact.present else absent):
        return False
    placed = any(claims & present for claims in places)
    if fact.present:
        return fact.place != ANYWHERE or not placed
    if told[ANYWHERE] & absent or (placed and not rules.repeats):
        return False
    crossed_off = [claims & absent or claims >> _PRESENT for claims in places]
    return not (all(crossed_off) if fact.place == ANYWHERE else crossed_off[fact.place])


def useful(facts: "list[Fact]", told: "list[int]", rules: Rules) -> "Iterator[Fact]":
    """Those that say something new, each of which is noted in `told` as it is given.

    `told` has the claims of each place, and last those of anywhere. It may start empty.
    """
    told += [0] * (rules.pegs + 1 - len(told))
    for fact in facts:
        if _says_more(fact, told, rules):
            told[fact.place] |= 1 << (_PRESENT + fact.colour if fact.present else fact.colour)
            yield fact
