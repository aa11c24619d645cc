"""The lowest guess of each class of guesses that a position cannot tell apart.

A symmetry moves positions and renames colours so that every guess played stays what it was.
Colours not yet played are interchangeable, and so are colours that no candidate has.

    symmetry = | source shift of each peg, first peg first: 6 bytes | new name of each colour: 10 |
"""

from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.native import const, integers, micropython, ptr8, ptr32

_NAMES = const(6)
_RECORD = const(16)
_UNPLAYED = const(255)
_MAX_SYMMETRIES = const(120)  # all for five pegs; more would cost more than they save
# What a Pico spends on a code and on comparing it with one image, counted in weighed pairs.
_VISIT_PAIRS = const(12)
_COMPARISON_PAIRS = const(56)

# The state of a walk.
_PEGS = const(0)
_COLOURS = const(1)
_REPEATS = const(2)
_SYMMETRIES = const(3)
_PRESENT = const(4)  # a bit for each colour that some candidate may have
_UNPLAYED_COLOURS = const(5)  # a bit for each that is present and in no guess
_NEXT = const(6)
_FINISHED = const(7)
_ORDER = const(8)  # the permutation being tried
_STATE_WORDS = const(14)


@micropython.viper
def _colours_in(codes: ptr32, length: int, pegs: int) -> int:
    colours = 0
    while length:
        length -= 1
        code = codes[length]
        peg = pegs
        while peg:
            colours |= 1 << (code & 31)
            code >>= 5
            peg -= 1
    return colours


@micropython.viper
def _find_symmetries(state: ptr32, guesses: ptr32, turns: int, records: ptr8) -> int:
    """Try the orders of the positions. The first, which moves nothing, always succeeds."""
    pegs = state[_PEGS]
    absent = 0
    while state[_PRESENT] >> absent & 1:
        absent += 1
    peg = 0
    while peg < pegs:
        state[_ORDER + peg] = peg
        peg += 1
    found = 0
    while found < _MAX_SYMMETRIES:
        record = found * _RECORD
        names = record + _NAMES
        colour = 0
        while colour < state[_COLOURS]:
            records[names + colour] = _UNPLAYED
            colour += 1
        holds = 1
        peg = 0
        while holds and peg < pegs:
            source = 5 * (pegs - 1 - state[_ORDER + peg])
            records[record + peg] = source
            turn = 0
            while holds and turn < turns:
                colour = guesses[turn] >> source & 31
                name = guesses[turn] >> 5 * (pegs - 1 - peg) & 31
                if records[names + colour] == _UNPLAYED:
                    records[names + colour] = name
                elif records[names + colour] != name:
                    holds = 0
                turn += 1
            peg += 1
        if holds:
            found += 1
            colour = 0
            while colour < state[_COLOURS]:
                if (state[_PRESENT] >> colour & 1) == 0:
                    records[names + colour] = absent
                colour += 1

        # The next permutation in dictionary order.
        peg = pegs - 2
        while peg >= 0 and state[_ORDER + peg] > state[_ORDER + peg + 1]:
            peg -= 1
        if peg < 0:
            break
        other = pegs - 1
        while state[_ORDER + other] < state[_ORDER + peg]:
            other -= 1
        last = pegs
        while peg < other:
            held = state[_ORDER + peg]
            state[_ORDER + peg] = state[_ORDER + other]
            state[_ORDER + other] = held
            peg += 1
            last -= 1
            other = last
    state[_SYMMETRIES] = found
    return 0


@micropython.viper
def _walk(state: ptr32, records: ptr8, out: ptr32, room: int, effort: int, price: int) -> int:
    """Write the next guesses that no symmetry makes lower, and return how many."""
    top = 5 * state[_PEGS]
    colours = state[_COLOURS]
    records_end = state[_SYMMETRIES] * _RECORD
    unnamed = state[_UNPLAYED_COLOURS]
    absent = (1 << colours) - 1 ^ state[_PRESENT]
    if records_end == _RECORD and (unnamed & unnamed - 1 | absent & absent - 1) == 0:
        records_end = 0  # the identity is alone and renames nothing, as in most later turns
    code = state[_NEXT]
    length = 0
    while length < room and effort > 0:
        # `fault` becomes the shift of the last peg that must change before a guess can be kept.
        fault = -1
        shift = top
        seen = 0
        while shift and fault < 0 and not state[_REPEATS]:
            shift -= 5
            if seen >> (code >> shift & 31) & 1:
                fault = shift
            seen |= 1 << (code >> shift & 31)
        record = 0
        while record < records_end and fault < 0:
            effort -= _COMPARISON_PAIRS
            unnamed = state[_UNPLAYED_COLOURS]
            named = 0  # three bits for each colour: 1 + the peg where it first came up
            image = 0
            reach = top
            shift = top
            peg = 0
            while shift:
                shift -= 5
                source = records[record + peg]
                if source < reach:
                    reach = source
                colour = code >> source & 31
                name = records[record + _NAMES + colour]
                peg += 1
                if name == _UNPLAYED:
                    first = named >> 3 * colour & 7
                    if first:
                        name = image >> top - 5 * first & 31
                    else:
                        named |= peg << 3 * colour
                        name = 0
                        while (unnamed >> name & 1) == 0:
                            name += 1
                        unnamed ^= 1 << name
                    image |= name << shift
                if name != (code >> shift & 31):
                    if name < (code >> shift & 31):
                        fault = reach
                    break
            record += _RECORD
        effort -= _VISIT_PAIRS
        if fault < 0:
            effort -= price
            out[length] = code
            length += 1
            fault = 0
        code = (code >> fault) + 1 << fault
        while fault < top and (code >> fault & 31) == colours:
            code += (32 - colours) << fault
            fault += 5
        if code >> top:
            state[_FINISHED] = 1
            break
    state[_NEXT] = code & 0x3FFFFFFF
    return length


class Representatives:
    """A cursor, in order, over one guess of each class. For colour games."""

    def __init__(self, rules: Rules, guesses: ptr32) -> None:
        self.guesses = guesses
        self._rules = rules
        self._state = integers(_STATE_WORDS)
        self._state[_PEGS] = rules.pegs
        self._state[_COLOURS] = rules.colours
        self._state[_REPEATS] = rules.repeats
        self._records = bytearray(_RECORD * (_MAX_SYMMETRIES if rules.pegs > 4 else 24))

    def begin(self, history: History, codes: ptr32, length: int) -> None:
        """`codes[:length]` are all the candidates. Pass a length of 0 if they are not known."""
        rules = self._rules
        state = self._state
        present = (1 << rules.colours) - 1
        if length and rules.repeats:
            present = _colours_in(codes, length, rules.pegs)
        state[_PRESENT] = present
        state[_UNPLAYED_COLOURS] = present & ~_colours_in(
            history.guesses, history.turns, rules.pegs
        )
        state[_NEXT] = state[_FINISHED] = 0
        _find_symmetries(state, history.guesses, history.turns, self._records)

    def read(self, room: int, effort: int, price: int) -> int:
        """Write up to `room` to `guesses`, and return how many.

        Finding them, and `price` for weighing each, come to about `effort` pairs at most.
        """
        return _walk(self._state, self._records, self.guesses, room, effort, price)

    def finished(self) -> bool:
        return self._state[_FINISHED] == 1
