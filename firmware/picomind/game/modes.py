"""The ways to play. A mode says who holds the secret in each round, and who keeps score.

docs/adding.md shows how to add one.
"""

from picomind.native import const

# Who holds the secret.
DEVICE_HIDES = const(0)  # the device picks it, and a person guesses
PLAYER_HOLDS = const(1)  # a person keeps it in mind, and the device guesses
FRIEND_HIDES = const(2)  # one person enters it, and another guesses

YOU_GUESS = "you-guess"
PICO_GUESSES = "pico-guesses"
MATCH = "match"
TWO_PLAYER = "two-player"
LEVELS = "levels"
PUZZLE = "puzzle"

POSITIONAL = "positional"
"""The kind of clue in which each peg shows its own result."""


class Mode:
    """One way to play.

    name: as in `--mode` and in saves. The catalogues call it `value.NAME`.
    holders: who holds the secret in the first round, the second, and so on. It then repeats.
    sides: the names of the two players, if they keep score. The first of them guesses first.
    takes_back: whether a person may undo a guess.
    gives_rows: whether a game starts with some rows already played, as a puzzle does.
    """

    def __init__(
        self,
        name: str,
        holders: "tuple[int, ...]",
        sides: "tuple[str, ...]" = (),
        takes_back: bool = False,
        gives_rows: bool = False,
    ) -> None:
        self.name = name
        self.holders = holders
        self.sides = sides
        self.takes_back = takes_back
        self.gives_rows = gives_rows

    def holder(self, round_: int) -> int:
        return self.holders[round_ % len(self.holders)]

    def takes_secret(self) -> bool:
        """Whether the first secret can be chosen from outside, as by `--secret`."""
        return self.holder(0) != PLAYER_HOLDS and not self.gives_rows


_ALL = (
    Mode(YOU_GUESS, (DEVICE_HIDES,), takes_back=True),
    Mode(PICO_GUESSES, (PLAYER_HOLDS,)),
    Mode(MATCH, (DEVICE_HIDES, PLAYER_HOLDS), ("you", "Pico")),
    Mode(TWO_PLAYER, (FRIEND_HIDES,), ("player 1", "player 2")),
    Mode(LEVELS, (DEVICE_HIDES,)),  # each level is played in one of the other modes
    Mode(PUZZLE, (DEVICE_HIDES,), gives_rows=True),
)
MODES = tuple(mode.name for mode in _ALL)


def mode_named(name: str) -> Mode:
    return _ALL[MODES.index(name)]
