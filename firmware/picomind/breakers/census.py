"""One single-colour guess for each colour to learn the counts, then their arrangements in order."""

from picomind.breakers.checked import Checked
from picomind.core.codes import MAX_PEGS, PEG_BITS
from picomind.core.history import History
from picomind.core.rules import MAX_TURNS, Rules
from picomind.core.workspace import Workspace
from picomind.native import integers, micropython, ptr32


@micropython.viper
def _first_uncounted(guesses: ptr32, turns: int, ones: int) -> int:
    """The lowest colour that has not been a guess on its own. `ones` has colour 1 in every peg."""
    counted = 0
    while turns:
        turns -= 1
        colour = guesses[turns] & 31
        if guesses[turns] == colour * ones:
            counted |= 1 << colour
    colour = 0
    while counted >> colour & 1:
        colour += 1
    return colour


@micropython.viper
def _arrange(code: int, pegs: int, advance: int, row: ptr32) -> int:
    """With `advance`, the next arrangement of the same pegs, wrapping round; without, the first."""
    peg = pegs
    while peg:
        peg -= 1
        row[peg] = code & 31
        code >>= 5
    # The next arrangement raises the last peg that can rise, by as little as those after it allow.
    start = pegs - 1 if advance else 0
    while start and row[start - 1] >= row[start]:
        start -= 1
    if start:
        other = pegs - 1
        while row[other] <= row[start - 1]:
            other -= 1
        colour = row[other]
        row[other] = row[start - 1]
        row[start - 1] = colour
    while peg < pegs:
        other = peg + 1
        while peg >= start and other < pegs:
            if row[other] < row[peg]:
                colour = row[other]
                row[other] = row[peg]
                row[peg] = colour
            other += 1
        code = code << 5 | row[peg]
        peg += 1
    return code


class Strategy(Checked):
    """It asks about every colour even once all pegs are counted, and ignores the later clues."""

    takes_opening = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._row = integers(MAX_PEGS)
        self._ones = 0
        for _ in range(self.rules.pegs):
            self._ones = self._ones << PEG_BITS | 1

    @staticmethod
    def objection(rules: Rules) -> str:
        if rules.dictionary or not rules.repeats:
            symbol = "letter" if rules.words else "colour"
            return "needs guesses all of one %s, which these rules forbid" % symbol
        if rules.pegs == MAX_PEGS and not rules.listable:
            return "may try 720 arrangements, and a game this large ends at %d" % MAX_TURNS
        return ""

    def move(self, history: History, candidate: int) -> int:
        colour = _first_uncounted(history.guesses, history.turns, self._ones)
        if colour < self.rules.colours:
            return colour * self._ones
        # Every count is known now, so any candidate has the secret's pegs.
        pegs = self.rules.pegs
        first = _arrange(candidate, pegs, False, self._row)
        last = history.guesses[history.turns - 1]
        if _arrange(last, pegs, False, self._row) != first:
            return first
        return _arrange(last, pegs, True, self._row)
