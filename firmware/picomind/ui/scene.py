"""What is to be seen, whatever it is shown on. Screens draw it, and outputs lay it out.

cell = | effect: 3 bits | ink: 5 bits |        Inks below 26 are pegs.
row  = | first field: 8 cells | second field: 8 cells |
"""

from picomind.native import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

YELLOW = const(3)
MAGENTA = const(4)
CYAN = const(5)
ORANGE = const(7)
PINK = const(8)
OFF = const(26)
EXACT = const(27)
MISPLACED = const(28)
WAITING = const(29)
GOOD = const(30)
BAD = const(31)
INK_MASK = const(31)
# Two more, which no cell can hold, for a colour screen.
GREY = const(32)
SLATE = const(33)

STEADY = const(0)
DIM = const(1 << 5)
FAINT = const(2 << 5)
CURSOR = const(3 << 5)
BLINK = const(4 << 5)
PULSE = const(5 << 5)
WAVE = const(6 << 5)  # runs from left to right

UNSCORED = const(OFF | FAINT)  # a place that a clue leaves empty
NO_MARK = const(WAITING | FAINT)  # the same, where the place has a meaning and must be seen

FIELD = const(8)
ROW = const(16)

# The kinds of scene, by what the two fields of a row hold.
GAME = const(0)  # pegs; a clue or a bar
LIST = const(1)  # marks that name an entry; a cell, and how many of it make the entry's value
SCORE = const(2)  # the points of one side; those of the other
PATTERN = const(3)  # cells to repeat over the first `length` lights
SIGN = const(4)  # one line of cells, which stands in for a banner where that cannot be shown
LINES = const(5)  # the first three fields, one above the other; if two fit, those from `focus`

# Where there is no room for both fields: which comes first, and whether it stays.
PEGS = const(0)
CLUES = const(1)
STAYS = const(2)

# What an output with room for one row alone should make up for.
REPEATS_LAST = const(1)  # the row has the pegs of the one before, so that one's clue still applies
LOOKS_BACK = const(2)  # the row is an earlier one
DIFFERS = const(3)  # the row has other pegs than the one before, whose clue should fade
UNRELATED = const(4)  # the clue of the row before should not be seen with it

# What the player is asked for, so that keys that light up can show their meaning.
NO_ENTRY = const(0)
A_CODE = const(1)
A_CLUE = const(2)
A_CHOICE = const(3)
# More that a screen may set as it draws. Only a keypad shows them, on its lower keys.
KEEP_OR_LEAVE = const(4)
THE_COLOURS = const(5)
THE_CHOICES = const(6)  # the second field has those after the first eight


@micropython.viper
def fill(cells: ptr8, first: int, length: int, cell: int) -> int:
    while length > 0:
        length -= 1
        cells[first + length] = cell
    return 0


@micropython.viper
def _draw_code(cells: ptr8, first: int, code: int, pegs: int, effect: int) -> int:
    while pegs:
        pegs -= 1
        cells[first + pegs] = code & 31 | effect
        code >>= 5
    return 0


@micropython.viper
def _draw_clue(cells: ptr8, first: int, clue: int, pegs: int, effect: int, rest: int) -> int:
    """Exact pegs first, so that the order tells nothing; then `rest`."""
    exact = clue >> 3
    common = exact + (clue & 7)
    while pegs:
        pegs -= 1
        if pegs < exact:
            cells[first + pegs] = EXACT | effect
        elif pegs < common:
            cells[first + pegs] = MISPLACED | effect
        else:
            cells[first + pegs] = rest
    return 0


def _any_number(pegs: int) -> int:
    return 255


