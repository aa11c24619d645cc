"""What the player is entering and looking at. All screens share it."""

from picomind.core.codes import NO_CODE, exact_of, make_clue, misplaced_of, peg_at, with_peg
from picomind.core.rules import Rules
from picomind.game import moves
from picomind.game.game import Game
from picomind.game.phases import ANSWERING
from picomind.ui.actions import ACROSS, COLOUR, EMPTY, LAST_PEG, PEG, direction_of
from picomind.ui.scene import CLUES, CURSOR, DIM, PEGS, STEADY, Scene
from picomind.ui.words import Code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NEXT_GAME = (moves.NEXT_GAME, 0, NO_CODE)
_NO_READINGS: "dict[tuple[int, int], str]" = {}


class Draft:
    def __init__(self) -> None:
        self.code = self.cursor = self.clue = self.row = 0
        self.edited = False
        self.unfilled = 0
        """Once it is `edited`: a bit for each place that has not been given a colour."""
        self.leading = PEGS
        """Whether the pegs or the clue matter more just now."""
        self.wanted: tuple[int, Any, int] = NEXT_GAME
        """The move for `start` to make, with its `value` and `extra`."""
        self.typed = False
        """Whether it was typed, and so needs no `intro`."""
        self.lingers = False
        """Whether the ladder was asked for, and so stays open."""
        self.readings = _NO_READINGS
        """Those of a typed clue that the player has been asked about."""

    def reset(self, game: Game) -> None:
        """For arrows, a new row starts as a copy of the last. For touching colours, it is empty."""
        history = game.history
        self.readings = _NO_READINGS
        self.cursor = self.clue = self.unfilled = 0
        self.edited = False
        self.leading = PEGS
        self.code = history.guesses[history.turns - 1] if history.turns else game.rules.first_code
        if game.phase == ANSWERING:
            self.code = game.pending

    def look_at(self, row: int) -> None:
        self.row = row
        self.leading = PEGS

    def holes(self, pegs: int) -> int:
        """A bit for each place that the player has yet to fill."""
        return (self.unfilled if self.edited else -1) & (1 << pegs) - 1

    def set_code(self, code: int, holes: int = 0) -> None:
        self.code = code
        self.unfilled = holes
        self.edited = True
        self.leading = PEGS

    def edit_code(self, action: int, rules: Rules) -> None:
        code = self.code
        if action in ACROSS:
            self.cursor = (self.cursor + direction_of(action)) % rules.pegs
        else:
            colour = peg_at(code, self.cursor, rules.pegs) + direction_of(action)
            code = with_peg(code, self.cursor, rules.pegs, colour % rules.colours)
        self.set_code(code)

    def point(self, direct: int, rules: Rules) -> str:
        """Take a direct action on the code. Return "" or the reason for refusing."""
        code, holes = self.code, self.holes(rules.pegs)
        if direct == LAST_PEG:
            self.cursor -= 1
        elif direct == EMPTY:
            for step in range(1, rules.pegs + 1):
                place = (self.cursor - step) % rules.pegs
                if not holes >> place & 1:
                    self.cursor = place
                    holes |= 1 << place
                    break
        elif direct < COLOUR:
            if direct - PEG >= rules.pegs:
                return "no.peg"
            self.cursor = direct - PEG
        elif direct - COLOUR < rules.colours:
            code = with_peg(code, self.cursor, rules.pegs, direct - COLOUR)
            holes &= ~(1 << self.cursor)
            self.cursor = (self.cursor + 1) % rules.pegs
        else:
            return "no.colour"
        self.set_code(code, holes)
        return ""

    def edit_clue(self, action: int, rules: Rules) -> str:
        """Return "" or the reason for refusing."""
        exact = exact_of(self.clue)
        misplaced = misplaced_of(self.clue)
        if action in ACROSS:
            misplaced += direction_of(action)
        else:
            exact += direction_of(action)
        if exact < 0 or misplaced < 0:
            return "no.fewer"
        if exact + misplaced > rules.pegs:
            return "no.more"
        self.clue = make_clue(exact, misplaced)
        self.edited = True
        self.leading = CLUES
        return ""

    def move_row(self, action: int, rows: int) -> None:
        """Rows run downwards, so MORE, which is up, goes to an earlier one."""
        self.row = (self.row - direction_of(action)) % rows
        self.edited = True
        self.leading = PEGS

    def draw_code(self, scene: Scene) -> None:
        """On the row in focus, with the cursor."""
        scene.code(scene.focus, self.code, DIM if scene.touched else STEADY)
        if not scene.touched:
            peg = peg_at(self.code, self.cursor, scene.width)
            scene.put(scene.focus, self.cursor, peg | CURSOR)

    def entered(self, rules: Rules) -> Code:
        """For a message, with the cursor. Allocates."""
        return Code(self.code, rules, self.cursor)
