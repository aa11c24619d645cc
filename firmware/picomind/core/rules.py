"""The parameters of a game."""

from picomind.core.codes import MAX_PEGS, PEG_BITS, has_repeats, make_clue, peg_at
from picomind.native import const
from picomind.text.errors import input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.core.dictionary import Dictionary
    from picomind.core.rng import Rng

ALPHABET = const(26)
OWN_ALPHABET = const(32)
"""The colours of a word game whose letters are those of its list."""
MAX_COLOURS = const(10)
MAX_TURNS = const(255)
"""Where a game on the handheld ends, even without a guess limit."""
USUAL = const(-1)
"""The guess limit that goes with the size of the game."""
POSITIONAL = "positional"
"""The kind of clue in which each peg shows its own result."""
MAX_LISTED = const(65535)
"""The most codes that are ever gone through one by one. Larger games are searched."""


def usual_limit(pegs: int, colours: int) -> int:
    """Ten guesses; twelve for Super Mastermind and anything as large; two a letter for words."""
    if colours >= ALPHABET:
        return 2 * pegs
    return 12 if pegs >= 5 and colours >= 8 else 10


class Rules:
    """Checked, and never changed afterwards. A word game is one with `ALPHABET` colours.

    `limit` is the number of guesses, or 0 for no limit. Without `repeats`, neither the secret nor
    a guess may repeat a colour. With a `dictionary`, both must be among its words.
    """

    symbols: "Any" = None
    """The owner's names for the colours, if `core/symbols.py` has given it any."""
    digits = False
    """Whether its ten colours are known by their digits alone, as in Bulls and Cows."""
    # Only the library and the desk set these; see `library/arguments.py`.
    positional = hard = False
    others: "Any" = ()
    """The words that may be guessed, but are never the secret."""

    def __init__(
        self,
        pegs: int = 4,
        colours: int = 6,
        repeats: bool = True,
        limit: "int | None" = None,
        dictionary: "Dictionary | None" = None,
    ) -> None:
        self.words = colours == ALPHABET or colours == OWN_ALPHABET
        if self.words and not 4 <= pegs <= MAX_PEGS:
            raise input_error("bad.word-length", pegs=pegs)
        if not 2 <= pegs <= MAX_PEGS:
            raise input_error("bad.peg-count", most=MAX_PEGS, pegs=pegs)
        if not self.words and not 2 <= colours <= MAX_COLOURS:
            raise input_error("bad.colour-count", most=MAX_COLOURS, colours=colours)
        if not repeats and colours < pegs:
            raise input_error("bad.few-colours", pegs=pegs, colours=colours)
        if limit is None:
            limit = usual_limit(pegs, colours)
        if not 0 <= limit <= MAX_TURNS:
            raise input_error("bad.limit", most=MAX_TURNS)
        if dictionary and not (self.words and repeats and dictionary.letters == pegs):
            raise input_error("bad.list", pegs=dictionary.letters)
        self.pegs = pegs
        self.colours = colours
        self.repeats = repeats
        self.limit = limit
        self.dictionary = dictionary
        size = 1
        for position in range(pegs):
            size *= colours if repeats else colours - position
        self.size: int = dictionary.size if dictionary else size
        self.listable = self.size <= MAX_LISTED
        self.win = make_clue(pegs, 0)
        # One misplaced peg beside all the others exact would have nowhere to go.
        self.clues = bytes(
            make_clue(exact, misplaced)
            for exact in range(pegs + 1)
            for misplaced in range(pegs + 1 - exact)
            if (exact, misplaced) != (pegs - 1, 1)
        )
        self.first_code = dictionary.at(0) if dictionary else 0
        if not repeats:
            for position in range(pegs):
                self.first_code = self.first_code << PEG_BITS | position

    def __str__(self) -> str:
        if self.dictionary:
            return "%d words of %d letters" % (self.size, self.pegs)
        shape = "%d pegs, %d colours" % (self.pegs, self.colours)
        if self.words or self.digits:
            shape = "%d %s" % (self.pegs, "letters" if self.words else "digits")
        return shape if self.repeats else shape + ", no repeats"

    def allows(self, code: int) -> bool:
        """Whether `code` may be a secret or a guess."""
        if code < 0 or code >> PEG_BITS * self.pegs:
            return False
        if self.dictionary:
            return self.dictionary.contains(code)
        for position in range(self.pegs):
            if peg_at(code, position, self.pegs) >= self.colours:
                return False
        return self.repeats or not has_repeats(code, self.pegs)

    def allows_clue(self, clue: int) -> bool:
        for allowed in self.clues:
            if allowed == clue:
                return True
        return False

    def random_code(self, rng: "Rng") -> int:
        """Any allowed code, each as likely as the next."""
        if self.dictionary:
            return self.dictionary.at(rng.below(self.size))
        code = used = 0
        for _ in range(self.pegs):
            colour = rng.below(self.colours)
            while not self.repeats and used >> colour & 1:
                colour = rng.below(self.colours)
            used |= 1 << colour
            code = code << PEG_BITS | colour
        return code