class Scene:
    """Rows are drawn by their number. It keeps `room` of them from `first`, and ignores others."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.cells = bytearray((room + 1) * ROW)  # the spare row takes what is out of sight
        self.stale = True
        """Asks for the screen to draw again."""
        self.age_ms = 0
        """Time since the last press or move, which animations start from."""
        self.touched = False
        """Whether a press has begun and has not yet acted."""
        self.brightness = 0
        """From 1 to 5, or 0 for dark."""
        self.dimmed = self.colour_blind = False
        self.sound = self.unsettled = False
        """Whether sound is wanted; whether a button is moving, and needs the next ticks."""
        self.entry = NO_ENTRY
        self.colours = 0
        self.left = 0
        """The guesses that are left after this one, if they are to be shown."""
        self.chosen = OFF
        """The ink that the last press chose, if it is no secret."""
        self.last_clue = 0
        self.rows_for: Callable[[int], int] = _any_number
        """How many rows of that many pegs the lights show at once."""
        self.length = 0
        self.begin(PATTERN, 0, 0, 0)

    def begin(self, kind: int, width: int, last: int, focus: int) -> None:
        """Clear it for fields of `width`. Row `focus` must show, and those up to `last` should."""
        self.kind = kind
        self.width = width
        self.last = last
        self.focus = focus
        self.first = self.first_of(self.room)
        self.leading = PEGS
        self.alone = 0
        self.positional = False
        """Whether each light of a clue belongs to a peg."""
        self.wash = OFF
        """Fills the gaps of the row in focus."""
        self.banner = b""
        """An icon and words to go with the rows, as columns of five dots."""
        self.icon_ink = self.invited = OFF
        """The icon's; and that of the key to press, where EXACT is `ok`."""
        fill(self.cells, 0, len(self.cells), OFF)

    def first_of(self, rows: int) -> int:
        """The first row to show, with room for that many."""
        return max(0, min(self.focus, self.last + 1 - rows))

    def start_of(self, row: int) -> int:
        row -= self.first
        return ROW * (row if 0 <= row < self.room else self.room)

    def code(self, row: int, code: int, effect: int) -> None:
        _draw_code(self.cells, self.start_of(row), code, self.width, effect)

    def put(self, row: int, place: int, cell: int) -> None:
        """One cell. The second field starts at place FIELD."""
        self.cells[self.start_of(row) + place] = cell

    def clue(self, row: int, clue: int, effect: int, rest: int = UNSCORED) -> None:
        _draw_clue(self.cells, self.start_of(row) + FIELD, clue, self.width, effect, rest)

    def marks(self, row: int, marks: int, effect: int) -> None:
        """A positional clue: a light for each peg, in base 3. A peg that is wrong fades."""
        start = self.start_of(row)
        for place in range(start + self.width - 1, start - 1, -1):
            mark = marks % 3
            marks //= 3
            self.cells[place + FIELD] = (MISPLACED if mark == 1 else EXACT) | effect
            if not mark:
                self.cells[place + FIELD] = NO_MARK
                self.cells[place] = self.cells[place] & INK_MASK | DIM

    def bar(self, row: int, cell: int, length: int = FIELD) -> None:
        """Instead of a clue."""
        start = self.start_of(row) + FIELD
        fill(self.cells, start, FIELD, OFF)
        fill(self.cells, start, length, cell)

    def flood(self, cell: int) -> None:
        """The whole row in focus."""
        self.wash = cell
        fill(self.cells, self.start_of(self.focus), ROW, cell)

    def count(self, row: int, cell: int, number: int) -> None:
        """The value of an entry in a list."""
        self.put(row, FIELD, cell)
        self.put(row, FIELD + 1, number)

    def pattern(self, cells: bytes, length: int) -> None:
        """The whole scene is up to FIELD `cells`, over and over on that many lights."""
        self.begin(PATTERN, len(cells), 0, 0)
        self.length = length
        for place in range(len(cells)):
            self.cells[place] = cells[place]

    def sign(self, banner: bytes, icon_ink: int) -> None:
        """The whole scene is a banner, and the first field of row 0."""
        self.begin(SIGN, FIELD, 0, 0)
        self.banner = banner
        self.icon_ink = icon_ink
