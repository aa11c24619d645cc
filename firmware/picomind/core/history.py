"""The rows of a game: guesses and their clues."""

from picomind.core.rules import MAX_TURNS
from picomind.native import integers, micropython, ptr8, ptr32


@micropython.viper
def _shared_rows(guesses: ptr32, clues: ptr8, others: ptr32, other_clues: ptr8, rows: int) -> int:
    row = 0
    while row < rows and guesses[row] == others[row] and clues[row] == other_clues[row]:
        row += 1
    return row


class History:
    """The first `turns` entries of `guesses` and `clues` count. Lower `turns` to take rows back."""

    def __init__(self, capacity: int = MAX_TURNS) -> None:
        self.guesses = integers(capacity)
        self.clues = bytearray(capacity)
        self.turns = 0

    def add(self, guess: int, clue: int) -> None:
        self.guesses[self.turns] = guess
        self.clues[self.turns] = clue
        self.turns += 1

    def shared_rows(self, other: "History") -> int:
        """How many rows, from the first, are the same in both."""
        rows = min(self.turns, other.turns)
        return _shared_rows(self.guesses, self.clues, other.guesses, other.clues, rows)

    def copy_from(self, other: "History", without: int = -1) -> None:
        """Become a copy of `other`, leaving out row `without` if there is one."""
        self.turns = 0 if without >= 0 else self.shared_rows(other)
        for row in range(self.turns, other.turns):
            if row != without:
                self.add(other.guesses[row], other.clues[row])
