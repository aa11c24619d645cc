"""How much memory and work thinking may take."""

from picomind.core.rules import MAX_LISTED, MAX_TURNS
from picomind.native import THUMB


class Limits:
    """Beyond `listed`, `weighed`, `columns` or `move_pairs`, a search works from a sample.

    listed: candidates held in memory.
    weighed: candidates that a guess is weighed against.
    columns: the most 32-bit words for the weigher's count tables.
    chunk: codes scanned in one step.
    step_pairs, move_pairs: guess-candidate pairs weighed in one step and in one move.
    turns: rows in a history.
    """

    def __init__(
        self,
        listed: int,
        weighed: int,
        columns: int,
        chunk: int,
        step_pairs: int,
        move_pairs: int,
        turns: int,
    ) -> None:
        self.listed = listed
        self.weighed = weighed
        self.columns = columns
        self.chunk = chunk
        self.step_pairs = step_pairs
        self.move_pairs = move_pairs
        self.turns = turns

    def with_turns(self, turns: int) -> "Limits":
        return Limits(
            self.listed,
            self.weighed,
            self.columns,
            self.chunk,
            self.step_pairs,
            self.move_pairs,
            turns,
        )


THUMB_STEP_PAIRS = 32_000
VIPER_STEP_PAIRS = 6_000

HANDHELD = Limits(
    1296, 320, 3744, 256, THUMB_STEP_PAIRS if THUMB else VIPER_STEP_PAIRS, 3_200_000, MAX_TURNS
)
"""The classic game is exact, and a step takes a few milliseconds on a Pico.

The size of a step never changes a move, so every board and the simulator play alike.
"""

DESKTOP = Limits(MAX_LISTED, MAX_LISTED, 1 << 20, 8192, 1 << 24, 0, MAX_LISTED)
"""Every listable colour game is exact; `move_pairs` of 0 is no limit."""
