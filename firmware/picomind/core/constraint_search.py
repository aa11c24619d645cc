"""The constraint search, a slice at a time."""

from picomind.core.history import History
from picomind.core.kernels import constraints as kernel
from picomind.core.rules import MAX_TURNS, Rules
from picomind.native import integers, ptr32
from picomind.text.errors import InputError


class Search:
    """`load` a history, start `listing` or `drawing`, and `run` until it returns True.

    The results are the first `found()` words of `codes`. `work` counts from the `load`, in units
    of about a hundred of a Pico's cycles.
    """

    def __init__(self, rules: Rules, codes: ptr32, turns: int, table: "ptr32 | None") -> None:
        """It works in the weigher's `table`, if that is given, as the two never run at once."""
        turns = min(turns, MAX_TURNS)
        wants = turns * (rules.pegs + 1)
        self.codes = codes
        self.work = 0
        self._room = 0
        self._colours = rules.colours
        self._job = integers(kernel.JOB_WORDS)
        self._job[kernel.PEGS] = rules.pegs
        self._job[kernel.REPEATS] = rules.repeats
        self._guesses = integers(turns)
        self._wants = table if table and len(table) >= wants else integers(wants)
        self._exacts = bytearray(wants)

    def load(self, history: History, state: int) -> None:
        """Copy the rows. `state`, that of an `Rng`, orders the branches."""
        most = len(self._guesses)
        if history.turns > most:
            raise InputError("a game this large has at most %d rows; leave some out" % most)
        self._job[kernel.STATE] = state
        self.work = 0
        kernel.load(
            self._job,
            self._colours,
            history.guesses,
            history.clues,
            history.turns,
            self._guesses,
            self._wants,
            self._exacts,
        )

    def listing(self, room: int, pins: ptr32, pinned: int) -> None:
        """Look for `room` codes whose first `pinned` pegs have letters from the sets in `pins`."""
        self._room = room
        kernel.start(self._job, room, 0, pins, pinned)

    def drawing(self, draws: int) -> None:
        """Draw codes, each followed by its weight. This never finishes if none fits."""
        self._room = 2 * draws
        kernel.start(self._job, self._room, 1, self._job, 0)

    def run(self, allowance: int) -> bool:
        """Do about that much work, and return whether the room is full or the tree exhausted."""
        job = self._job
        self.work += kernel.explore(
            job, self._guesses, self._wants, self._exacts, self.codes, allowance
        )
        return job[kernel.FOUND] == self._room or job[kernel.FRAME] < kernel.FIRST_FRAME

    def found(self) -> int:
        return self._job[kernel.FOUND]
