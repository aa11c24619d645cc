"""Shows a clue of the player's that was wrong beside the right one, in lights and in words."""

from picomind.game.game import Game
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.scene import BAD, BLINK, EXACT, FAINT, STEADY, WAITING, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

TURN_MS = const(1600)


def draw_wrong_clue(scene: Scene, row: int, given: int, right: int) -> None:
    """The two take turns: first the one that was given, in red."""
    if scene.age_ms // TURN_MS & 1:
        scene.clue(row, right, STEADY, WAITING | FAINT)
        scene.invited = EXACT
    else:
        scene.clue(row, given, BLINK, BAD | BLINK)


def wrong_clues(game: Game, secret: int) -> "list[Saying]":
    """Allocates."""
    faults: list[Saying] = []
    for row in range(game.history.turns):
        clue = game.true_clue(row, secret)
        if clue != game.history.clues[row] and len(faults) < words.MOST_ROWS_NAMED:
            given, right = words.row_of(game, row), words.clue_message(clue)
            faults.append(Message("audit.fault", number=row + 1, row=given, clue=right))
    return faults
