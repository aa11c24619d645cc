"""What the player was in the middle of, which is kept while the board restarts to make room."""

from picomind.game import moves
from picomind.game.phases import ANSWERING
from picomind.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.game.saves import Unfinished

_REOPENED = ("home", "settings", "record", "grades", "opponents", "lesson")
"""The others depend on more of the draft, so the game's own screen takes their place."""


def unfinished_on(stage: Stage, line: "str | None") -> "Unfinished":
    game = stage.session.game
    asked = stage.screen.leads_to or stage.name
    screen = asked if asked in _REOPENED else ""
    if game.phase == ANSWERING:
        return line, screen, moves.INSIST, game.pending, 0
    move = moves.HINT if game.hinting() else -1
    return line, screen, move, stage.draft.code, stage.draft.cursor


def resume(stage: Stage, unfinished: "Unfinished") -> "str | None":
    """Return the typed line that is still to be obeyed."""
    line, screen, move, code, cursor = unfinished
    if move >= 0:
        stage.session.play(move, code)
    stage.follow()
    if code != stage.draft.code:
        stage.draft.set_code(code)
    stage.draft.cursor = cursor
    if screen:
        stage.screen.open(screen)
    return line
